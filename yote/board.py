"""Board geometry. A square is 0 (a1) to 29 (f5); a set of squares is a 30-bit integer."""

FILES = 6
RANKS = 5
SQUARES = 30
NOWHERE = 30  # off the board: the hand, or no square at all
FULL = 0x3FFFFFFF
STICKS = 0  # Pebbles are side 1
SIDES = ("sticks", "pebbles")
PIECES = 12

BIT = tuple(1 << square if square < SQUARES else 0 for square in range(SQUARES + 1))
_SQUARE_OF = {BIT[square]: square for square in range(SQUARES)}
NAMES = tuple("abcdef"[square % FILES] + str(square // FILES + 1) for square in range(SQUARES))


def _neighbour(square: int, across: int, up: int) -> int:
    file, rank = square % FILES + across, square // FILES + up
    inside = square != NOWHERE and 0 <= file < FILES and 0 <= rank < RANKS
    return rank * FILES + file if inside else NOWHERE


# NEXT[square] holds the squares to the left, to the right, below and above.
NEXT = tuple(
    tuple(_neighbour(square, across, up) for across, up in ((-1, 0), (1, 0), (0, -1), (0, 1)))
    for square in range(SQUARES + 1)
)
AROUND = tuple(sum(BIT[near] for near in NEXT[square]) for square in range(SQUARES))


def squares(mask: int) -> list[int]:
    found = []
    while mask:
        bit = mask & -mask
        mask ^= bit
        found.append(_SQUARE_OF[bit])
    return found


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def between(origin: int, target: int) -> int:
    """The square that a leap from `origin` to `target` passes over, or NOWHERE."""
    for way in range(4):
        near = NEXT[origin][way]
        if NEXT[near][way] == target:
            return near
    return NOWHERE


def mirror_square(square: int, symmetry: int) -> int:
    """Symmetries are 0 to 3: bit 0 swaps left and right, bit 1 swaps top and bottom."""
    if square == NOWHERE:
        return square
    file, rank = square % FILES, square // FILES
    if symmetry & 1:
        file = FILES - 1 - file
    if symmetry & 2:
        rank = RANKS - 1 - rank
    return rank * FILES + file


def mirror(mask: int, symmetry: int) -> int:
    return sum(BIT[mirror_square(square, symmetry)] for square in squares(mask))
