"""Turns a file of deep weights into the lists that the evaluation looks up."""

from yote.ai import patterns as p
from yote.ai.deep import layout as d
from yote.ai.movegen import LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    Table = list[int]
    # The phase's tables, the lanes' first sums, the pieces' worth, and whether the board is turned.
    Counted = tuple[list[Table], int, int, bool]

_ONE_EACH = 1 + (1 << d.LANE_BITS) + (1 << 2 * d.LANE_BITS)
_MIDDLE = 1 << d.LANE_BITS - 1  # each lane's sum starts here, so that none is ever negative


class Tables:
    """An entry holds its three lanes in one integer, so that one addition serves them all.

    A phase's tables are made when it is first met, since most games never meet them all.
    """

    def __init__(self, options: int, weights: bytes) -> None:
        self._options, self._weights = options, weights
        self._phases: dict[int, list[Table]] = {}
        self._blocks: dict[int, list[Table]] = {}
        self.by_stocks: dict[int, Counted] = {}
        self._shared = (
            [p.row_numbers()]
            + [p.block_shares(depth, inset, 6) for inset in (0, 1) for depth in range(3)]
            + [p.column_shares(rank, right, 6) for right in (False, True) for rank in range(5)]
            + [p.line_counts(length, bool(options & LINES)) for length in (6, 5)]
            + [[max(0, lane - _MIDDLE) for lane in range(2 * _MIDDLE)]]
        )

    def count(self, mine: int, theirs: int) -> "Counted":
        """All that follows from the stocks alone. It is kept in `by_stocks`."""
        own, own_hand, other, other_hand = mine >> 4, mine & 15, theirs >> 4, theirs & 15
        phase = p.phase_of(self._options, own, own_hand, other, other_hand)
        lanes = _MIDDLE * _ONE_EACH
        for at in (p.TOTALS_AT + own * 13 + other, p.HANDS_AT + own_hand * 13 + other_hand):
            lanes += self._table(phase * d.PHASE_SIZE + at, range(1))[0]
        turned = d.is_turned(self._options, mine, theirs)
        counted = self._of_phase(phase), lanes, (own - other) * p.PIECE, turned
        self.by_stocks[mine << 8 | theirs] = counted
        return counted

    def _of_phase(self, phase: int) -> "list[Table]":
        if phase not in self._phases:
            start = phase * d.PHASE_SIZE
            rows, columns = d.mirror_images(1, 6), d.mirror_images(1, 5)
            counts = (p.OWN_STEPS_AT, p.OTHER_STEPS_AT, p.THREATS_AT, d.CAPTURES_AT)
            self._phases[phase] = (
                self._shared
                + self._block_set(p.BLOCK_SET[phase])
                + [self._table(start + p.ROW_AT + it * p.ROWS, rows) for it in range(3)]
                + [self._table(start + p.COLUMN_AT + it * p.COLUMNS, columns) for it in range(3)]
                + [self._table(start + at, range(64)) for at in counts]
            )
        return self._phases[phase]

    def _block_set(self, number: int) -> "list[Table]":
        if number not in self._blocks:
            start = d.BLOCKS_AT + number * d.BLOCK_KINDS * p.BLOCKS
            apart, folded = range(p.BLOCKS), d.mirror_images(3, 3)
            self._blocks[number] = [
                self._table(start + kind * p.BLOCKS, apart if kind < 2 else folded)
                for kind in range(d.BLOCK_KINDS)
            ]
        return self._blocks[number]

    def _table(self, start: int, images: "list[int] | range") -> "Table":
        weights, size, bits = self._weights, d.SIZE, d.LANE_BITS
        table, zero = [0] * len(images), p.ZERO * _ONE_EACH
        for index in range(len(images)):
            if images[index] < index:
                table[index] = table[images[index]]
            else:
                at = start + index
                upper = weights[at + size] + (weights[at + 2 * size] << bits)
                table[index] = weights[at] + (upper << bits) - zero
        return table
