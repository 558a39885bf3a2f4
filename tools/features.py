"""The evaluation as the trainer sees it: the indices of a position's weights, and their sum."""

import numpy as np

from tools.compiled import Array, lean
from yote.ai import patterns as p

FEATURES = 24

_NUMBER = np.array(p.row_numbers(), np.uint16)
_COLUMNS = np.array(
    [[p.column_shares(r, right) for r in range(5)] for right in (False, True)], np.uint32
)
_BLOCKS = np.array(
    [[p.block_shares(depth, inset) for depth in range(3)] for inset in (0, 1)], np.uint32
)
_ROW_COUNTS = np.array([p.line_counts(6, wali) for wali in (False, True)], np.uint16)
_COLUMN_COUNTS = np.array([p.line_counts(5, wali) for wali in (False, True)], np.uint16)
_BLOCK_SET = np.array(p.BLOCK_SET)


def _lesser_reading(length: int) -> Array:
    """For every line, the lesser of its patterns read from one end and from the other."""
    backwards = p.weighted_digits([3 ** (length - 1 - at) for at in range(length)])
    return np.minimum(np.arange(3**length), backwards)


_ROW, _COLUMN = _lesser_reading(6), _lesser_reading(5)


def _mirrored() -> Array:
    sources = np.arange(p.SIZE)
    for phase in range(p.PHASES):
        for at, lesser in ((p.ROW_AT, _ROW), (p.COLUMN_AT, _COLUMN)):
            for kind in range(3):
                start = phase * p.PHASE_SIZE + at + kind * len(lesser)
                sources[start : start + len(lesser)] = start + lesser
    return sources


MIRRORED = _mirrored()  # for every weight, the index at which it is learned


@lean
def features(wali: bool, found: Array, own: int, other: int, mine: int, theirs: int) -> None:
    phase = p.phase_of(wali, mine >> 4, mine & 15, theirs >> 4, theirs & 15)
    start, game = phase * p.PHASE_SIZE, 1 if wali else 0
    counts = 0
    for rank in range(5):
        found[rank] = _NUMBER[(own >> 6 * rank & 63) << 6 | other >> 6 * rank & 63]
    for half in range(2):
        files = 0
        for rank in range(5):
            files += _COLUMNS[half, rank, found[rank]]
        for kind in range(3):
            pattern = files >> 8 * kind & 255
            counts += _COLUMN_COUNTS[game, pattern]
            found[5 + 3 * half + kind] = start + p.COLUMN_AT + kind * p.COLUMNS + _COLUMN[pattern]
        for inset in range(2):
            pair = 0
            for depth in range(3):
                pair += _BLOCKS[inset, depth, found[4 - depth if half else depth]]
            at = p.BLOCKS_AT + (2 * _BLOCK_SET[phase] + inset) * p.BLOCKS
            found[11 + 4 * half + 2 * inset] = at + (pair & 32767)
            found[12 + 4 * half + 2 * inset] = at + (pair >> 15)
    for rank in range(5):
        counts += _ROW_COUNTS[game, found[rank]]
        found[rank] = start + p.ROW_AT + min(rank, 4 - rank) * p.ROWS + _ROW[found[rank]]
    found[19] = start + p.TOTALS_AT + (mine >> 4) * 13 + (theirs >> 4)
    found[20] = start + p.HANDS_AT + (mine & 15) * 13 + (theirs & 15)
    found[21] = start + p.OWN_STEPS_AT + (counts & 63)
    found[22] = start + p.OTHER_STEPS_AT + (counts >> 6 & 63)
    found[23] = start + p.THREATS_AT + (counts >> 12 & 63)


@lean
def value(
    wali: bool, weights: Array, found: Array, own: int, other: int, mine: int, theirs: int
) -> float:
    """The evaluation, in units of `patterns.UNIT`. `found` is working space."""
    features(wali, found, own, other, mine, theirs)
    total = ((mine >> 4) - (theirs >> 4)) * p.PIECE / p.UNIT
    for index in range(FEATURES):
        total += weights[found[index]]
    return total
