"""What the deep evaluation looks up, and where its weights lie in a file.

It reads the patterns of `yote.ai.patterns`, the four blocks across the middle, and the captures
that each side has ready. Every entry has three weights, its lanes, which are summed apart. The
score is the first sum, plus the second if that is positive, less the third if that is. So a
pattern can count for more in one position than in another.

A file holds every first lane, then every second, then every third, a byte each. Of two entries
that mirror each other, only the first is filled.
"""

from yote.ai import patterns as p
from yote.ai.movegen import FULL, LINES, NOT_A, NOT_F, NOT_TOP

LANES = 3
LANE_BITS = 10

CAPTURES_AT = p.PHASE_SIZE
PHASE_SIZE = CAPTURES_AT + 64
BLOCK_KINDS = 4  # corners and sides, then the same two across the middle ranks
BLOCKS_AT = p.PHASES * PHASE_SIZE
SIZE = BLOCKS_AT + (max(p.BLOCK_SET) + 1) * BLOCK_KINDS * p.BLOCKS


def quarters(options: int) -> int:
    """A weight's unit, in quarters of a score's. Lines' sums reach further, and must fit a lane."""
    return 3 if options & LINES else 2


def is_turned(options: int, mine: int, theirs: int) -> bool:
    """Where all is placed first, the board is read from the side that will make the first step."""
    return options & LINES != 0 and mine & 15 > theirs & 15


def mirror_images(width: int, height: int) -> list[int]:
    """For every pattern of a rectangle, the same with its ranks in the opposite order."""
    ranks = range(height - 1, -1, -1)
    return p.weighted_digits([3 ** (rank * width + at) for rank in ranks for at in range(width)])


def lines_ready(own: int, other: int) -> int:
    """The squares on which a step would make a line: 0 for none, 1 for one, 3 for several.

    It is 1 more if the other side is next to them all.
    """
    right, left = (own & NOT_F) << 1, (own & NOT_A) >> 1
    up, down = (own & NOT_TOP) << 6, own >> 6
    right2, left2 = (right & own & NOT_F) << 1, (left & own & NOT_A) >> 1
    up2, down2 = (up & own & NOT_TOP) << 6, (down & own) >> 6
    squares = (FULL ^ own ^ other) & (
        (right | left) & (up2 | down2 | up & down) | (up | down) & (right2 | left2 | right & left)
        | right & left2 | left & right2 | up & down2 | down & up2
    )  # fmt: skip
    if not squares:
        return 0
    near = (other & NOT_F) << 1 | (other & NOT_A) >> 1 | (other & NOT_TOP) << 6 | other >> 6
    return (3 if squares & squares - 1 else 1) + (squares & near == squares)
