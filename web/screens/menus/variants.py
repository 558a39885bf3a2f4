"""Choosing house rules: the named variants as cards, and the single switches."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet, setup_of
from web.view import rulebook
from web.view.controls import Controls
from web.view.markup import heading
from yote.board import Grid
from yote.notation import parse_position
from yote.rules import rules_for
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Choose = Callable[[Rules], object]


class VariantChoice:
    """Given a `grid`, it offers only the rules that are played on it."""

    def __init__(self, choose: "Choose", grid: "Grid | None" = None) -> None:
        self._choose, self._grid = choose, grid
        self._cards: dict[str, list[tuple[str, str]]] = {}  # by game, since drawing them is dear

    def _fits(self, rules: Rules) -> bool:
        return self._grid in (None, rules.grid)

    def cards(self, ui: Controls, rules: Rules) -> str:
        game = rules.name
        if game not in self._cards:
            variants = [
                variant
                for variant, _ in rules.VARIANTS
                if self._fits(rulebook.variant_rules(game, variant))
            ]
            self._cards[game] = [
                (variant, rulebook.variant_card(game, variant)) for variant in variants
            ]

        def choose(variant: str) -> None:
            self._choose(rulebook.variant_rules(game, variant))

        return ui.choice("new.variant", self._cards[game], rules.variant, choose, "cards")

    def switches(self, ui: Controls, rules: Rules) -> str:
        def switch(name: str) -> str:
            changed = rules_for(rules.name, set(rules.house_rules) ^ {name})
            if not self._fits(changed):
                return ""
            on = name in rules.house_rules
            return ui.switch("rule." + name, on, lambda: self._choose(changed))

        return "".join([switch(name) for name in rules.HOUSE_RULES])


class EditorRules(Sheet):
    """The house rules of the position in the editor."""

    def __init__(
        self, services: Services, scope: Scope, game: str, rules: str, position: str
    ) -> None:
        self._navigation, self._rules = services.navigation, rules_for(game, rules)
        self._position, self._choice = parse_position(position), VariantChoice(self._choose)

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def _apply(self) -> None:
        game, rules, position = setup_of(self._rules, self._position.on(self._rules.grid))
        self._navigation.open("editor", game=game, rules=rules, position=position)

    def title(self) -> str:
        return t(self._rules.name)

    def body(self, ui: Controls) -> str:
        choice, rules = self._choice, self._rules
        return choice.cards(ui, rules) + heading("house-rules") + choice.switches(ui, rules)

    def foot(self, ui: Controls) -> str:
        return ui.button("apply", self._apply, "check", "primary")
