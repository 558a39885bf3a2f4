"""The patterns that the evaluation looks up, and where their weights lie in a weights file.

A pattern is a row, a column or a 3 x 3 block, read as a number in base three: 0 for an empty
square, 1 for the mover's piece, 2 for the other side's. Mirror images share their weights.
On a board of five files, the middle column is read from both sides.
"""

from yote.ai.movegen import ANSWERS, LINES

ROWS = 3**6
COLUMNS = 3**5
BLOCKS = 3**9
COUNTS = 13 * 13
STEPS = 64
THREATS = 64

# One phase's weights: three kinds of row and of column, then the tables of counts.
ROW_AT = 0
COLUMN_AT = ROW_AT + 3 * ROWS
TOTALS_AT = COLUMN_AT + 3 * COLUMNS
HANDS_AT = TOTALS_AT + COUNTS
OWN_STEPS_AT = HANDS_AT + COUNTS
OTHER_STEPS_AT = OWN_STEPS_AT + STEPS
THREATS_AT = OTHER_STEPS_AT + STEPS
PHASE_SIZE = THREATS_AT + THREATS
PHASES = 7

# Blocks are large, so the phases with pieces in hand share one set: corners, then sides.
BLOCK_SET = (0, 1, 2, 3, 3, 3, 3)
BLOCKS_AT = PHASES * PHASE_SIZE
SIZE = BLOCKS_AT + 4 * 2 * BLOCKS

ZERO = 128  # a weight is stored as one byte, plus this
UNIT = 64  # tanh(score / UNIT) is the mover's expected result in self-play, from -1 to 1
PIECE = 12  # what a piece is worth before any learning


def phase_of(options: int, own: int, own_hand: int, other: int, other_hand: int) -> int:
    """The phase, from each side's number of pieces in all and in hand."""
    if not own_hand and not other_hand:
        if min(own, other) > 2 or own == other:
            return 0
        return 1 if own > other else 2
    if options & (LINES | ANSWERS):  # the sides place in turns
        return 3 + (own_hand != other_hand) + 2 * (own_hand <= 4)
    return 2 + (own_hand > 0) + 2 * (other_hand > 0)


def weighted_digits(weights: "list[int] | tuple[int, ...]") -> list[int]:
    """For every pattern of `len(weights)` squares, the sum of each digit times its weight."""
    sums = [0]
    for weight in weights:
        sums = sums + [s + weight for s in sums] + [s + 2 * weight for s in sums]
    return sums


def row_numbers() -> list[int]:
    """A row's pattern, by `own bits << 6 | other bits`."""
    thirds = [sum(3**file for file in range(6) if bits >> file & 1) for bits in range(64)]
    return [own + 2 * other for own in thirds for other in thirds]


def column_shares(rank: int, right: bool, files: int) -> list[int]:
    """What a row adds to three columns' patterns, eight bits each, from the edge inwards."""
    shares = [3**rank, 3**rank << 8, 3**rank << 16]
    shares += [0] * (files - 3)
    return weighted_digits(list(reversed(shares)) if right else shares)


def block_shares(depth: int, inset: int, files: int) -> list[int]:
    """What a row, `depth` ranks from the edge, adds to a left and a right block, 15 bits each."""
    shares = [0] * files
    for file in range(3):
        shares[inset + file] += 27**depth * 3**file
        shares[files - 1 - inset - file] += 27**depth * 3**file << 15
    return weighted_digits(shares)


def line_counts(length: int, lines: bool) -> list[int]:
    """For every line: each side's steps (six bits each) and threats (three bits each) in it.

    A threat is a jump or, where `lines` capture, an empty square that would complete three.
    """
    threats = (4, 10, 12) if lines else (7, 15)  # three squares, for the mover
    theirs = (8, 20, 24) if lines else (5, 21)
    steps = (0, 1, 64, 1, 0, 0, 64, 0, 0)
    counts = []
    for pattern in range(3**length):
        total = 0
        for start in range(length - 1):
            total += steps[pattern % 9]
            if start < length - 2:
                if pattern % 27 in threats:
                    total |= 1 << 12
                if pattern % 27 in theirs:
                    total |= 1 << 15
            pattern //= 3
        counts.append(total)
    return counts
