"""Solved endings, for empty hands and the default rules.

A game's file holds one table for each pair of counts, with the side that has more pieces to
move. An entry is 0 for a draw, else the number of plies to the next capture or to the end with
best play: at most 100, plus LOSS when the mover loses.
"""

from yote import datafiles
from yote.ai.movegen import SQUARE_OF
from yote.board import BIT, SQUARES, WIDE

TABLES = ((1, 1), (2, 1), (3, 1), (2, 2), (4, 1), (3, 2))
MOST_PIECES = 5
LOSS = 128
UNKNOWN = -1

_MIRRORS = [[WIDE.mirror_square(square, way) for square in range(SQUARES)] for way in range(4)]
_MIRROR_BITS = [[BIT[square] for square in squares] for squares in _MIRRORS]


def choose(n: int, k: int) -> int:
    ways = 1
    for step in range(k):
        ways = ways * (n - step) // (step + 1)
    return ways


_CHOOSE = [[choose(n, k) for n in range(SQUARES)] for k in range(MOST_PIECES)]


def rank(pieces: int) -> int:
    """A set's place among the sets of its size, in ascending order."""
    place, taken = 0, 0
    while pieces:
        bit = pieces & -pieces
        pieces ^= bit
        taken += 1
        place += _CHOOSE[taken][SQUARE_OF[bit % 37]]
    return place


def _mirrored(pieces: int, way: int) -> int:
    bits, image = _MIRROR_BITS[way], 0
    while pieces:
        bit = pieces & -pieces
        pieces ^= bit
        image |= bits[SQUARE_OF[bit % 37]]
    return image


def leading_sets(size: int) -> list[int]:
    """The sets of one or two squares that come first among their mirror images."""
    sets = BIT[:SQUARES] if size == 1 else [a | b for a in BIT for b in BIT if 0 < b < a]
    return [s for s in sets if s == min(_mirrored(s, way) for way in range(4))]


class Endings:
    """Each table runs through the waiting side's leading sets, then the mover's sets by rank."""

    def __init__(self, game: str) -> None:
        self._entries = datafiles.load(game + "-endings.bin")
        self._places: dict[int, int] = {}  # a set -> its leading set's number << 2 | the mirror
        leading = [[], leading_sets(1), leading_sets(2)]
        for sets in leading:
            for number, pieces in enumerate(sets):
                for way in range(4):
                    self._places[_mirrored(pieces, way)] = number << 2 | way
        self._starts: dict[int, int] = {}
        start = 0
        for own, other in TABLES:
            self._starts[own << 4 | other] = start
            start += len(leading[other]) * choose(SQUARES, own)
        self._sizes = [choose(SQUARES, own) for own in range(MOST_PIECES)]

    def probe(self, own: int, other: int, own_count: int, other_count: int) -> int:
        """The entry, or UNKNOWN where there is no table."""
        start = self._starts.get(own_count << 4 | other_count, UNKNOWN)
        if start == UNKNOWN:
            return UNKNOWN
        place = self._places[other]
        start += (place >> 2) * self._sizes[own_count]
        return self._entries[start + rank(_mirrored(own, place & 3))]
