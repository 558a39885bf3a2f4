"""The exact result of a position, where the solved endings prove it."""

from yote.ai.endings import LOSS, MOST_PIECES, UNKNOWN, Endings
from yote.ai.knowledge import endings_for
from yote.game import Game
from yote.position import Position
from yote.rules.common import DRAW, QUIET_LIMIT, WINS, Rules


def entry_of(rules: Rules, endings: Endings, position: Position) -> int:
    """A table's entry for either side to move: the side with fewer pieces looks one move on."""
    if rules.outcome(position):
        return LOSS
    turn = position.turn
    entry = endings.probe(
        position.own, position.other, position.total(turn), position.total(1 - turn)
    )
    if entry != UNKNOWN:
        return entry
    wins, losses, draws = [], [0], False
    for move in rules.moves(position):
        reply = entry_of(rules, endings, position.after(move))
        plies = 1 if move.taken else reply % LOSS + 1
        if not reply:
            draws = True
        elif reply >= LOSS:
            wins.append(plies)
        else:
            losses.append(plies)
    return min(wins) if wins else 0 if draws else LOSS + max(losses)


def exact_result(game: Game) -> "tuple[str, int] | None":
    """The result with best play, and the plies to the next capture or the end (0 in a draw)."""
    position = game.position
    small = not sum(position.hands) and position.total(0) + position.total(1) <= MOST_PIECES
    endings = endings_for(game) if small and not game.outcome else None
    if endings is None:
        return None
    entry = entry_of(game.rules, endings, position)
    if not entry:
        return DRAW, 0
    # The win must come before the no-progress limit, and cannot meet a third repetition.
    recent = [(p.pieces, p.turn) for p in game.positions[-1 - position.quiet :]]
    if position.quiet + entry % LOSS > QUIET_LIMIT or len(set(recent)) < len(recent):
        return None
    return WINS[position.turn if entry < LOSS else 1 - position.turn], entry % LOSS
