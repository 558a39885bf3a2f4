"""The deep evaluation as the trainer sees it: a position's entries, and what they come to."""

import numpy as np

from tools.compiled import Array, Squares, lean
from yote.ai import patterns as p
from yote.ai.deep import layout as d
from yote.ai.movegen import LINES

FEATURES = 29
LINE_FEATURES = 17  # the blocks come after these

_NUMBER = np.array(p.row_numbers(), np.uint16)
_COLUMNS = np.array([p.column_shares(rank, False, 6) for rank in range(5)])
_COLUMNS |= np.array([p.column_shares(rank, True, 6) for rank in range(5)]) << 24
_BLOCKS = np.array([p.block_shares(depth, 0, 6) for depth in range(3)])
_BLOCKS |= np.array([p.block_shares(depth, 1, 6) for depth in range(3)]) << 30
_ROW_COUNTS = np.array([p.line_counts(6, lines) for lines in (False, True)], np.uint16)
_COLUMN_COUNTS = np.array([p.line_counts(5, lines) for lines in (False, True)], np.uint16)
_BLOCK_SET = np.array(p.BLOCK_SET)
_BITS = 20  # of a lane, in `joined`
_ONE = 1 << 14
_MIDDLE = 1 << _BITS - 1
_LANE = (1 << _BITS) - 1


def mirrored() -> Array:
    """For every entry, the index at which it is learned."""
    sources = np.arange(d.SIZE)

    def fold(start: int, width: int, height: int) -> None:
        images = np.array(d.mirror_images(width, height)) + start
        sources[start : start + len(images)] = np.minimum(images, np.arange(len(images)) + start)

    for start in range(0, d.BLOCKS_AT, d.PHASE_SIZE):
        for kind in range(3):
            fold(start + p.ROW_AT + kind * p.ROWS, 1, 6)
            fold(start + p.COLUMN_AT + kind * p.COLUMNS, 1, 5)
    for table, start in enumerate(range(d.BLOCKS_AT, d.SIZE, p.BLOCKS)):
        if table % d.BLOCK_KINDS >= 2:
            fold(start, 3, 3)
    return sources


@lean
def features(options: int, found: Array, position: Squares) -> int:
    """Fills `found`, and returns -1 if the board was read from the other side, else 1."""
    own, other, mine, theirs = position
    phase = p.phase_of(options, mine >> 4, mine & 15, theirs >> 4, theirs & 15)
    start, game, sign = phase * d.PHASE_SIZE, 1 if options & LINES else 0, 1
    if d.is_turned(options, mine, theirs):
        own, other, sign = other, own, -1
    files, counts, low, middle, high = 0, 0, 0, 0, 0
    for rank in range(5):
        row = _NUMBER[(own >> 6 * rank & 63) << 6 | other >> 6 * rank & 63]
        found[rank] = start + p.ROW_AT + min(rank, 4 - rank) * p.ROWS + row
        files += _COLUMNS[rank, row]
        counts += _ROW_COUNTS[game, row]
        low += _BLOCKS[rank, row] if rank <= 2 else 0
        middle += _BLOCKS[rank - 1, row] if 1 <= rank <= 3 else 0
        high += _BLOCKS[4 - rank, row] if rank >= 2 else 0
    for file in range(6):
        column = files >> 8 * file & 255
        found[5 + file] = start + p.COLUMN_AT + file % 3 * p.COLUMNS + column
        counts += _COLUMN_COUNTS[game, column]
    ready = 0
    if game and counts >> 12 & 7:
        ready = d.lines_ready(own, other) << 3
    if game and counts >> 15 & 7:
        ready += d.lines_ready(other, own)
    found[11] = start + p.TOTALS_AT + (mine >> 4) * 13 + (theirs >> 4)
    found[12] = start + p.HANDS_AT + (mine & 15) * 13 + (theirs & 15)
    found[13] = start + p.OWN_STEPS_AT + (counts & 63)
    found[14] = start + p.OTHER_STEPS_AT + (counts >> 6 & 63)
    found[15] = start + p.THREATS_AT + (counts >> 12 & 63)
    found[16] = start + d.CAPTURES_AT + ready
    blocks = d.BLOCKS_AT + _BLOCK_SET[phase] * d.BLOCK_KINDS * p.BLOCKS
    for block in range(4):
        at = blocks + block // 2 * p.BLOCKS
        found[17 + block] = at + (low >> 15 * block & 32767)
        found[21 + block] = at + (high >> 15 * block & 32767)
        found[25 + block] = at + 2 * p.BLOCKS + (middle >> 15 * block & 32767)
    return sign


def joined(weights: Array) -> Array:
    """Each entry's lanes in one integer, so that `value` sums all three at once."""
    lanes = np.rint(weights * _ONE).astype(np.int64)
    together: Array = lanes[:, 0] + (lanes[:, 1] << _BITS) + (lanes[:, 2] << 2 * _BITS)
    return together


@lean
def material(at: Squares) -> float:
    return ((at[2] >> 4) - (at[3] >> 4)) * (p.PIECE / p.UNIT)


@lean
def value(options: int, entries: Array, found: Array, at: Squares) -> float:
    """The evaluation, in units of `patterns.UNIT`. `found` is working space."""
    sign = features(options, found, at)
    total = _MIDDLE + (_MIDDLE << _BITS) + (_MIDDLE << 2 * _BITS)
    for index in range(FEATURES):
        total += entries[found[index]]
    good, bad = max(total >> _BITS & _LANE, _MIDDLE), max(total >> 2 * _BITS, _MIDDLE)
    return sign * ((total & _LANE) - _MIDDLE + good - bad) * (1 / _ONE) + material(at)
