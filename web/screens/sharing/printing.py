"""A one-page board with its rules, for a class with no screens."""

from web.catalogue import t
from web.shell.views import Sheet
from web.view import rulebook, words
from web.view.controls import Controls
from web.view.markup import esc, h
from web.view.picture import view_box
from yote.board import RANKS
from yote.rules import GAME_NAMES, GAMES, rules_for
from yote.rules.common import SHEET, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Outside, Setup

_OWN = "own"  # house rules that have no name


class Print(Sheet):
    """Starts from the rules being played. The rule sheet's page holds both games."""

    style = "paper"

    def __init__(self, outside: "Outside", playing: "Setup") -> None:
        self._outside, given = outside, rules_for(playing[0], playing[1])
        self._chosen = given.way or _OWN
        self._pages = [(SHEET, [rules_for(game) for game in GAME_NAMES])]
        for game in GAME_NAMES:
            self._pages += [(way, [rules_for(game, rules)]) for way, rules in GAMES[game].WAYS[1:]]
        if not given.way:
            self._pages.append((_OWN, [given]))

    def _choose(self, way: str) -> None:
        self._chosen = way

    def title(self) -> str:
        return t("print")

    def body(self, ui: Controls) -> str:
        games = dict(self._pages)[self._chosen]
        ways = [(way, h("house-rules" if way == _OWN else "way." + way)) for way, _ in self._pages]
        common = f"<p>{h('rules.aim')} {rulebook.sentence(games[0], 'blocked')}</p>"
        common += f"<p>{h('rules.end.draw')}<br><small>{h('rules.ours')}</small></p>"
        text = f"<div>{common}</div><div>{''.join([_rules(rules) for rules in games])}</div>"
        files = games[0].grid.files
        return (
            ui.choice("new.way", ways, self._chosen, self._choose, "chips")
            + ui.button("print.now", self._outside.print_page, "print", "primary")
            + f'<div class="paper files-{files}">{_board(games[0])}<div>{text}</div></div>'
        )


def _board(rules: Rules) -> str:
    files = rules.grid.files
    hollows = [
        f'<circle r="43" cx="{100 * file + 50}" cy="{100 * rank + 50}"/>'
        for file in range(files)
        for rank in range(RANKS)
    ]
    return (
        f'<svg viewBox="{view_box(rules.grid)}" aria-hidden="true">'
        f'<g fill="none" stroke="#000" stroke-width="1.5"><use href="#slab-{files}"/>'
        f'{"".join(hollows)}</g><use href="#letters-{files}"/></svg>'
    )


def _rules(rules: Rules) -> str:
    def section(title: str, start: str, items: list[str]) -> str:
        listed = "</li><li>".join(items)
        return f"<section><h3>{esc(title)}</h3>{start}<ul><li>{listed}</li></ul></section>"

    turn, usual = f"<p>{h('rules.turn.' + rules.name)}</p>", rulebook.sections(rules)
    said = section(words.way_name(rules), turn, [text for _, text, _ in usual])
    different = [h("rule." + rule) + "." for rule in rules.house_rules]
    return said + section(t("rules.differences"), "", different) if different else said
