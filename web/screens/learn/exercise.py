"""What lessons and puzzles share: try a move, be answered, and have a wrong one taken back."""

from web.board.board import Board
from web.catalogue import t
from web.shell.loop import Scope
from web.shell.views import Screen
from web.shell.voice import Voice
from web.view import words
from yote.game import Game
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

BEAT = 900  # milliseconds between two things to watch


class Exercise(Screen):
    board: Board

    def __init__(self, scope: Scope, voice: Voice, start: Game) -> None:
        self.scope, self.voice = scope, voice
        self.board = Board(voice, self, start.until(0))
        self.board.name = self._player_name
        self.phase: Literal["trying", "watching", "solved"] = "trying"
        self.moves_left = 1

    def begin(self, start: Game, moves: int) -> None:
        self.scope.drop()
        self.board.show(start.until(0))
        self.board.near_side, self.moves_left, self.phase = start.position.turn, moves, "trying"

    def judge(self, move: Move) -> "tuple[bool, Move | None]":
        """Whether a move is right, and the answer to it. A right move with none ends the task."""
        raise NotImplementedError

    def on_solved(self) -> None:
        raise NotImplementedError

    def on_taken_back(self) -> None:
        """Called once a wrong move has left the board."""

    def instruction(self) -> str:
        raise NotImplementedError

    def why_locked(self) -> "str | None":
        return None if self.phase == "trying" else ""

    def on_entry(self) -> None:
        self.scope.drop()  # a learner who has begun needs no demonstration

    def on_move(self, move: Move) -> None:
        self.scope.drop()
        board = self.board
        ply = len(board.game.moves)
        right, reply = self.judge(move)
        board.play(move)
        self.phase = "watching"
        if right and not reply:
            self._solve()
        elif right and reply:
            self.moves_left -= 1
            board.say(t("learn.good"), "good")
            self.scope.later(BEAT, lambda: self._answer(reply))
        else:
            board.say(t("learn.wrong"), "bad")
            board.arrows = [] if reply else [(move, "bad")]
            if reply:
                self.scope.later(BEAT, lambda: self._punish(reply))
            self.scope.later(BEAT * (3 if reply else 2), lambda: self._take_back(ply))

    def _solve(self) -> None:
        self.phase = "solved"
        self.board.say(t("learn.right"), "good")
        self.voice.sound("end")
        self.on_solved()

    def _answer(self, reply: Move) -> None:
        self.board.play(reply)
        if self.board.outcome:  # the reply itself lost the game
            self._solve()
        else:
            self.phase = "trying"
            self.board.say(t("learn.go-on"))

    def _punish(self, reply: Move) -> None:
        self.board.play(reply)
        self.board.say(t("learn.captured" if reply.taken else "learn.escaped"), "bad")

    def _take_back(self, ply: int) -> None:
        self.board.show(self.board.game.until(ply))
        self.phase = "trying"
        self.on_taken_back()
        self.voice.say(t("learn.again") + " " + self.instruction())

    def _player_name(self, side: int) -> str:
        return t("player.you") if side == self.board.near_side else words.side_name(side)

    def status(self) -> str:
        board = self.board
        return board.message or (board.prompt() if board.entry.path else self.instruction())
