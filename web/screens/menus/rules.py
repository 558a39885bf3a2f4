"""The illustrated rules: exactly those of one game under one set of house rules."""

from web.catalogue import t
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
        self._playing = services.navigation.need_screen().setup()

    def _show(self, rules: Rules) -> None:
        self._navigation.open("rules", game=rules.name, rules=",".join(rules.house_rules))

    def _other_game(self, game: str) -> None:
        self._show(rules_for(game, self._playing[1] if self._playing[0] == game else ""))

    def title(self) -> str:
        rules = self._rules
        return t("rules.of", name=words.way_name(rules)) if rules.house_rules else t("rules")

    def body(self, ui: Controls) -> str:
        rules, game = self._rules, self._rules.name
        ends = rulebook.endings(rules) + [h("rules.end.declared")]
        sections = [
            f"{heading('rules.' + name)}<figure>{picture}<figcaption>{text}</figcaption></figure>"
            for name, text, picture in rulebook.sections(rules)
        ]
        ways = [self._way(ui, way) for way, _ in rules.WAYS if way != rules.way]
        style = "" if rules.house_rules else "primary"
        return (
            (self._differences(ui) if rules.house_rules else ui.game_choice(game, self._other_game))
            + ui.button("intro.again", self._navigation.opener("intro", game=game), "play", style)
            + f"<p>{h('rules.aim')} {h('rules.turn.' + game)}</p>"
            + "".join(sections)
            + heading("rules.end")
            + f"<ul><li>{'</li><li>'.join(ends)}</li></ul>"
            + ui.button("rules.findings", self._navigation.opener("findings", game=game), "search")
            + heading("ways.other")
            + note(t("ways.about"))
            + menu(*ways)
            + heading("rules.origin")
            + f"<p>{h('rules.origin.' + game)}</p>"
            + heading("rules.choices")
            + f"<p>{h('rules.ours')} {h('rules.ours.' + game)}</p>"
            + ui.button("learn", self._navigation.opener("learn", game=game), "learn")
        )

    def _differences(self, ui: Controls) -> str:
        rules, way = self._rules, self._rules.way
        figures = [
            f'<figure class="small">{rulebook.house_rule_picture(rules, rule)}'
            f"<figcaption>{h('rule.' + rule)}.</figcaption></figure>"
            for rule in dict(rules.WAYS).get(way, rules.house_rules)
        ]
        lesson = self._navigation.opener("lesson", game=rules.name, lesson=way)
        return (
            (f"<p>{h(f'way.{way}.line')}</p>" if way else "")
            + heading("rules.differences")
            + "".join(figures)
            + (ui.button("ways.lesson", lesson, "learn", "primary") if way else "")
            + f"<h3>{h('rules.rest', name=t(rules.name))}</h3>"
        )

    def _way(self, ui: Controls, way: str) -> str:
        game = self._rules.name
        card = rulebook.way_card(game, way)
        return ui.control("way " + way, card, lambda: self._show(rulebook.way_rules(game, way)))
