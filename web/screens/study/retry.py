"""Trying a position again, until the judge accepts the move."""

from web.board.board import Board
from web.catalogue import t
from web.screens.study.playback import Playback, said
from web.shell.coach import Coach
from web.shell.loop import Scope
from yote.board import SIDES
from yote.game import Game
from yote.move import Move
from yote.teaching.judge import SURE
from yote.teaching.punishment import Punishment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal


class Retry:
    """`judged` is told whether each move has passed."""

    def __init__(
        self,
        scope: Scope,
        coach: Coach,
        board: Board,
        game: Game,
        judged: "Callable[[bool], object]" = bool,
    ) -> None:
        self._scope, self._coach, self._board = scope, coach, board
        self._game, self._judged = game, judged
        self.phase: Literal["trying", "judging", "passed"] = "trying"
        self._reset()

    def _reset(self) -> None:
        self._board.show(self._game.until(len(self._game.moves)))

    def why_locked(self) -> "str | None":
        return None if self.phase == "trying" else ""

    def on_move(self, move: Move) -> None:
        self.phase = "judging"
        self._board.play(move)
        question = self._coach.question(self._game, SURE, str(move))
        self._coach.ask(self._scope, self._game, question, lambda: self._answer(move))

    def _answer(self, move: Move) -> None:
        board, game, verdict = self._board, self._game, self._coach.verdict(self._game)
        if verdict and self._coach.mark(game, str(move)):
            self.phase, after = "trying", board.game
            punishment = Punishment(game, move, verdict)
            self._reset()
            board.say(said(punishment) + " " + t("review.failed"), "bad")
            board.feedback.sound("refuse")
            Playback(self._scope, board, after, punishment.line, 700)
        else:
            self.phase = "passed"
            board.say(t("review.passed"), "good")
            board.feedback.sound("right")
        self._judged(self.phase == "passed")

    def status(self) -> str:
        board = self._board
        if board.message or self.phase == "passed":
            return board.message or t("review.passed")
        if self.phase == "judging":
            return t("review.judging")
        find = t("review.find." + SIDES[board.position.turn])
        return board.prompt() if board.entry.path else find
