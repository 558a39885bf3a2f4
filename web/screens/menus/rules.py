"""The illustrated rules: exactly those of one game under one set of house rules."""

from web.catalogue import t
from web.screens.menus.moving_pictures import moving_pictures
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import rulebook, words
from web.view.controls import Controls
from web.view.markup import h, heading, menu, note
from yote.rules import rules_for
from yote.rules.common import Rules


class RulesSheet(Sheet):
    style = "wide"

    def __init__(self, services: Services, scope: Scope, game: str, rules: str = "") -> None:
        self._navigation, self._rules = services.navigation, rules_for(game, rules)
        self._playing_game, self._playing_rules, _ = services.navigation.need_screen().setup()

    def _show(self, rules: Rules) -> None:
        self._navigation.open("rules", game=rules.name, rules=",".join(rules.house_rules))

    def _other_game(self, game: str) -> None:
        self._show(rules_for(game, self._playing_rules if self._playing_game == game else ""))

    def title(self) -> str:
        rules = self._rules
        return t("rules.of", name=words.variant_name(rules)) if rules.house_rules else t("rules")

    def body(self, ui: Controls) -> str:
        rules, game = self._rules, self._rules.name
        ends = rulebook.endings(rules) + [h("rules.end.declared")]
        sections = [
            f"{heading('rules.' + name)}<figure>{picture}<figcaption>{text}</figcaption></figure>"
            for name, text, picture in rulebook.sections(rules)
        ]
        variants = [
            self._variant(ui, variant) for variant, _ in rules.VARIANTS if variant != rules.variant
        ]
        return (
            (self._differences(ui) if rules.house_rules else ui.game_choice(game, self._other_game))
            + ("" if rules.house_rules else moving_pictures(rules))
            + f"<p>{h('rules.aim')} {h('rules.turn.' + game)}</p>"
            + "".join(sections)
            + heading("rules.end")
            + f"<ul><li>{'</li><li>'.join(ends)}</li></ul>"
            + heading("variants.other")
            + note(t("variants.about"))
            + menu(*variants)
            + heading("rules.origin")
            + f"<p>{h('rules.origin.' + game)}</p>"
            + heading("rules.choices")
            + f"<p>{h('rules.ours')} {h('rules.ours.' + game)}</p>"
        )

    def _differences(self, ui: Controls) -> str:
        rules, variant = self._rules, self._rules.variant
        figures = [
            f'<figure class="small">{rulebook.house_rule_picture(rules, rule)}'
            f"<figcaption>{h('rule.' + rule)}.</figcaption></figure>"
            for rule in dict(rules.VARIANTS).get(variant, rules.house_rules)
        ]
        lesson = self._navigation.opener("lesson", game=rules.name, lesson=variant)
        return (
            (f"<p>{h(f'variant.{variant}.line')}</p>" if variant else "")
            + heading("rules.differences")
            + "".join(figures)
            + (ui.button("variants.lesson", lesson, "learn", "primary") if variant else "")
            + f"<h3>{h('rules.rest', name=t(rules.name))}</h3>"
        )

    def _variant(self, ui: Controls, variant: str) -> str:
        game = self._rules.name
        card = rulebook.variant_card(game, variant)
        return ui.control(
            "variant " + variant, card, lambda: self._show(rulebook.variant_rules(game, variant))
        )
