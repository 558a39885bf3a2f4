"""Move lists for the search: integers written into a list, with nothing allocated.

A move is `Move.code`. Each function writes from index 0 and returns how many moves it wrote.
The trainer and the ending solver compile these same functions, and a property test ties them
to the plain rules.
"""

from yote.board import BIT, FULL, NEXT, NOWHERE, SQUARES, between
from yote.rules.wali import line_through

MOST_MOVES = 640
NO_REMOVAL = NOWHERE << 10
PATH = 1023  # the bits of a move that hold its origin and target
NOT_A = 0x3EFBEFBE  # every file but the leftmost
NOT_F = 0x1F7DF7DF  # every file but the rightmost
NOT_TOP = 0x00FFFFFF

# A set of one square, modulo 37, is different for every square.
SQUARE_OF = tuple(
    sum(square for square in range(SQUARES) if BIT[square] % 37 == rest) for rest in range(37)
)


def path_tables() -> tuple[list[int], list[int]]:
    """By path: the mover's squares that change, and the square that is jumped."""
    moved, jumped = [0] * (PATH + 1), [0] * (PATH + 1)
    for origin in range(SQUARES + 1):
        for target in range(SQUARES):
            moved[origin | target << 5] = BIT[origin] | BIT[target]
        for way in range(4):
            target = NEXT[NEXT[origin][way]][way]
            if target != NOWHERE:
                jumped[origin | target << 5] = BIT[between(origin, target)]
    return moved, jumped


def add_placements(moves: list[int], n: int, targets: int) -> int:
    while targets:
        bit = targets & -targets
        targets ^= bit
        moves[n] = SQUARE_OF[bit % 37] << 5 | NO_REMOVAL | NOWHERE
        n += 1
    return n


def add_steps(moves: list[int], n: int, targets: int, stride: int) -> int:
    base = NO_REMOVAL - stride
    while targets:
        bit = targets & -targets
        targets ^= bit
        moves[n] = SQUARE_OF[bit % 37] * 33 + base
        n += 1
    return n


def add_captures(moves: list[int], n: int, targets: int, stride: int, other: int) -> int:
    """One move for each target and each removal. An even `stride` of 2 or 12 is a jump."""
    jump = stride * stride == 4 or stride * stride == 144
    while targets:
        bit = targets & -targets
        targets ^= bit
        target = SQUARE_OF[bit % 37]
        path = target * 33 - stride
        choices = other ^ BIT[target - stride // 2] if jump else other
        if not choices:
            moves[n] = path | NO_REMOVAL
            n += 1
        while choices:
            bit = choices & -choices
            choices ^= bit
            moves[n] = path | SQUARE_OF[bit % 37] << 10
            n += 1
    return n


def yote_moves(moves: list[int], own: int, other: int, hand: int, quiet_too: bool) -> int:
    empty = FULL ^ own ^ other
    right, left = (own & NOT_F) << 1, (own & NOT_A) >> 1
    up, down = (own & NOT_TOP) << 6, own >> 6
    n = 0
    if (right | left | up | down) & other:
        targets = (right & other & NOT_F) << 1 & empty
        if targets:
            n = add_captures(moves, n, targets, 2, other)
        targets = (left & other & NOT_A) >> 1 & empty
        if targets:
            n = add_captures(moves, n, targets, -2, other)
        targets = (up & other & NOT_TOP) << 6 & empty
        if targets:
            n = add_captures(moves, n, targets, 12, other)
        targets = (down & other) >> 6 & empty
        if targets:
            n = add_captures(moves, n, targets, -12, other)
    if quiet_too:
        n = add_steps(moves, n, right & empty, 1)
        n = add_steps(moves, n, left & empty, -1)
        n = add_steps(moves, n, up & empty, 6)
        n = add_steps(moves, n, down & empty, -6)
        if hand:
            n = add_placements(moves, n, empty)
    return n


def wali_moves(moves: list[int], own: int, other: int, hand: int, quiet_too: bool) -> int:
    empty = FULL ^ own ^ other
    if hand:
        return add_placements(moves, 0, empty) if quiet_too else 0
    right, left = (own & NOT_F) << 1 & empty, (own & NOT_A) >> 1 & empty
    up, down = (own & NOT_TOP) << 6 & empty, own >> 6 & empty
    # The empty squares at the end of two in a row, by the side from which the pair points.
    pairs = own & (own & NOT_A) >> 1
    right2, left2 = right & (pairs & NOT_F >> 1 & NOT_F) << 2, left & pairs >> 1
    pairs = own & own >> 6
    up2, down2 = up & (pairs & NOT_TOP >> 6) << 12, down & pairs >> 6
    across, along = right2 | left2 | right & left, up2 | down2 | up & down
    n = 0
    if across or along:
        targets = right & (left2 | along)
        if targets:
            n, right = add_captures(moves, n, targets, 1, other), right ^ targets
        targets = left & (right2 | along)
        if targets:
            n, left = add_captures(moves, n, targets, -1, other), left ^ targets
        targets = up & (down2 | across)
        if targets:
            n, up = add_captures(moves, n, targets, 6, other), up ^ targets
        targets = down & (up2 | across)
        if targets:
            n, down = add_captures(moves, n, targets, -6, other), down ^ targets
    if quiet_too:
        n = add_steps(moves, n, right, 1)
        n = add_steps(moves, n, left, -1)
        n = add_steps(moves, n, up, 6)
        n = add_steps(moves, n, down, -6)
    return n


def without_placed_lines(moves: list[int], n: int, own: int) -> int:
    """Applies `no-placed-lines` to a list of placements."""
    kept = 0
    for index in range(n):
        if not line_through(own, moves[index] >> 5 & 31, False):
            moves[kept] = moves[index]
            kept += 1
    return kept or n


def without_long_lines(moves: list[int], n: int, own: int, quiet_too: bool) -> int:
    """Applies `exactly-three`: a capture by a longer line becomes one plain step."""
    kept, last = 0, 0
    for index in range(n):
        move = moves[index]
        path = move & PATH
        if move < NO_REMOVAL and not line_through(own ^ BIT[path & 31], path >> 5, True):
            if path == last or not quiet_too:
                continue
            move, last = path | NO_REMOVAL, path
        moves[kept] = move
        kept += 1
    return kept
