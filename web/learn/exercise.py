"""What lessons and puzzles share: try a move, be answered, and have a wrong one taken back."""

from web.screen import Screen
from web.texts import t
from web.view import words
from yote.game import Game
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

BEAT = 900  # milliseconds between two things to watch


class Exercise(Screen):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.solved = False
        self.watching = False  # while the board plays by itself
        self.moves_left = 1

    def begin(self, start: Game, moves: int) -> None:
        self.interrupt()
        self.show(start.until(0))
        self.near_side, self.moves_left = start.position.turn, moves
        self.solved = self.watching = False

    def judge(self, move: Move) -> "tuple[bool, Move | None]":
        """Whether a move is right, and the answer to it. A right move with none ends the task."""
        raise NotImplementedError

    def on_solved(self) -> None:
        raise NotImplementedError

    def on_taken_back(self) -> None:
        raise NotImplementedError

    def instruction(self) -> str:
        raise NotImplementedError

    def why_locked(self) -> "str | None":
        return "" if self.solved or self.watching else None

    def on_move(self, move: Move) -> None:
        ply = len(self.game.moves)
        right, reply = self.judge(move)
        self.play(move)
        self.watching = True
        if right and not reply:
            self.solved = True
            self.say(t("learn.right"), "good")
            self.app.sound("end")
            self.on_solved()
        elif right and reply:
            self.moves_left -= 1
            self.say(t("learn.good"), "good")
            self.later(BEAT, lambda: self._answer(reply))
        else:
            self.say(t("learn.wrong"), "bad")
            self.arrows = [] if reply else [(move, "bad")]
            if reply:
                self.later(BEAT, lambda: self._punish(reply))
            self.later(BEAT * (3 if reply else 2), lambda: self._take_back(ply))

    def say(self, message: str, tone: str = "") -> None:
        self.tell(message, tone)
        self.app.announce(message)

    def _answer(self, reply: Move) -> None:
        self.play(reply)
        self.watching = False
        self.say(t("learn.go-on"))
        if self.game.outcome:  # the reply itself lost the game
            self.solved = True
            self.say(t("learn.right"), "good")
            self.on_solved()

    def _punish(self, reply: Move) -> None:
        self.play(reply)
        self.say(t("learn.captured" if reply.taken else "learn.escaped"), "bad")

    def _take_back(self, ply: int) -> None:
        self.show(self.game.until(ply))
        self.watching = False
        self.on_taken_back()
        self.app.announce(t("learn.again") + " " + self.instruction())

    def player_name(self, side: int) -> str:
        return t("player.you") if side == self.near_side else super().player_name(side)

    def status(self) -> str:
        if self.message:
            return self.message
        return words.prompt(self.game, self.entry) if self.entry.path else self.instruction()
