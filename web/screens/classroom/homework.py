"""A pupil's side: the tasks of a link, and sending what they have done."""

from web.catalogue import Problem, t
from web.course import report
from web.course.homework import ANIMAL, EXERCISE, LESSON, PUZZLES, Task, read_tasks
from web.match.match import Match
from web.match.opponents import computer
from web.screens.classroom.desk import ClassSheet, Desk, task_row
from web.storage.brief import read_off
from web.view import moments
from web.view.controls import Controls
from web.view.markup import field, h, menu, note
from yote.game import Game


def send_progress(desk: Desk, identifier: str) -> None:
    desk.profiles.identity(identifier)
    profile = desk.profiles.get(identifier) or desk.profiles.active()
    title = t("class.report", name=profile["name"] or t("player.person"))
    desk.navigation.open(("link", report.link_of(profile, desk.shelves), title))


class Homework(ClassSheet):
    """A link's `tasks` come with the switches that are `off`, and their first opens at once."""

    def __init__(self, desk: Desk, tasks: str, off: str) -> None:
        self.desk, self._given, self._off = desk, tasks, off
        if not (tasks or desk.seat.brief.tasks):
            raise Problem("class-task")
        self._tasks = read_tasks(tasks or desk.seat.brief.tasks, desk.shelves)

    def open(self) -> None:
        if self._given:
            hints, undo = read_off(self._off)
            self.desk.seat.brief.set(hints, undo, self._given)
            left = self._left() or self._tasks * (len(self._tasks) == 1)
            self.desk.navigation.replace(("homework",))
            if left:
                self._go(left[0])

    def _left(self) -> list[Task]:
        profile = self.desk.profiles.active()
        return [task for task in self._tasks if not task.stars(profile)]

    def _go(self, task: Task) -> None:
        navigation, seat, game = self.desk.navigation, self.desk.seat, task.game
        if task.kind == ANIMAL:
            seat.meet(Match(Game(game), computer(int(task.name))))
            navigation.home()
        elif task.kind == LESSON:
            navigation.open(("lesson", game, task.name))
        elif task.kind == EXERCISE:
            navigation.open(("riddle", task.text))
        elif task.kind == PUZZLES:
            navigation.open(("puzzle", game, "", task.name))
        else:
            navigation.open(("puzzle", game, task.position))

    def _put_away(self) -> None:
        self.desk.seat.brief.set(True, True, "")
        self.desk.navigation.home()

    def _row(self, ui: Controls, task: Task, stars: int) -> str:
        won = f'<span class="done" role="img" aria-label="{h("path.stars", n=stars)}">'
        inside = f"{task_row(task)}{won}{moments.stars(stars)}</span>"
        return ui.control("task " + task.text, inside, lambda: self._go(task), "task")

    def title(self) -> str:
        name = self.desk.profiles.active()["name"]
        return t("homework") + (" · " + name if name else "")

    def body(self, ui: Controls) -> str:
        desk, profiles = self.desk, self.desk.profiles
        profile = profiles.active()
        rows = [self._row(ui, task, task.stars(profile) or 0) for task in self._tasks]
        name = ui.form(
            "save", field(t("profiles.own"), "own-name"), lambda it: profiles.rename(it[0])
        )
        others = [ui.button("profiles", desk.navigation.opener(("pupils",)), "again")]
        return (
            menu(*rows)
            + ("" if profile["name"] else note(t("class.homework.name")) + name)
            + menu(
                self._send(ui, "") if self._left() else "",
                *others * desk.settings.now["teaching"],
                ui.button("class.homework.away", self._put_away, "close"),
            )
        )

    def _send(self, ui: Controls, style: str) -> str:
        desk = self.desk
        return ui.button(
            "class.homework.send",
            lambda: send_progress(desk, desk.profiles.active_id),
            "share",
            style,
        )

    def foot(self, ui: Controls) -> str:
        left = self._left()
        if left:
            return ui.button("path.continue", lambda: self._go(left[0]), "play", "primary")
        return self._send(ui, "primary")
