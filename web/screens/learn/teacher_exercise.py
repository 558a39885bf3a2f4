"""A teacher's exercise. Each move is marked by exact search as it is made."""

from web.catalogue import Problem, explain, t
from web.course import wording
from web.course.homework import ALONE, EXERCISE, HELPED, TRIED, Task, link_to
from web.routes import Route
from web.screens.learn.exercise import Exercise
from web.screens.learn.faults import Fault, by_means
from web.screens.learn.hints import Hint
from web.shell.job import Job
from web.shell.loop import Scope
from web.shell.services import Services
from web.storage import progress
from web.view import words
from web.view.controls import Controls
from yote.errors import Refusal
from yote.move import Move
from yote.teaching.proof import Proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from web.shell.types import Action

_MOST = 400_000  # positions: several times what a teacher's check may take


class TeacherExercise(Exercise):
    name = "puzzle"

    def __init__(self, services: Services, scope: Scope, task: str) -> None:
        self._task = Task(task)
        if self._task.kind != EXERCISE or not self._task.start:
            raise Problem("class-task")
        self._start = self._task.start
        super().__init__(services, scope, self._start)
        self._right: list[Move] = []
        self._fault: Fault | None = None
        self._reply: Move | None = None

    def route(self) -> Route:
        return Route("exercise", task=self._task.text)

    def open(self) -> None:
        self.begin(self._start, self._task.moves)
        self.announcer.say(self.instruction())

    def _search(self, move: "Move | None", done: "Action") -> None:
        """Judges the move, if there is one, and finds a right move. Then calls `done`."""

        def steps() -> "Generator[int, None, Refusal | None]":
            try:
                yield from self._judge(move)
            except Refusal as refusal:
                return refusal
            return None

        def ended(refusal: "Refusal | None") -> None:
            self.phase = "trying"
            if refusal:
                self.board.show(self.board.game)
                self.board.say(explain(refusal), "bad")
            else:
                done()

        self.phase = "watching"
        self.board.tell(t("review.judging"))
        Job(self.scope, self.announcer).run(steps(), ended)

    def _judge(self, move: "Move | None") -> "Generator[int, None, None]":
        rules, position, moves = self.board.rules, self.board.position, self.moves_left
        proof = Proof(rules, self._start.position, self._task.pieces, _MOST, Problem("class-hard"))
        if move and (yield from proof.works(position, move, moves)):
            self._fault, self._reply = (
                None,
                (yield from proof.stubborn(position.after(move), moves - 1)),
            )
            return
        if move and rules.outcome(position.after(move)):
            self._fault = Fault("ended")
        elif move:
            reply = proof.foil or next(proof.moves(position.after(move)))
            code = "slow" if moves > 1 else "still-moving" if proof.wins else "too-few"
            self._fault = Fault(by_means(rules, "captured") if reply.taken else code, reply)
        best = yield from proof.quickest(position, moves)
        if not best:
            raise Problem("class-task")
        self._right = [best]

    def on_move(self, move: Move) -> None:
        self.scope.drop()
        self._search(move, lambda: Exercise.on_move(self, move))

    def right_moves(self) -> list[Move]:
        return self._right

    def fault(self, move: Move) -> "Fault | None":
        return self._fault

    def defence(self, move: Move) -> "Move | None":
        return self._reply

    def on_missed(self) -> None:
        progress.mark_task(self.profiles, self._task.key, TRIED)

    def on_solved(self) -> int:
        mark = self.profiles.active().marks.get(self._task.key, 0)
        mark = HELPED if mark == TRIED else mark or ALONE
        progress.mark_task(self.profiles, self._task.key, mark)
        return mark

    def _hint(self) -> None:
        def show() -> None:
            hint = self.hint or Hint(self._right)
            if not hint.follow(self.board.entry):
                self.board.show(self.board.game)
            hint.advance(self.board.entry)
            self.give_hint(hint)

        self.on_missed()
        self._search(None, show)

    def instruction(self) -> str:
        return wording.instruction(self.board.near_side, self._task.pieces, self._task.moves)

    def title(self) -> str:
        return t("editor.exercise")

    def subtitle(self) -> str:
        return words.rules_name(self.board.rules)

    def remark(self) -> str:
        return t("puzzle.net") if self._task.pieces and not self.board.message else ""

    def shareable(self) -> list[tuple[str, str]]:
        return [("puzzle", link_to([self._task.text], self.restrictions.hints))]

    def panel(self, ui: Controls) -> str:
        if self.phase != "solved":
            return self.board.move_buttons(ui) if self.phase == "trying" else ""
        return self.onward(ui) if self.restrictions.tasks else ""

    def tools(self, ui: Controls) -> list[str]:
        hint = ui.button("hint", self._hint, "hint", "", self.phase == "trying")
        homework = ui.button("homework", self.navigation.opener("homework"), "learn")
        restart = ui.button("restart", self.open, "again")
        tools = [homework] if self.restrictions.tasks else []
        return tools + ([hint, restart] if self.restrictions.hints else [restart])
