"""A one-page board with its rules, for a class with no screens."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import rulebook, words
from web.view.controls import Controls
from web.view.markup import esc, h
from web.view.picture import view_box
from yote.board import RANKS
from yote.rules import GAME_NAMES, GAMES, rules_for
from yote.rules.common import SHEET, Rules

_OWN = "own"  # house rules that have no name


class Print(Sheet):
    """Starts from the rules being played. The rule sheet's page holds both games."""

    style = "paper"

    def __init__(self, services: Services, scope: Scope) -> None:
        game, rules, _ = services.navigation.need_screen().setup()
        self._outside, given = services.browser.outside(), rules_for(game, rules)
        self._chosen = given.variant or _OWN
        self._pages = [(SHEET, [rules_for(game) for game in GAME_NAMES])]
        for game in GAME_NAMES:
            self._pages += [
                (variant, [rules_for(game, rules)]) for variant, rules in GAMES[game].VARIANTS[1:]
            ]
        if not given.variant:
            self._pages.append((_OWN, [given]))

    def _choose(self, variant: str) -> None:
        self._chosen = variant

    def title(self) -> str:
        return t("print")

    def body(self, ui: Controls) -> str:
        games = dict(self._pages)[self._chosen]
        variants = [
            (variant, h("house-rules" if variant == _OWN else "variant." + variant))
            for variant, _ in self._pages
        ]
        common = f"<p>{h('rules.aim')}</p><p>{' '.join(rulebook.endings(games[0]))}</p>"
        text = f"<div>{common}</div><div>{''.join([_rules(rules) for rules in games])}</div>"
        files = games[0].grid.files
        return (
            ui.choice("new.variant", variants, self._chosen, self._choose, "chips")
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
    items = "</li><li>".join([text for _, text, _ in rulebook.sections(rules)])
    start = f"<h3>{esc(words.rules_name(rules))}</h3><p>{h('rules.turn.' + rules.name)}</p>"
    return f"<section>{start}<ul><li>{items}</li></ul></section>"
