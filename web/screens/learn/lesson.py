"""A lesson: a few tasks played on the board."""

from web.catalogue import Problem, t
from web.screens.learn.exercise import BEAT, Exercise
from web.screens.learn.tasks import LESSONS, Task, course
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.voice import Voice
from web.storage.profiles import Profiles
from web.view import words
from web.view.controls import Controls
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Route


class Lesson(Exercise):
    name = "lesson"

    def __init__(
        self,
        scope: Scope,
        voice: Voice,
        navigation: Navigation,
        profiles: Profiles,
        game: str,
        name: str,
        step: str,
    ) -> None:
        self._navigation, self._profiles, self._game, self._name = navigation, profiles, game, name
        self._names = [lesson["name"] for lesson in LESSONS.get(game, ())]
        if name not in self._names:
            raise Problem("no-such-lesson")
        self._number = self._names.index(name)
        self._lesson = LESSONS[game][self._number]
        self._tasks = self._lesson["tasks"]
        self._key = f"lesson.{game}.{name}"
        self._step = min(int(step or 0), len(self._tasks) - 1)
        self._task = Task(game, self._lesson, self._tasks[self._step])
        super().__init__(scope, voice, self._task.start)

    def route(self) -> "Route":
        return ("lesson", self._game, self._name, str(self._step))

    def open(self) -> None:
        self._set_task(self._step)

    def _set_task(self, step: int) -> None:
        self._step, self._task = step, Task(self._game, self._lesson, self._tasks[step])
        self._restart()
        self.voice.say(self.instruction())
        for move, _ in self.board.arrows:
            self.voice.say(t("say.arrow", move=move))
        if self._task.demo:
            self._demonstrate()

    def _restart(self) -> None:
        self.begin(self._task.start, self._task.moves)
        self.board.arrows = self._task.arrows

    def _answers(self) -> list[Move]:
        return self._task.answers(self.board.position, self.moves_left)

    def _demonstrate(self) -> None:
        """Shows a right move and takes it back, so that a child who cannot read can copy it."""
        self._restart()
        move = self._task.demo or self._answers()[0]

        def show() -> None:
            self.phase = "watching"
            self.board.play(move)
            self.board.say(t("learn.watch"))
            self.scope.later((1 + len(move.steps)) * BEAT, again)

        def again() -> None:
            self._restart()
            self.board.arrows = self._task.arrows if self._task.demo else [(move, "idea")]
            self.voice.say(t("learn.your-turn") + " " + self.instruction())

        self.scope.later(BEAT, show)

    def judge(self, move: Move) -> "tuple[bool, Move | None]":
        task, position = self._task, self.board.position
        right, after = task.is_right(position, move, self.moves_left), position.after(move)
        over = right and task.is_met(after)
        return right, None if over else task.reply(after, self.moves_left - 1)

    def on_taken_back(self) -> None:
        self.board.arrows = [] if self.board.game.moves else self._task.arrows

    def on_solved(self) -> None:
        if self._step + 1 < len(self._tasks):
            self.scope.later(2 * BEAT, lambda: self._set_task(self._step + 1))
            return
        profile = self._profiles.active()
        profile["lessons"] = sorted(set(profile["lessons"]) | {self._game + "." + self._name})
        self._profiles.save(profile)
        self.board.say(t("learn.done"), "good")

    def instruction(self) -> str:
        return t(f"{self._key}.{self._step + 1}")

    def title(self) -> str:
        rules = self.board.rules
        return words.way_name(rules) if rules.house_rules else t("learn.number", n=self._number + 1)

    def subtitle(self) -> str:
        return t(self._key)

    def remark(self) -> str:
        return self.board.remark() if self.board.tone == "good" else ""

    def panel(self, ui: Controls) -> str:
        opener, solved = self._navigation.opener, self.phase == "solved"
        if solved and self._step + 1 == len(self._tasks):
            game, rules, _ = self.setup()
            if rules:
                return ui.button("ways.play", opener(("new", game, rules)), "play", "primary")
            if self._number + 1 == len(course(game)):
                return ui.button("puzzles", opener(("puzzle", self._game)), "next", "primary")
            following = opener(("lesson", self._game, self._names[self._number + 1]))
            return ui.button("learn.next", following, "next", "primary")
        done = self._step + solved
        dots = '<i class="on"></i>' * done + "<i></i>" * (len(self._tasks) - done)
        return self.board.move_buttons(ui) or f'<div class="steps" aria-hidden="true">{dots}</div>'

    def tools(self, ui: Controls) -> list[str]:
        return [
            ui.button("lessons", self._navigation.opener(("learn", self._game)), "learn"),
            ui.button("learn.show", self._demonstrate, "eye", "", self.phase != "solved"),
            ui.button("restart", lambda: self._set_task(0), "again"),
        ]
