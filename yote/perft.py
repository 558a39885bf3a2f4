"""Counting move sequences, to check the rules against other programs."""

from yote.position import Position
from yote.rules.common import Rules


def perft(rules: Rules, start: Position, depth: int) -> int:
    """The number of sequences of `depth` moves. Repetition and no progress are ignored."""
    if depth == 0:
        return 1
    total = 0
    pending = [(start, depth)]
    while pending:
        position, left = pending.pop()
        if rules.outcome(position):
            continue
        moves = rules.moves(position)
        if left == 1:
            total += len(moves)
        else:
            pending.extend([(position.after(move), left - 1) for move in moves])
    return total
