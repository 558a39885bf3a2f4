"""What a position shows at a glance: captures, pieces in danger, lines and horses."""

from yote.board import BIT, NOWHERE, squares
from yote.game import Game
from yote.move import Move
from yote.position import Position
from yote.rules.common import Rules
from yote.rules.wali import Wali


def captures(rules: Rules, position: Position) -> list[Move]:
    """The steps and jumps that capture, each once, without their removal."""
    paths = [
        Move(origin, target)
        for origin in squares(position.own)
        for target in squares(rules.destinations(position, origin))
    ]
    return [m for m in paths if m.taken or rules.removals(position, m.origin, m.target)]


def threats(rules: Rules, position: Position) -> list[Move]:
    """The captures that the waiting side would have, if it could move now."""
    return captures(rules, position.passed())


def danger(rules: Rules, position: Position) -> int:
    """The mover's pieces that can be jumped or, in Wali, the squares that complete a line."""
    marked = 0
    for threat in threats(rules, position):
        marked |= threat.taken or BIT[threat.target]
    return marked


def line_made(rules: Rules, position: Position, move: Move) -> int:
    """The squares of the Wali line that a move makes, or 0."""
    return rules.line(position, move.origin, move.target) if isinstance(rules, Wali) else 0


def horse(rules: Rules, position: Position, move: Move) -> str:
    """ "double" for a step from one line into another, "single" for a step out that can return."""
    if move.origin == NOWHERE:
        return ""
    if not line_made(rules, position.after(move).passed(), Move(move.target, move.origin)):
        return ""
    return "double" if move.removed != NOWHERE else "single"


def last_horse(game: Game) -> str:
    """The horse that the last move rode. A step back into the line it left counts too."""
    if not game.moves:
        return ""
    move = game.moves[-1]
    back = game.moves[-3:-2] == [Move(move.target, move.origin)] and move.removed != NOWHERE
    return horse(game.rules, game.positions[-2], move) or ("single" if back else "")
