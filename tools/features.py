"""The evaluation as the trainer sees it: the indices of a position's weights, and their sum."""

import numpy as np

from tools.compiled import Array, Squares, lean
from yote.ai import patterns as p
from yote.ai.deep.layout import mirror_images
from yote.ai.movegen import LINES, NARROW

FEATURES = 24

_WIDTHS = (6, 5)  # each table's first index: the files, by whether the board is narrow


def _padded(table: "list[int] | Array") -> Array:
    return np.pad(table, (0, p.ROWS - len(table)))


def _lesser_reading(length: int) -> Array:
    """For every line, the lesser of its patterns read from one end and from the other."""
    return np.minimum(np.arange(3**length), mirror_images(1, length))


_NUMBER = np.array(p.row_numbers(), np.uint16)
_COLUMNS = np.array(
    [[[_padded(p.column_shares(r, right, n)) for r in range(5)] for right in (False, True)]
     for n in _WIDTHS], np.uint32
)  # fmt: skip
_BLOCKS = np.array(
    [[[_padded(p.block_shares(depth, inset, n)) for depth in range(3)] for inset in (0, 1)]
     for n in _WIDTHS], np.uint32
)  # fmt: skip
_ROW_COUNTS = np.array(
    [[_padded(p.line_counts(n, lines)) for lines in (False, True)] for n in _WIDTHS], np.uint16
)
_COLUMN_COUNTS = np.array([p.line_counts(5, lines) for lines in (False, True)], np.uint16)
_BLOCK_SET = np.array(p.BLOCK_SET)
_ROW, _COLUMN = np.array([_padded(_lesser_reading(n)) for n in _WIDTHS]), _lesser_reading(5)


def mirrored(options: int) -> Array:
    """For every weight, the index at which it is learned."""
    sources, rows = np.arange(p.SIZE), _ROW[1 if options & NARROW else 0]
    for phase in range(p.PHASES):
        for at, lesser in ((p.ROW_AT, rows), (p.COLUMN_AT, _COLUMN)):
            for kind in range(3):
                start = phase * p.PHASE_SIZE + at + kind * len(lesser)
                sources[start : start + len(lesser)] = start + lesser
    return sources


@lean
def features(options: int, found: Array, position: Squares) -> None:
    own, other, mine, theirs = position
    phase = p.phase_of(options, mine >> 4, mine & 15, theirs >> 4, theirs & 15)
    start, counts = phase * p.PHASE_SIZE, 0
    game, board = 1 if options & LINES else 0, 1 if options & NARROW else 0
    for rank in range(5):
        found[rank] = _NUMBER[(own >> 6 * rank & 63) << 6 | other >> 6 * rank & 63]
    for half in range(2):
        files = 0
        for rank in range(5):
            files += _COLUMNS[board, half, rank, found[rank]]
        for kind in range(3):
            pattern = files >> 8 * kind & 255
            counts += _COLUMN_COUNTS[game, pattern]
            found[5 + 3 * half + kind] = start + p.COLUMN_AT + kind * p.COLUMNS + _COLUMN[pattern]
        for inset in range(2):
            pair = 0
            for depth in range(3):
                pair += _BLOCKS[board, inset, depth, found[4 - depth if half else depth]]
            at = p.BLOCKS_AT + (2 * _BLOCK_SET[phase] + inset) * p.BLOCKS
            found[11 + 4 * half + 2 * inset] = at + (pair & 32767)
            found[12 + 4 * half + 2 * inset] = at + (pair >> 15)
    for rank in range(5):
        counts += _ROW_COUNTS[board, game, found[rank]]
        found[rank] = start + p.ROW_AT + min(rank, 4 - rank) * p.ROWS + _ROW[board, found[rank]]
    found[19] = start + p.TOTALS_AT + (mine >> 4) * 13 + (theirs >> 4)
    found[20] = start + p.HANDS_AT + (mine & 15) * 13 + (theirs & 15)
    found[21] = start + p.OWN_STEPS_AT + (counts & 63)
    found[22] = start + p.OTHER_STEPS_AT + (counts >> 6 & 63)
    found[23] = start + p.THREATS_AT + (counts >> 12 & 63)


@lean
def value(options: int, weights: Array, found: Array, at: Squares) -> float:
    """The evaluation, in units of `patterns.UNIT`. `found` is working space."""
    features(options, found, at)
    total = ((at[2] >> 4) - (at[3] >> 4)) * p.PIECE / p.UNIT
    for index in range(FEATURES):
        total += weights[found[index]]
    return total
