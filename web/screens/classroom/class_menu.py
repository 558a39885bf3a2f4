"""The teacher's first sheet, and the plan of a first lesson."""

from web.catalogue import t
from web.course.homework import link_to, path_of
from web.screens.classroom.context import ClassSheet
from web.view.controls import Controls
from web.view.markup import h, icon, menu, note
from yote.rules import DEFAULT_GAME

_SHEETS: tuple[tuple[str, str], ...] = (
    ("roster", "plus"), ("pair", "play"), ("assign", "share"), ("table", "check"),
    ("tournament", "star"), ("plan", "learn"),
)  # fmt: skip
_MINUTES = (5, 10, 10, 15, 5)  # of each step
_FIRST_STOPS = 5  # up to the first animal


class ClassMenu(ClassSheet):
    def title(self) -> str:
        return t("my-class")

    def body(self, ui: Controls) -> str:
        context, settings, rows = self.context, self.context.services.settings, []
        for name, picture in _SHEETS:
            about = h(f"class.{name}.about", n=len(context.pupils()))
            inside = f"{icon(picture)}<span>{h('class.' + name)}<small>{about}</small></span>"
            rows.append(ui.control("class." + name, inside, context.navigation.opener(name)))
        shown = ui.switch("class.on", settings.now.teaching, lambda: settings.toggle("teaching"))
        return menu(*rows) + shown + note(t("class.about"))

    def foot(self, ui: Controls) -> str:
        return ""


class Plan(ClassSheet):
    style = "paper"

    def title(self) -> str:
        return t("class.plan")

    def body(self, ui: Controls) -> str:
        navigation = self.context.navigation
        steps = [
            f"<h3>{h(f'class.plan.{step}')} · {h('class.minutes', n=minutes)}</h3>"
            f"<p>{h(f'class.plan.{step}.how')}</p>"
            for step, minutes in enumerate(_MINUTES, 1)
        ]
        link = link_to(path_of(DEFAULT_GAME)[:_FIRST_STOPS], True)
        return f'<div class="paper"><p>{h("class.plan.aim")}</p>{"".join(steps)}</div>' + menu(
            ui.button(
                "class.plan.code",
                navigation.opener("link", fragment=link, title=t("class.plan")),
                "share",
            ),
            ui.button("print", navigation.opener("print"), "print"),
            ui.button("class.plan.print", self.context.outside.print_page, "print"),
        )
