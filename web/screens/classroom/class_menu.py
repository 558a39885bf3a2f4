"""The teacher's first sheet, and the plan of a first lesson."""

from web.catalogue import t
from web.course.doubles import Doubles
from web.course.homework import link_to, path_of
from web.screens.classroom.context import ClassSheet, name_of
from web.view.controls import Controls
from web.view.markup import esc, h, heading, icon, menu, note
from yote.rules import DEFAULT_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action

_MINUTES = (5, 10, 10, 15, 5)  # of each step
_FIRST_STOPS = 5  # up to the first animal
_FEW = 3  # assignments, until more are asked for


def _row(ui: Controls, key: str, title: str, about: str, picture: str, call: "Action") -> str:
    inside = f'{icon(picture)}<span dir="auto">{esc(title)}<small>{esc(about)}</small></span>'
    return ui.control(key, inside, call)


class ClassMenu(ClassSheet):
    def open(self) -> None:
        super().open()
        self._shows_all = False
        self._has_doubles = bool(Doubles(self.school, self.profiles).people)

    def _show_all(self) -> None:
        self._shows_all = True

    def _item(self, ui: Controls, name: str, picture: str, call: "Action") -> str:
        key = "class." + name
        about = t(f"class.{name}.about", n=len(self.pupils()))
        return _row(ui, key, t(key), about, picture, call)

    def _homework(self, ui: Controls) -> str:
        opener, own = self.navigation.opener, self.own_records(self.school.assignments)
        rows = [
            _row(
                ui,
                "assignment " + key,
                name_of(it),
                self.date(it.created),
                "check",
                opener("table", assignment=key),
            )
            for key, it in (own if self._shows_all else own[:_FEW])
        ]
        older = ui.button("class.older", self._show_all, "next") if len(rows) < len(own) else ""
        return heading("homework") + menu(
            self._item(ui, "assign", "plus", opener("assign")), "".join(rows), older
        )

    def _play(self, ui: Controls) -> str:
        opener, rows = self.navigation.opener, []
        for key, it in self.own_records(self.school.tournaments):
            title = t("tournament") + " · " + t(it.game)
            call = opener("tournament", identifier=key)
            rows.append(_row(ui, "tournament " + key, title, self.date(it.created), "star", call))
        return heading("class.games") + menu(
            self._item(ui, "pair", "play", opener("pair")),
            self._item(ui, "tournament", "plus", opener("tournament")),
            "".join(rows),
        )

    def title(self) -> str:
        return dict(self.classes()).get(self.class_id) or t("my-class")

    def body(self, ui: Controls) -> str:
        opener, settings, chosen = self.navigation.opener, self.settings, self.class_id
        shown = self.class_choice(ui)
        if self._has_doubles:
            shown += ui.button("people.doubles", opener("people"), "info")
        new = self._item(ui, "new", "plus", opener("roster", new="yes"))
        if chosen:
            shown += menu(
                self._item(ui, "roster", "edit", opener("roster")),
                self._item(ui, "tablets", "share", self.set_up_tablets),
                self._item(ui, "table", "review", opener("table")),
            )
        year = self._item(ui, "year", "trash", opener("clear", class_id=chosen)) if chosen else ""
        return (
            (shown if chosen else shown + menu(new))
            + self._homework(ui)
            + (self._play(ui) if chosen else "")
            + menu(self._item(ui, "plan", "learn", opener("plan")), new if chosen else "", year)
            + ui.switch("class.guarded", settings.now.guarded, lambda: settings.toggle("guarded"))
            + ui.switch("class.on", settings.now.teaching, lambda: settings.toggle("teaching"))
            + note(t("class.about"))
        )

    def foot(self, ui: Controls) -> str:
        return ""


class Plan(ClassSheet):
    style = "paper"

    def title(self) -> str:
        return t("class.plan")

    def body(self, ui: Controls) -> str:
        navigation = self.navigation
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
            ui.button("class.plan.print", self.outside.print_page, "print"),
        )
