"""What the review and the analysis board share: a line of moves to step through."""

from web.board.board import Board
from web.catalogue import Problem, t
from web.links.matches import game_fields
from web.match.match import Match
from web.shell.views import Screen, setup_of
from web.shell.voice import Voice
from web.view import words
from web.view.controls import REPEATS, Controls
from web.view.move_list import MoveList
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Setup


class Stepping(Screen):
    """`match` is this screen's own copy, and is never changed or saved."""

    board: Board

    def __init__(self, voice: Voice, match: Match, ply: str) -> None:
        if not match.gives_help:
            raise Problem("help-off")
        self.voice, self.match, self.move_list = voice, match, MoveList()
        self.line = match.game  # the moves being stepped through
        self.ply = int(ply) if ply else len(self.line.moves)
        self.board = Board(voice, self, self.line.until(0))
        self.board.near_side, self.board.name = match.side, match.name

    def why_locked(self) -> "str | None":
        raise NotImplementedError

    def on_move(self, move: Move) -> None:
        raise NotImplementedError

    def on_entry(self) -> None:
        pass

    def on_ply(self) -> None:
        """Called after the board has moved to another ply."""

    def go_to(self, ply: int) -> None:
        ply, before = max(0, min(ply, len(self.line.moves))), self.ply
        self.ply = ply
        self.board.show(self.line.until(ply))
        if ply == before + 1:
            self.board.show_last_move()
        else:
            self.voice.say(words.spoken_move(self.line, ply - 1) if ply else t("review.start"))
        self.on_ply()

    def step(self, by: int) -> None:
        self.go_to(self.ply + by)

    def subtitle(self) -> str:
        return words.rules_name(self.board.rules)

    def setup(self) -> "Setup":
        return setup_of(self.board.rules, self.board.position)

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        return super().shareable() + [("game", game_fields(self.match))]

    def steps(self, ui: Controls, first: str = "") -> list[str]:
        """The buttons that move along the line. `first` stands in for the one to its start."""
        back, forward = self.ply > 0, self.ply < len(self.line.moves)
        return [
            first or ui.button("step.first", lambda: self.go_to(0), "first", "", back),
            ui.button("step.back", lambda: self.step(-1), "previous", "", back, REPEATS),
            ui.button("step.forward", lambda: self.step(1), "next", "", forward, REPEATS),
            ui.button("step.last", lambda: self.go_to(len(self.line.moves)), "last", "", forward),
        ]
