"""The plain evaluation: a sum of learned look-ups, in small integers, for the side to move."""

from yote.ai import patterns as p
from yote.ai.movegen import LINES, NARROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Evaluate = Callable[[int, int, int, int], int]
    _Lines = list[int]
    _Phase = tuple[
        _Lines, _Lines, _Lines, _Lines, _Lines, _Lines, bytes, bytes, bytes, bytes, bytes
    ]

_LOOKUPS = 24


def _phase_tables(weights: bytes, phase: int, rows: list[int], columns: list[int]) -> "_Phase":
    """A phase's tables. A line's entry holds its weight, and its counts twelve bits up."""
    start = phase * p.PHASE_SIZE

    def lines(at: int, counts: list[int], kind: int) -> list[int]:
        at += start + kind * (p.ROWS if at == p.ROW_AT else p.COLUMNS)
        return [weights[at + i] | counts[i] << 12 for i in range(len(counts))]

    blocks = p.BLOCKS_AT + p.BLOCK_SET[phase] * 2 * p.BLOCKS
    return (
        lines(p.ROW_AT, rows, 0),
        lines(p.ROW_AT, rows, 1),
        lines(p.ROW_AT, rows, 2),
        lines(p.COLUMN_AT, columns, 0),
        lines(p.COLUMN_AT, columns, 1),
        lines(p.COLUMN_AT, columns, 2),
        weights[blocks : blocks + p.BLOCKS],
        weights[blocks + p.BLOCKS : blocks + 2 * p.BLOCKS],
        weights[start + p.OWN_STEPS_AT : start + p.OTHER_STEPS_AT],
        weights[start + p.OTHER_STEPS_AT : start + p.THREATS_AT],
        weights[start + p.THREATS_AT : start + p.PHASE_SIZE],
    )


def evaluator(options: int, weights: bytes) -> "Evaluate":
    """Returns `evaluate(own squares, other squares, own stock, other stock)`.

    The tables are closed over and the look-ups written out, because this is the hottest code.
    """
    files, by_lines = 5 if options & NARROW else 6, bool(options & LINES)
    rows, columns = p.line_counts(files, by_lines), p.line_counts(5, by_lines)
    phases = [_phase_tables(weights, phase, rows, columns) for phase in range(p.PHASES)]
    number = p.row_numbers()
    left1, left2, left3, left4, left5 = (p.column_shares(r, False, files) for r in range(5))
    right1, right2, right3, right4, right5 = (p.column_shares(r, True, files) for r in range(5))
    corner1, corner2, corner3 = (p.block_shares(depth, 0, files) for depth in range(3))
    side1, side2, side3 = (p.block_shares(depth, 1, files) for depth in range(3))
    by_stocks = [0] * (13 << 12)  # the counts' score << 4 | phase + 1, when first met

    def count(mine: int, theirs: int) -> int:
        own, own_hand, other, other_hand = mine >> 4, mine & 15, theirs >> 4, theirs & 15
        phase = p.phase_of(options, own, own_hand, other, other_hand)
        start = phase * p.PHASE_SIZE
        score = (own - other) * p.PIECE - _LOOKUPS * p.ZERO
        score += weights[start + p.TOTALS_AT + own * 13 + other]
        score += weights[start + p.HANDS_AT + own_hand * 13 + other_hand]
        by_stocks[mine << 8 | theirs] = known = score * 16 + phase + 1
        return known

    def evaluate(own: int, other: int, mine: int, theirs: int) -> int:
        known = by_stocks[mine << 8 | theirs] or count(mine, theirs)
        a = number[(own & 63) << 6 | other & 63]
        b = number[own & 4032 | other >> 6 & 63]
        c = number[own >> 6 & 4032 | other >> 12 & 63]
        d = number[own >> 12 & 4032 | other >> 18 & 63]
        e = number[own >> 18 & 4032 | other >> 24]
        row1, row2, row3, file1, file2, file3, corner, side, steps, their_steps, threats = phases[
            (known & 15) - 1
        ]
        own = left1[a] + left2[b] + left3[c] + left4[d] + left5[e]
        other = right1[a] + right2[b] + right3[c] + right4[d] + right5[e]
        lines = (
            row1[a] + row2[b] + row3[c] + row2[d] + row1[e]
            + file1[own & 255] + file2[own >> 8 & 255] + file3[own >> 16]
            + file1[other & 255] + file2[other >> 8 & 255] + file3[other >> 16]
        )  # fmt: skip
        own = corner1[a] + corner2[b] + corner3[c]
        other = corner1[e] + corner2[d] + corner3[c]
        a = side1[a] + side2[b] + side3[c]
        e = side1[e] + side2[d] + side3[c]
        return (
            (known >> 4) + (lines & 4095)
            + steps[lines >> 12 & 63] + their_steps[lines >> 18 & 63] + threats[lines >> 24 & 63]
            + corner[own & 32767] + corner[own >> 15] + corner[other & 32767] + corner[other >> 15]
            + side[a & 32767] + side[a >> 15] + side[e & 32767] + side[e >> 15]
        )  # fmt: skip

    return evaluate
