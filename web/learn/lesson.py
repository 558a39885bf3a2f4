"""A lesson: a few tasks played on the board. The route is "game/lesson name"."""

from web.learn.exercise import BEAT, Exercise
from web.learn.tasks import LESSONS, Task
from web.texts import Problem, t
from web.view.markup import button
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Lesson(Exercise):
    name = "lesson"

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._game_name, _, name = argument.partition("/")
        self._names = [lesson["name"] for lesson in LESSONS.get(self._game_name, ())]
        if name not in self._names:
            raise Problem("no-such-lesson")
        self._number = self._names.index(name)
        self._tasks = LESSONS[self._game_name][self._number]["tasks"]
        self._key = f"lesson.{self._game_name}.{name}"
        self._step = 0
        self._task = Task(self._game_name, self._tasks[0])

    def open(self) -> None:
        self._set_task(0)

    def _set_task(self, step: int) -> None:
        self._step, self._task = step, Task(self._game_name, self._tasks[step])
        self._restart()
        self.app.announce(self.instruction())
        for move, _ in self.arrows:
            self.app.announce(t("say.arrow", move=move))
        if self._task.demo:
            self.do_demo("")

    def _restart(self) -> None:
        self.begin(self._task.start, self._task.moves)
        self.arrows = self._task.arrows

    def _answers(self) -> list[Move]:
        position = self.game.position
        moves = self.game.legal_moves()
        return [move for move in moves if self._task.is_right(position, move, self.moves_left)]

    def do_demo(self, _: str) -> None:
        """Shows a right move and takes it back, so that a child who cannot read can copy it."""
        self._restart()
        move = self._task.demo or self._answers()[0]

        def show() -> None:
            self.watching = True
            self.play(move)
            self.say(t("learn.watch"))
            self.later(2 * BEAT, again)

        def again() -> None:
            self._restart()
            self.arrows = self._task.arrows if self._task.demo else [(move, "idea")]
            self.app.announce(t("learn.your-turn") + " " + self.instruction())

        self.later(BEAT, show)

    def on_entry(self) -> None:
        self.interrupt()  # a learner who has begun needs no demonstration

    def judge(self, move: Move) -> "tuple[bool, Move | None]":
        self.interrupt()
        task, after = self._task, self.game.position.after(move)
        right = task.is_right(self.game.position, move, self.moves_left)
        over = right and task.is_met(after)
        return right, None if over else task.reply(after, self.moves_left - 1)

    def on_taken_back(self) -> None:
        self.arrows = [] if self.game.moves else self._task.arrows

    def on_solved(self) -> None:
        if self._step + 1 < len(self._tasks):
            self.later(2 * BEAT, lambda: self._set_task(self._step + 1))
            return
        done = set(self.app.saves.profile()["lessons"]) | {self._key[len("lesson.") :]}
        self.app.saves.update_profile(lessons=sorted(done))
        self.say(t("learn.done"), "good")

    def do_restart(self, _: str) -> None:
        self._set_task(0)

    def instruction(self) -> str:
        return t(f"{self._key}.{self._step + 1}")

    def title(self) -> str:
        return t("learn.number", n=self._number + 1)

    def subtitle(self) -> str:
        return t(self._key)

    def remark(self) -> str:
        return super().remark() if self.game.moves and self.tone == "good" else ""

    def panel(self) -> str:
        if self.solved and self._step + 1 == len(self._tasks):
            if self._number + 1 == len(self._names):
                return button("puzzles", f"swap puzzle/{self._game_name}/next", "next", "primary")
            route = f"swap lesson/{self._game_name}/{self._names[self._number + 1]}"
            return button("learn.next", route, "next", "primary")
        done = self._step + self.solved
        dots = ['<i class="on"></i>'] * done + ["<i></i>"] * (len(self._tasks) - done)
        return super().panel() or f'<div class="steps" aria-hidden="true">{"".join(dots)}</div>'

    def tools(self) -> str:
        return (
            button("lessons", "go learn/" + self._game_name, "learn")
            + button("learn.show", "demo", "eye", "", not self.solved)
            + button("restart", "restart", "again")
        )
