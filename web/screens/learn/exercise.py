"""What lessons and puzzles share: try a move, be answered, and have a wrong one taken back."""

from web.board.board import Board
from web.catalogue import t
from web.screens.learn.faults import Fault
from web.screens.learn.hints import Hint
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Screen
from web.view import faces, moments, words
from web.view.controls import Controls
from yote.board import NAMES, NOWHERE, squares
from yote.game import Game
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal


BEAT = 900  # milliseconds between two things to watch


class Exercise(Screen):
    board: Board

    def __init__(self, services: Services, scope: Scope, start: Game) -> None:
        player, announcer = services.profiles.active(), services.announcer
        self.navigation, self.profiles = services.navigation, services.profiles
        restrictions = services.restrictions
        self.scope, self.announcer, self.restrictions, self._player = (
            scope,
            announcer,
            restrictions,
            player.name,
        )
        self.board = Board(announcer, self, start.until(0))
        self.face = faces.person(player.face)
        self.board.name = self._player_name
        self.board.face = lambda side: self.face if side == self.board.near_side else ""
        self.phase: Literal["trying", "watching", "solved"] = "trying"
        self.moves_left = 1
        self.hint: Hint | None = None
        self._misses = 0  # at the move that is due
        self._look = 0  # the squares that a wrong move overlooked

    def begin(self, start: Game, moves: int) -> None:
        self.scope.drop()
        self.board.show(start.until(0))
        self.board.near_side, self.moves_left, self.phase = start.position.turn, moves, "trying"
        self.forget_help()
        self._draw_arrows()

    def forget_help(self) -> None:
        self.hint, self._misses, self._look = None, 0, 0

    def right_moves(self) -> list[Move]:
        """Those of the position on the board, the one to teach first."""
        raise NotImplementedError

    def fault(self, move: Move) -> "Fault | None":
        """None for a right move."""
        raise NotImplementedError

    def defence(self, move: Move) -> "Move | None":
        """The answer to a right move, or None if that ends the task."""
        raise NotImplementedError

    def given_arrows(self) -> list[tuple[Move, str]]:
        return []

    def on_missed(self) -> None:
        raise NotImplementedError

    def on_solved(self) -> int:
        """The stars that this wins, if it finishes a stop on the path; else 0."""
        raise NotImplementedError

    def praise(self) -> str:
        return t("learn.right")

    def instruction(self) -> str:
        raise NotImplementedError

    def why_locked(self) -> "str | None":
        return None if self.phase == "trying" else ""

    def on_entry(self) -> None:
        self.scope.drop()  # a learner who has begun needs no demonstration
        if self.hint:
            self.hint.follow(self.board.entry)
        self._draw_arrows()

    def on_move(self, move: Move) -> None:
        self.scope.drop()
        self.phase = "watching"
        fault = self.fault(move)
        if fault:
            self._refuse(move, fault)
            return
        reply = self.defence(move)
        self.forget_help()
        self.board.play(move)
        if reply:
            self.moves_left -= 1
            self.board.say(t("learn.good"), "good")
            self.scope.later(BEAT, lambda: self._answer(reply))
        else:
            self._solve()

    def _solve(self) -> None:
        self.phase = "solved"
        self.board.say(self.praise(), "good")
        stars = self.on_solved()
        self.board.hides_marks = bool(stars)
        self.board.moment = moments.triumph(self.face, stars) if stars else moments.solved()
        self.announcer.sound("win" if stars else "right")

    def _answer(self, reply: Move) -> None:
        self.board.play(reply)
        if self.board.outcome:  # the reply itself lost the game
            self._solve()
        else:
            self.phase = "trying"
            self.board.say(t("learn.go-on"))

    def _refuse(self, move: Move, fault: Fault) -> None:
        board, ply = self.board, len(self.board.game.moves)
        why = t("learn.wrong." + fault.code)
        self._misses += 1
        self.on_missed()
        board.play(move)
        board.say(t("learn.oops") if fault.reply else why, "bad")

        def show() -> None:
            if fault.reply:
                board.play(fault.reply)
                board.say(why, "bad")
                return
            if fault.threat:
                board.arrows = [(fault.threat, "bad")]
            elif fault.look:
                board.show(board.game.until(ply))
                board.tell(why, "bad")
            self._look = fault.look
            self._say_squares(fault.look)

        def try_again() -> None:
            if self._misses > 1 and self.restrictions.hints:
                board.show(board.game.until(ply))
                self.hint = self.hint or Hint(self.right_moves())
                self.hint.point(move)
                if self._misses > 2:
                    self.hint.tell_all()
            self.take_back(ply, t("learn.again"))

        self.scope.later(BEAT, show)
        self.scope.later(4 * BEAT, try_again)

    def take_back(self, ply: int, lead: str) -> None:
        """Returns to the move that is due, with whatever help it has had."""
        self.board.show(self.board.game.until(ply))
        self.phase, self._look = "trying", 0
        self._draw_arrows()
        self.announcer.say(lead + " " + self.instruction())
        if self.hint:
            self.give_hint(self.hint)

    def give_hint(self, hint: Hint) -> None:
        board, self.hint = self.board, hint
        self._draw_arrows()
        arrows = hint.arrows(board.entry)
        drawn = arrows and not board.entry.turn
        whole = drawn and hint.code() in ("remove", "hand")
        board.say(t("learn.hint." + ("then-" if whole else "") + hint.code()))
        if drawn:
            self.say_arrows()
        if whole or not drawn:
            self._say_squares(hint.ring(board.entry))

    def _draw_arrows(self) -> None:
        board, hint = self.board, self.hint
        board.arrows = (hint.arrows(board.entry) if hint else []) or self.given_arrows()
        if hint:
            board.finger = (squares(hint.ring(board.entry)) + [NOWHERE])[0]
            board.entry.suggested = hint.move.origin

    def say_arrows(self) -> None:
        for move, _ in self.board.arrows:
            self.announcer.say(t("say.arrow", move=move))

    def _say_squares(self, mask: int) -> None:
        if mask:
            self.announcer.say(t("say.arrow", move=", ".join([NAMES[at] for at in squares(mask)])))

    def marks(self) -> dict[str, int]:
        if self.hint and self.phase == "trying":
            return {"invite": self.hint.ring(self.board.entry)}
        return {"invite": self._look}

    def _player_name(self, side: int) -> str:
        is_own = side == self.board.near_side
        return (self._player or t("player.you")) if is_own else words.side_name(side)

    def switches(self) -> tuple[bool, bool]:
        return self.restrictions.hints, self.restrictions.undo

    def leave(self) -> None:
        """Back to the homework, or else to the path."""
        if self.restrictions.tasks:
            self.navigation.open("homework")
        else:
            self.navigation.open("learn", game=self.board.rules.name)

    def onward(self, ui: Controls) -> str:
        return ui.button("path.continue", self.leave, "play", "primary")

    def status(self) -> str:
        board = self.board
        return board.message or (board.prompt() if board.entry.path else self.instruction())
