"""Step lists for the search: integers written into a list, with nothing allocated.

A step is `Step.code`, and `options` holds a bit for each rule in force. Each lister writes from
index 0 and returns how many steps it wrote, captures first. The trainer and the ending solver
compile these same functions, and a property test ties them to the plain rules.
"""

from yote.board import BIT, HAND, NEXT, NOWHERE, SQUARES, between

MOST_MOVES = 640
NO_REMOVAL = NOWHERE << 10
PATH = 1023  # the bits of a step that hold its origin and target
FULL = 0x3FFFFFFF
NOT_A = 0x3EFBEFBE  # every file but the leftmost
NOT_F = 0x1F7DF7DF  # every file but the rightmost
NOT_TOP = 0x00FFFFFF

LINES = 1  # pieces are captured by lines, and not by jumps
NARROW = 2
SPARES = 4
FROM_HAND = 8
ANSWERS = 16
CHAINS = 32
NO_PLACED_LINES = 64
EXACTLY_THREE = 128
SAFE_LINES = 256
NO_FOURS = 512

# The house rules that these listers know. Those with no bit only change how a game ends.
OPTIONS = {
    "five-files": NARROW, "optional-second": SPARES, "second-from-hand": FROM_HAND,
    "answer-placing": ANSWERS, "chain-jumps": CHAINS, "no-placed-lines": NO_PLACED_LINES,
    "exactly-three": EXACTLY_THREE, "safe-lines": SAFE_LINES, "no-fours": NO_FOURS,
    "blocked-counts": 0, "draw-at-three": 0, "ends-at-two": 0,
}  # fmt: skip

# A set of one square, modulo 37, is different for every square.
SQUARE_OF = tuple(
    sum(square for square in range(SQUARES) if BIT[square] % 37 == rest) for rest in range(37)
)

# By removal: what it takes from a stock, which is `pieces in all << 4 | pieces in hand`.
COST = (16,) * SQUARES + (0, 17)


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


def add_captures(moves: list[int], n: int, targets: int, stride: int, prey: int, also: int) -> int:
    """One step for each target and each removal. An even `stride` of 2 or 12 is a jump.

    `also` holds FROM_HAND and SPARES, where they apply.
    """
    jump = stride * stride == 4 or stride * stride == 144
    while targets:
        bit = targets & -targets
        targets ^= bit
        target = SQUARE_OF[bit % 37]
        path = target * 33 - stride
        choices, first = prey ^ BIT[target - stride // 2] if jump else prey, n
        while choices:
            bit = choices & -choices
            choices ^= bit
            moves[n] = path | SQUARE_OF[bit % 37] << 10
            n += 1
        if also & FROM_HAND:
            moves[n] = path | HAND << 10
            n += 1
        if n == first or also & SPARES:
            moves[n] = path | NO_REMOVAL
            n += 1
    return n


def can_jump(mover: int, own: int, other: int, options: int) -> bool:
    landings = ((mover & NOT_F) << 1 & other & NOT_F) << 1
    landings |= ((mover & NOT_A) >> 1 & other & NOT_A) >> 1
    landings |= ((mover & NOT_TOP) << 6 & other & NOT_TOP) << 6 | (mover >> 6 & other) >> 6
    return landings & ((NOT_F if options & NARROW else FULL) ^ own ^ other) != 0


def jumps(moves: list[int], movers: int, own: int, other: int, theirs: int, options: int) -> int:
    empty = (NOT_F if options & NARROW else FULL) ^ own ^ other
    n, also = 0, options if theirs & 15 else options & SPARES
    targets = ((movers & NOT_F) << 1 & other & NOT_F) << 1 & empty
    if targets:
        n = add_captures(moves, n, targets, 2, other, also)
    targets = ((movers & NOT_A) >> 1 & other & NOT_A) >> 1 & empty
    if targets:
        n = add_captures(moves, n, targets, -2, other, also)
    targets = ((movers & NOT_TOP) << 6 & other & NOT_TOP) << 6 & empty
    if targets:
        n = add_captures(moves, n, targets, 12, other, also)
    targets = (movers >> 6 & other) >> 6 & empty
    if targets:
        n = add_captures(moves, n, targets, -12, other, also)
    return n


def jump_game(
    moves: list[int], own: int, other: int, mine: int, theirs: int, quiet_too: bool, options: int
) -> int:
    answers = options & ANSWERS and mine & 15 > theirs & 15
    n = 0 if answers else jumps(moves, own, own, other, theirs, options)
    if not quiet_too:
        return n
    empty = (NOT_F if options & NARROW else FULL) ^ own ^ other
    if not answers:
        n = add_steps(moves, n, (own & NOT_F) << 1 & empty, 1)
        n = add_steps(moves, n, (own & NOT_A) >> 1 & empty, -1)
        n = add_steps(moves, n, (own & NOT_TOP) << 6 & empty, 6)
        n = add_steps(moves, n, own >> 6 & empty, -6)
    return add_placements(moves, n, empty) if mine & 15 else n


def exposed(pieces: int) -> int:
    """Those that are in no line, or else all."""
    across = pieces & (pieces & NOT_A) >> 1
    across &= (across & NOT_A) >> 1
    along = pieces & pieces >> 6 & pieces >> 12
    return (
        pieces ^ (across | across << 1 | across << 2 | along | along << 6 | along << 12) or pieces
    )


def line_game(
    moves: list[int], own: int, other: int, mine: int, theirs: int, quiet_too: bool, options: int
) -> int:
    empty = FULL ^ own ^ other
    if mine & 15 and not (quiet_too and options & (NO_FOURS | NO_PLACED_LINES)):
        return add_placements(moves, 0, empty) if quiet_too else 0
    # The empty squares at the end of one, two or three in a row, by the way that the row points.
    right, left = (own & NOT_F) << 1 & empty, (own & NOT_A) >> 1 & empty
    up, down = (own & NOT_TOP) << 6 & empty, own >> 6 & empty
    wide, tall = own & (own & NOT_A) >> 1, own & own >> 6
    right2, left2 = right & (wide & NOT_F >> 1 & NOT_F) << 2, left & wide >> 1
    up2, down2 = up & (tall & NOT_TOP >> 6) << 12, down & tall >> 6
    across, along = right2 | left2 | right & left, up2 | down2 | up & down
    if options & (NO_FOURS | EXACTLY_THREE) and (across or along):
        right3, left3 = right2 & (wide & 0x071C71C7) << 3, left2 & wide >> 2
        up3, down3 = up2 & (tall & NOT_TOP >> 12) << 18, down2 & tall >> 12
        across4 = right3 | left3 | right2 & left | right & left2
        along4 = up3 | down3 | up2 & down | up & down2
        if mine & 15:
            if options & NO_FOURS:
                empty = empty ^ (across4 | along4) or empty
        else:
            if options & NO_FOURS:
                right, left = right ^ right & (left3 | along4), left ^ left & (right3 | along4)
                up, down = up ^ up & (down3 | across4), down ^ down & (up3 | across4)
            right2, left2 = right2 ^ right3, left2 ^ left3
            up2, down2 = up2 ^ up3, down2 ^ down3
            across, along = across ^ across4, along ^ along4
    if mine & 15:
        if options & NO_PLACED_LINES:
            empty = empty ^ empty & (across | along) or empty
        return add_placements(moves, 0, empty)
    n = 0
    if across or along or right2 or left2 or up2 or down2:
        prey = exposed(other) if options & SAFE_LINES else other
        targets = right & (left2 | along)
        if targets:
            n, right = add_captures(moves, n, targets, 1, prey, 0), right ^ targets
        targets = left & (right2 | along)
        if targets:
            n, left = add_captures(moves, n, targets, -1, prey, 0), left ^ targets
        targets = up & (down2 | across)
        if targets:
            n, up = add_captures(moves, n, targets, 6, prey, 0), up ^ targets
        targets = down & (up2 | across)
        if targets:
            n, down = add_captures(moves, n, targets, -6, prey, 0), down ^ targets
    if quiet_too:
        n = add_steps(moves, n, right, 1)
        n = add_steps(moves, n, left, -1)
        n = add_steps(moves, n, up, 6)
        n = add_steps(moves, n, down, -6)
    return n
