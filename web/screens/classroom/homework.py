"""A pupil's side: the tasks of a link, and sending what they have done."""

from web.catalogue import Problem, t
from web.course import progress_link
from web.course.homework import ANIMAL, EXERCISE, LESSON, PUZZLES, Task, read_tasks
from web.screens.classroom.context import ClassContext, ClassSheet, task_row
from web.shell.loop import Scope
from web.shell.services import Services
from web.view import moments
from web.view.controls import Controls
from web.view.markup import field, h, menu, note


def send_progress(context: ClassContext, identifier: str) -> None:
    context.profiles.identity(identifier)
    profile = context.profiles.get(identifier) or context.profiles.active()
    title = t("class.report", name=profile.name or t("player.person"))
    context.navigation.open("link", fragment=progress_link.link_of(profile), title=title)


class Homework(ClassSheet):
    """A link's `tasks` come with its `hints` and `undo`, and the first one opens at once."""

    def __init__(
        self, services: Services, scope: Scope, tasks: str = "", hints: str = "", undo: str = ""
    ) -> None:
        self.context = context = ClassContext(services, scope)
        self._given, self._allows = tasks, (hints != "off", undo != "off")
        if not (tasks or context.services.restrictions.tasks):
            raise Problem("class-task")
        self._tasks = read_tasks(tasks or context.services.restrictions.tasks)

    def open(self) -> None:
        if self._given:
            hints, undo = self._allows
            self.context.services.restrictions.set(hints, undo, self._given)
            left = self._tasks if len(self._tasks) == 1 else self._left()
            self.context.navigation.replace("homework")
            if left:
                self._go(left[0])

    def _left(self) -> list[Task]:
        profile = self.context.profiles.active()
        return [task for task in self._tasks if not task.stars(profile)]

    def _go(self, task: Task) -> None:
        navigation, current, game = self.context.navigation, self.context.current, task.game
        if task.kind == ANIMAL:
            current.challenge(game, int(task.name))
            navigation.home()
        elif task.kind == LESSON:
            navigation.open("lesson", game=game, lesson=task.name)
        elif task.kind == EXERCISE:
            navigation.open("exercise", task=task.text)
        elif task.kind == PUZZLES:
            navigation.open("puzzle", game=game, length=task.name)
        else:
            navigation.open("puzzle", game=game, position=task.position)

    def _put_away(self) -> None:
        self.context.services.restrictions.set(True, True, "")
        self.context.navigation.home()

    def _row(self, ui: Controls, task: Task, stars: int) -> str:
        won = f'<span class="done" role="img" aria-label="{h("path.stars", n=stars)}">'
        inside = f"{task_row(task)}{won}{moments.stars(stars)}</span>"
        return ui.control("task " + task.text, inside, lambda: self._go(task), "task")

    def title(self) -> str:
        name = self.context.profiles.active().name
        return t("homework") + (" · " + name if name else "")

    def body(self, ui: Controls) -> str:
        context, profiles = self.context, self.context.profiles
        profile = profiles.active()
        rows = [self._row(ui, task, task.stars(profile) or 0) for task in self._tasks]
        name = ui.form(
            "save", field(t("profiles.own"), "own-name"), lambda it: profiles.rename(it[0])
        )
        change_pupil = ui.button("profiles", context.navigation.opener("profiles"), "again")
        return (
            menu(*rows)
            + ("" if profile.name else note(t("class.homework.name")) + name)
            + menu(
                self._send(ui, "") if self._left() else "",
                change_pupil if context.services.settings.now.teaching else "",
                ui.button("class.homework.away", self._put_away, "close"),
            )
        )

    def _send(self, ui: Controls, style: str) -> str:
        context = self.context
        return ui.button(
            "class.homework.send",
            lambda: send_progress(context, context.profiles.active_id),
            "share",
            style,
        )

    def foot(self, ui: Controls) -> str:
        left = self._left()
        if left:
            return ui.button("path.continue", lambda: self._go(left[0]), "play", "primary")
        return self._send(ui, "primary")
