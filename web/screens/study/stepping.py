"""What the review and the analysis board share: a game to step through."""

from web.board.board import Board
from web.catalogue import Problem, t
from web.links.matches import game_link
from web.match.match import Match
from web.shell.announcer import Announcer
from web.shell.views import Screen, setup_of
from web.view import words
from web.view.controls import REPEATS, Controls
from web.view.markup import h
from yote.game import Game
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Setup

_KEYS = ' aria-keyshortcuts="{}"' + REPEATS


class Stepping(Screen):
    """`match` is this screen's own copy."""

    board: Board
    has_steps = True

    def __init__(self, announcer: Announcer, match: Match) -> None:
        if not match.gives_help:
            raise Problem("help-off")
        self.announcer, self.match = announcer, match
        self.board = Board(announcer, self, match.game.until(0))
        self.board.near_side, self.board.name = match.side, match.name

    def why_locked(self) -> "str | None":
        raise NotImplementedError

    def on_move(self, move: Move) -> None:
        raise NotImplementedError

    def on_entry(self) -> None:
        pass

    def show(self, game: Game, is_next: bool) -> None:
        """The last move is animated if it `is_next` after what the board showed."""
        self.board.show(game)
        if is_next:
            self.board.show_last_move()
        else:
            plies = len(game.moves)
            self.announcer.say(words.spoken_move(game, plies - 1) if plies else t("review.start"))

    def subtitle(self) -> str:
        return words.rules_name(self.board.rules)

    def setup(self) -> "Setup":
        return setup_of(self.board.rules, self.board.position)

    def switches(self) -> tuple[bool, bool]:
        return self.match.hints, self.match.undo

    def shareable(self) -> list[tuple[str, str]]:
        return super().shareable() + [("game", game_link(self.match))]

    def steps(self, ui: Controls, back: bool, forward: bool) -> list[str]:
        up, down = _KEYS.format("PageUp"), _KEYS.format("PageDown")
        return [
            ui.button("step.back", lambda: self.step(-1), "previous", "", back, up),
            ui.button("step.forward", lambda: self.step(1), "next", "", forward, down),
        ]


def keys_note() -> str:
    """Shown only where there is room and a mouse."""
    return f'<p class="keys">{h("step.keys")}</p>'
