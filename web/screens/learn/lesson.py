"""A lesson: a few tasks played on the board."""

from web.catalogue import Problem, t
from web.routes import Route
from web.screens.learn.exercise import BEAT, Exercise
from web.screens.learn.faults import Fault
from web.screens.learn.hints import Hint
from web.screens.learn.tasks import LESSONS, Task
from web.shell.loop import Scope
from web.shell.services import Services
from web.storage.progress import MOST_STARS, finish_lesson
from web.view import moments, words
from web.view.controls import Controls
from yote.move import Move


class Lesson(Exercise):
    """`stars` is what finishing earns: a miss or help costs one, and in the last task two.

    `step` is the number of the task to start at, from 0.
    """

    name = "lesson"

    def __init__(
        self,
        services: Services,
        scope: Scope,
        game: str,
        lesson: str,
        step: str = "0",
        stars: str = "",
    ) -> None:
        self._game, self._name = game, lesson
        self._names = [it["name"] for it in LESSONS.get(game, ())]
        if lesson not in self._names:
            raise Problem("no-such-lesson")
        self._number = self._names.index(lesson)
        self._lesson = LESSONS[game][self._number]
        self._tasks = self._lesson["tasks"]
        self._step = min(int(step), len(self._tasks) - 1)
        self.stars = min(MOST_STARS, int(stars or MOST_STARS - bool(self._step)))
        self._task = Task(game, self._lesson, self._tasks[self._step])
        super().__init__(services, scope, self._task.start)

    def route(self) -> Route:
        return Route(
            "lesson",
            game=self._game,
            lesson=self._name,
            step=str(self._step),
            stars=str(self.stars),
        )

    def open(self) -> None:
        self._set_task(self._step)

    def _set_task(self, step: int) -> None:
        self._step, self._task = step, Task(self._game, self._lesson, self._tasks[step])
        self.begin(self._task.start, self._task.moves)
        self.announcer.say(self.instruction())
        self.say_arrows()
        demo = self._task.demo
        if demo:
            self.scope.later(BEAT, lambda: self._demonstrate(demo))

    def _start_again(self) -> None:
        self.stars = MOST_STARS
        self._set_task(0)

    def _show_me(self) -> None:
        self.on_missed()
        self.hint = hint = self.hint or Hint(self.right_moves())
        hint.follow(self.board.entry)
        hint.tell_all()
        self._demonstrate(hint.move)

    def _demonstrate(self, move: Move) -> None:
        """Shows a right move and takes it back, so that a child who cannot read can copy it."""
        ply, self.phase = len(self.board.game.moves), "watching"
        self.scope.drop()
        self.board.play(move)
        self.board.say(t("learn.watch"))
        pause = (1 + len(move.steps)) * BEAT
        self.scope.later(pause, lambda: self.take_back(ply, t("learn.your-turn")))

    def right_moves(self) -> list[Move]:
        return self._task.answers(self.board.position, self.moves_left)

    def fault(self, move: Move) -> "Fault | None":
        return self._task.fault(self.board.position, move, self.moves_left)

    def defence(self, move: Move) -> "Move | None":
        return self._task.defence(self.board.position.after(move), self.moves_left - 1)

    def given_arrows(self) -> list[tuple[Move, str]]:
        return [] if self.board.game.moves else self._task.arrows

    def on_missed(self) -> None:
        self.stars = min(self.stars, 1 if self._step + 1 == len(self._tasks) else 2)

    def on_solved(self) -> int:
        if self._step + 1 < len(self._tasks):
            self.scope.later(2 * BEAT, lambda: self._set_task(self._step + 1))
            return 0
        finish_lesson(self.profiles, self._game + "." + self._name, self.stars)
        if self.profiles.is_saved(self.profiles.active_id):
            self.board.say(t("learn.done"), "good")
        else:
            self.board.say(t("learn.done-unsaved"))
        return self.stars

    def instruction(self) -> str:
        return t(f"lesson.{self._game}.{self._name}.{self._step + 1}")

    def title(self) -> str:
        rules = self.board.rules
        return (
            words.variant_name(rules)
            if rules.house_rules
            else t("learn.number", n=self._number + 1)
        )

    def subtitle(self) -> str:
        return t(f"lesson.{self._game}.{self._name}")

    def remark(self) -> str:
        return self.board.remark() if self.board.tone == "good" else ""

    def panel(self, ui: Controls) -> str:
        opener, solved = self.navigation.opener, self.phase == "solved"
        if solved and self._step + 1 == len(self._tasks):
            game, rules, _ = self.setup()
            if rules and not self.restrictions.tasks:
                return ui.button(
                    "variants.play", opener("new", game=game, rules=rules), "play", "primary"
                )
            return self.onward(ui)
        return self.board.move_buttons(ui) or moments.steps(self._step + solved, len(self._tasks))

    def tools(self, ui: Controls) -> list[str]:
        tools = [
            ui.button("homework" if self.restrictions.tasks else "lessons", self.leave, "learn")
        ]
        if self.restrictions.hints:
            tools.append(ui.button("learn.show", self._show_me, "eye", "", self.phase == "trying"))
        return tools + [ui.button("restart", self._start_again, "again")]

    def menu(self, ui: Controls) -> list[str]:
        return [ui.button("share", self.navigation.opener("share"), "share")]

    def shareable(self) -> list[tuple[str, str]]:
        return [("lesson", self.link({"v": "2", "game": self._game, "lesson": self._name}))]
