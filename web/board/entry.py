"""The state machine that turns tapped squares into a move."""

from yote.board import BIT, NAMES, NOWHERE, squares
from yote.errors import IllegalMove
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move, read_move


class Entry:
    """Nothing chosen, then a piece (`origin`), then a path that still owes its removal (`path`)."""

    def __init__(self) -> None:
        self.origin = NOWHERE
        self.path: Move | None = None

    def clear(self) -> None:
        self.origin, self.path = NOWHERE, None

    def tap(self, game: Game, square: int) -> "Move | None":
        """Returns a move once it is whole. A refused tap raises IllegalMove."""
        if game.outcome:
            raise IllegalMove("game-over")
        position = game.position
        if self.path:
            return self._remove(game, self.path, square)
        origin, self.origin = self.origin, NOWHERE
        if position.own & BIT[square]:
            if square != origin:
                self._select(game, square)
            return None
        if position.other & BIT[square] and origin == NOWHERE:
            raise IllegalMove("not-yours", square=NAMES[square])
        return self.travel(game, origin, square)

    def travel(self, game: Game, origin: int, target: int) -> "Move | None":
        """Takes a piece from a square or the hand to `target`."""
        game.rules.check_path(game.position, origin, target)
        move = Move(origin, target)
        if origin != NOWHERE and game.rules.removals(game.position, origin, target):
            self.origin, self.path = origin, move
            return None
        return move

    def type(self, game: Game, text: str) -> "Move | None":
        """A typed move, its path, or the removal that is due. A refusal changes nothing."""
        text = text.strip()
        move = parse_move(text[1:].strip() if self.path and text[:1] in "xX×" else text)
        if self.path and move.origin == NOWHERE:
            move = Move(self.path.origin, self.path.target, move.target)
        if move.removed == NOWHERE:
            return self.travel(game, move.origin, move.target)
        game.rules.check_move(game.position, move)
        return move

    def resume(self, game: Game, text: str) -> str:
        """Takes up a stored half-made move. Returns its text, or "" if it does not fit."""
        path = read_move(text)
        try:
            if path and not game.outcome:
                self.travel(game, path.origin, path.target)
        except IllegalMove:
            pass
        return str(self.path or "")

    def _select(self, game: Game, square: int) -> None:
        position = game.position
        if game.rules.name == "wali" and position.hands[position.turn]:
            raise IllegalMove("still-placing")
        self.origin = square
        if not game.rules.destinations(position, square):
            raise IllegalMove("stuck", square=NAMES[square])

    def _remove(self, game: Game, path: Move, square: int) -> "Move | None":
        if square in (path.origin, path.target):
            self.clear()
            return None
        move = Move(path.origin, path.target, square)
        game.rules.check_move(game.position, move)
        self.clear()
        return move

    def marks(self, game: Game) -> dict[str, int]:
        """The squares that the next tap may choose."""
        rules, position = game.rules, game.position
        if self.path:
            return {"removable": rules.removals(position, self.origin, self.path.target)}
        if self.origin != NOWHERE:
            targets = rules.destinations(position, self.origin)
            return {"selected": BIT[self.origin], "reach": targets}
        movable = [BIT[at] for at in squares(position.own) if rules.destinations(position, at)]
        return {"targets": rules.placements(position), "movable": sum(movable)}
