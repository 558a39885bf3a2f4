"""What the app shows: one screen around the board, and at times a sheet over it."""

from web.entry import Entry
from web.saving import links
from web.texts import explain, t
from web.view import words
from web.view.markup import button
from web.view.move_list import MoveList
from web.view.picture import Picture
from yote import tactics
from yote.board import BIT, NOWHERE, STICKS
from yote.errors import Refusal
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.rules.common import Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app import App


class View:
    """A screen or a sheet. Its `do_` methods are the actions of its controls."""

    def __init__(self, app: "App", argument: str) -> None:
        self.app = app
        self._epoch = 0

    def title(self) -> str:
        raise NotImplementedError

    def open(self) -> None:
        """Called once the view is on the page."""

    def close(self) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        """Drops whatever this view is waiting for."""
        self._epoch += 1

    def later(self, milliseconds: int, action: "Callable[[], object]") -> None:
        epoch = self._epoch
        self.app.later(milliseconds, lambda: action() if epoch == self._epoch else None)


class Sheet(View):
    wide = False
    prints = False  # whether printing the page prints this sheet alone

    def body(self) -> str:
        raise NotImplementedError

    def foot(self) -> str:
        """What stays in view while the body scrolls."""
        return ""


class Screen(View):
    """A game on the board, and a move being entered on it."""

    name = ""
    route = ""  # if it differs from the one that opened the screen

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.game = Game("yote")
        self.entry = Entry()
        self.move_list = MoveList()
        self.near_side = STICKS
        self.message = ""  # stands in for the status until the next tap
        self.tone = ""  # "", "bad" or "good"
        self.arrows: list[tuple[Move, str]] = []
        self._motion: Move | None = None

    def interrupt(self) -> None:
        super().interrupt()
        self.app.computer.cancel()

    def setup_route(self, name: str) -> str:
        """The route that carries this position, and its rules, to another view."""
        rules = self.game.rules
        return f"{name}/{rules.name}/{','.join(rules.house_rules)}/{self.game.position}"

    # Input

    def why_locked(self) -> "str | None":
        """None while the board takes moves; else what to answer to a tap, which may be nothing."""
        return "" if self.outcome() else None

    def on_move(self, move: Move) -> None:
        self.play(move)

    def on_entry(self) -> None:
        """Called after a tap that made no whole move."""

    def on_storage(self, key: str) -> None:
        """Called when another tab writes this key."""

    def tap(self, square: int) -> None:
        self._enter(lambda: self.entry.tap(self.game, square))

    def can_drag(self, square: int) -> bool:
        """Whether a drag may start on this square, or from the mover's hand (NOWHERE)."""
        rules, position = self.game.rules, self.game.position
        if self.why_locked() is not None or self.entry.path:
            return False
        if square == NOWHERE:
            return bool(rules.placements(position))
        return bool(position.own & BIT[square] and rules.destinations(position, square))

    def lift(self, origin: int) -> None:
        self.entry.origin = origin
        self.tell("")
        self.on_entry()

    def drop(self, origin: int, target: int) -> None:
        if origin != target:
            self.entry.clear()
            self._enter(lambda: self.entry.travel(self.game, origin, target))

    def do_type(self, text: str) -> None:
        def typed() -> "Move | None":
            move = parse_move(text)
            if self.entry.path and move.origin == NOWHERE:
                return self.entry.tap(self.game, move.target)
            self.entry.clear()
            if move.removed == NOWHERE:
                return self.entry.travel(self.game, move.origin, move.target)
            self.game.rules.check_move(self.game.position, move)
            return move

        self._enter(typed)

    def do_cancel(self, _: str = "") -> None:
        if self.entry.origin != NOWHERE:
            self.entry.clear()
            self._motion = None
            self.tell("")
            self.on_entry()
            self.app.announce(self.status())

    def _enter(self, step: "Callable[[], Move | None]") -> None:
        locked = self.why_locked()
        if locked is not None:
            self.app.announce(locked or self.status())
            if locked:
                self.tell(locked)
            return
        path = self.entry.path
        self.tell("")
        try:
            move = step()
        except Refusal as refusal:
            self.tell(explain(refusal), "bad")
            self.app.sound("refuse")
            move = None
        if move:
            self.app.drop_plain_notice()
            self.on_move(move)
            if path and self._motion == move and move.code & 1023 == path.code & 1023:
                self._motion = Move(move.target, move.target, move.removed)
            return
        if self.entry.path != path:
            self._motion = self.entry.path
        self.on_entry()
        self.app.announce(self.status())

    # Changes

    def tell(self, message: str, tone: str = "") -> None:
        self.message, self.tone = message, tone

    def show(self, game: Game) -> None:
        """Puts another game, or another moment of it, on the board."""
        self.game, self._motion, self.arrows = game, None, []
        self.entry.clear()
        self.tell("")

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.show_last_move()

    def show_last_move(self) -> None:
        """Animates, sounds and announces the move that the game ends with."""
        game = self.game
        self.show(game)
        self._motion = move = game.moves[-1]
        self.app.sound("end" if game.outcome else "capture" if move.taken else "move")
        self.app.announce(words.spoken_move(move, 1 - game.position.turn))

    # What to show

    def outcome(self) -> "Outcome | None":
        return self.game.outcome

    def player_name(self, side: int) -> str:
        return words.side_name(side)

    def subtitle(self) -> str:
        return ""

    def status(self) -> str:
        outcome = self.outcome()
        return self.message or (
            words.ending(outcome, self.game) if outcome else words.prompt(self.game, self.entry)
        )

    def remark(self) -> str:
        """A second, smaller line under the status."""
        horse = "" if self.entry.path else tactics.last_horse(self.game)
        return t("horse." + horse) if horse else ""

    def picture(self) -> Picture:
        game, path = self.game, self.entry.path
        position = game.position
        picture = Picture(position.after(path) if path else position)
        picture.last = path or (game.moves[-1] if game.moves else None)
        picture.victim = 1 - position.turn if path else position.turn
        picture.motion, picture.arrows = self._motion, self.arrows
        if not path and any(move.removed != NOWHERE for move, _ in self.arrows):
            picture.last = None  # its crosses would be mistaken for the arrows' own
        if self.why_locked() is None:
            picture.marks = self.entry.marks(game)
        if picture.last:
            before = position if path else game.positions[-2]
            picture.marks["line"] = tactics.line_made(game.rules, before, picture.last)
        return picture

    def panel(self) -> str:
        """The controls of the moment, under the status."""
        return button("cancel-move", "cancel", "close") if self.entry.path else ""

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        """What a link can carry from here: a name and the link's fields for each."""
        return [("position", links.position_fields(self.game, self.game.position))]

    def faces_both_ways(self) -> bool:
        return False

    def move_rows(self) -> list[str]:
        return []

    def tools(self) -> str:
        return ""


def game_from_route(argument: str) -> Game:
    """The reverse of `Screen.setup_route`."""
    name, rules, position = (argument.split("/", 2) + ["", ""])[:3]
    return Game(name, rules, position or None)
