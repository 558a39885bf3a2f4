"""The illustrated rules of both games."""

from web.catalogue import t
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import h, heading, note
from web.view.picture import Picture, diagram
from yote import tactics
from yote.notation import parse_move, parse_position
from yote.rules import GAMES, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Setup

# Each section: its name, then a position and the moves that its picture shows.
SECTIONS = {
    "yote": (
        ("place", "6/1o4/6/4x1/6 x 11 11", "c3"),
        ("step", "6/4o1/2x3/6/6 x 11 11", "c3-c4 c3-b3 c3-d3 c3-c2"),
        ("jump", "6/6/1xo3/6/6 x 11 11", "b3-d3"),
        ("second", "4o1/6/1xo3/6/o5 x 11 9", "b3-d3xe5"),
    ),
    "wali": (
        ("fill", "o2x2/1xo2o/x2ox1/1o1x2/x3o1 x 6 6", "c3"),
        ("line", "o3o1/3x2/1xx3/5o/1o4 x 0 0", "d4-d3xe5"),
        ("single", "o3o1/6/1xxx2/5o/1o4 x 0 0", "d3-d4"),
        ("double", "o3o1/1xx3/1xxx2/5o/1o4 x 0 0", "d3-d4xf2"),
    ),
}


class RulesSheet(Sheet):
    style = "wide"

    def __init__(self, navigation: Navigation, playing: "Setup", game: str) -> None:
        self._navigation, self._game = navigation, rules_for(game).name
        self._in_force = playing[1].split(",") if playing[0] == game else []

    def title(self) -> str:
        return t("rules")

    def body(self, ui: Controls) -> str:
        game, in_force, navigation = self._game, self._in_force, self._navigation
        house_rules = [
            h("rule." + rule) + (f" <b>{h('rules.in-force')}</b>" if rule in in_force else "")
            for rule in GAMES[game].HOUSE_RULES
        ]
        return (
            ui.game_choice(game, lambda other: navigation.open(("rules", other)))
            + f"<p>{h('rules.aim')} {h('rules.turn.' + game)}</p>"
            + "".join(self._section(*section) for section in SECTIONS[game])
            + heading("rules.end")
            + _bullets([h("rules.end." + part) for part in ("won", "blocked", "draw", "declared")])
            + note(t("rules.ours"))
            + heading("house-rules")
            + f"<p>{h('rules.house')}</p>{_bullets(house_rules)}"
            + heading("rules.origin")
            + f"<p>{h('rules.origin.' + game)}</p>"
            + ui.button("lessons-puzzles", navigation.opener(("learn", game)), "learn", "primary")
        )

    def _section(self, name: str, text: str, moves: str) -> str:
        position = parse_position(text)
        picture = Picture(position)
        picture.arrows = [(parse_move(move), "idea") for move in moves.split()]
        line = tactics.line_made(rules_for(self._game), position, picture.arrows[0][0])
        picture.marks["line"] = line
        caption = f"<figcaption>{h(f'rules.{name}.text')}</figcaption>"
        return heading("rules." + name) + f"<figure>{diagram(picture)}{caption}</figure>"


def _bullets(items: list[str]) -> str:
    return "<ul><li>" + "</li><li>".join(items) + "</li></ul>"
