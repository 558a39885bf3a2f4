"""Foresees a quiet move's score, so that a node need not evaluate every child.

A move changes the evaluation by much the same wherever the squares around it are the same. So each
change is noted under those squares, and stands in for the evaluation the next time. The search
evaluates a foreseen move only when its turn comes, which for most is never.
"""

from heapq import heappush

from yote.ai.movegen import PATH
from yote.board import BIT, NEXT, SQUARES
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.evaluation import Evaluate

_SLOTS = 32749  # a prime
_HOPE = 6  # how much better than foreseen a move may turn out
_FORESEEN, _GUESS_UNIT = 1 << 15, 1 << 16  # as in the search's queue


def _surroundings() -> list[int]:
    """By path: the squares up to two away from either end, in its row and its column."""
    cross = [
        sum(BIT[NEXT[at][way]] | BIT[NEXT[NEXT[at][way]][way]] for way in range(4))
        for at in range(SQUARES)
    ] + [0, 0]
    return [cross[path & 31] | cross[path >> 5] for path in range(PATH + 1)]


_AROUND = _surroundings()


class Foresight:
    def __init__(self, rules: Rules, evaluate: "Evaluate") -> None:
        self._evaluate, self._places_first = evaluate, rules.PLACES_FIRST
        self._keys, self._changes = [0] * _SLOTS, [0] * _SLOTS
        self._passes = [0] * 64  # by ply: the opponent's score, had the mover passed

    def sift(
        self, moves: list[int], n: int, first: int, queue: list[int], own: int, other: int,
        mine: int, theirs: int, ply: int,
    ) -> int:  # fmt: skip
        """Queues the moves that it can foresee. The rest are left from the index returned on."""
        if self._places_first and mine & 15:
            mine -= 1
        self._passes[ply] = passed = self._evaluate(other, own, theirs, mine)
        passed -= _HOPE
        around, slots = _AROUND, _SLOTS
        keys, changes = self._keys, self._changes
        unit, flag, side = _GUESS_UNIT, _FORESEEN, ply & 1
        for index in range(n - 1, -1, -1):
            move = moves[index]
            if move != first:
                near = around[move & 1023]
                key = ((own & near) % 65521 + move) * 4093 - (other & near) + side
                if keys[key % slots] == key:
                    heappush(queue, (passed + changes[key % slots]) * unit + flag + move)
                else:
                    n -= 1
                    moves[n] = move
        return n

    def note(self, move: int, score: int, own: int, other: int, ply: int) -> None:
        """Learns from a quiet move of the position last sifted at this ply."""
        near = _AROUND[move & 1023]
        key = ((own & near) % 65521 + move) * 4093 - (other & near) + (ply & 1)
        self._keys[key % _SLOTS], self._changes[key % _SLOTS] = key, score - self._passes[ply]
