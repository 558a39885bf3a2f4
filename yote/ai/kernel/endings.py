"""Solved endings, for empty hands and the default rules.

A game's file has a table for each pair of counts in TABLES, with the side that has more pieces to
move. A table runs through the waiting side's leading sets, then the mover's sets by rank. An entry
is 0 for a draw. Otherwise it is the plies to the next capture or to the end with best play, plus
LOSS if the mover loses.
"""

from yote.ai.kernel.movegen import MOST_STEPS, NO_STEP
from yote.ai.kernel.position import Position, State, is_capture
from yote.ai.kernel.primitives import integers, lowest_square
from yote.ai.scores import LOSS, SOLVED, SOLVED_PIECES
from yote.board import SQUARES
from yote.rules.common import QUIET_LIMIT

UNSURE = 1
TABLES = [[1, 1], [2, 1], [3, 1], [2, 2], [4, 1], [3, 2]]


def choose(n: int, k: int) -> int:
    ways = 1
    for step in range(k):
        ways = ways * (n - step) // (step + 1)
    return ways


def set_rank(squares: int) -> int:
    """A set's place among the sets of its size, in ascending order."""
    place = size = 0
    while squares:
        size += 1
        place += choose(lowest_square(squares), size)
        squares &= squares - 1
    return place


def _mirrored(squares: int, symmetry: int) -> int:
    image = 0
    while squares:
        square = lowest_square(squares)
        squares &= squares - 1
        file = 5 - square % 6 if symmetry & 1 else square % 6
        rank = 4 - square // 6 if symmetry & 2 else square // 6
        image |= 1 << 6 * rank + file
    return image


def leading_sets(size: int) -> list[int]:
    """The sets of one or two squares that come first among their mirror images."""
    sets = []
    for high in range(SQUARES):
        for low in [high] if size == 1 else list(range(high)):
            squares = 1 << high | 1 << low
            if squares <= min(_mirrored(squares, 1), _mirrored(squares, 2), _mirrored(squares, 3)):
                sets.append(squares)
    return sets


def _preference(entry: int) -> int:
    """Highest for the quickest win, then for a draw, then for the slowest loss."""
    if entry == 0:
        return 0
    return LOSS - entry if entry < LOSS else entry - 2 * LOSS


class Endings:
    def __init__(self, file: bytes) -> None:
        self._file = file
        self.longest_sure_win = QUIET_LIMIT  # the game's repetitions may spoil a longer one
        # By a waiting set's size and rank: its leading set's number << 2 | the symmetry to it.
        self._leaders = [integers(choose(SQUARES, size)) for size in range(3)]
        for size in range(1, 3):
            sets = leading_sets(size)
            for index in range(4 * len(sets)):
                self._leaders[size][set_rank(_mirrored(sets[index >> 2], index & 3))] = index
        self._starts, start = integers(SOLVED_PIECES * SOLVED_PIECES), 0
        for own, other in TABLES:
            self._starts[own * SOLVED_PIECES + other] = start
            start += len(leading_sets(other)) * choose(SQUARES, own)
        self._steps = [integers(MOST_STEPS) for _ in range(SOLVED_PIECES)]

    def covers(self, state: State) -> bool:
        is_small = state.own_count + state.other_count <= SOLVED_PIECES
        return is_small and state.own_hand == 0 and state.other_hand == 0

    def entry(self, position: Position) -> int:
        """The side with fewer pieces has no table, so it looks one move ahead."""
        state = position.now
        if state.own_count == 0:
            return LOSS
        if state.own_count < state.other_count:
            step = self.best_step(position)
            return LOSS if step == NO_STEP else self._entry_by(position, step)
        leader = self._leaders[state.other_count][set_rank(state.other)]
        start = self._starts[state.own_count * SOLVED_PIECES + state.other_count]
        start += (leader >> 2) * choose(SQUARES, state.own_count)
        return self._file[start + set_rank(_mirrored(state.own, leader & 3))]

    def _entry_by(self, position: Position, step: int) -> int:
        """What the position's entry would be if this were its only step."""
        position.make(step)
        reply = self.entry(position)
        position.unmake()
        if reply == 0:
            return 0
        plies = 1 if is_capture(step) else reply % LOSS + 1
        return plies if reply >= LOSS else LOSS + plies

    def best_step(self, position: Position) -> int:
        steps = self._steps[position.now.own_count]  # the mover of a nested call has fewer pieces
        best, best_step = -2 * LOSS, NO_STEP
        for index in range(position.generate(steps, True)):
            preference = _preference(self._entry_by(position, steps[index]))
            if preference > best:
                best, best_step = preference, steps[index]
        return best_step

    def score(self, position: Position) -> int:
        """0 for a draw, or UNSURE. A win scores more as pieces go, and as a capture nears."""
        state, entry = position.now, self.entry(position)
        plies = state.quiet + entry % LOSS
        if entry == 0 or plies > QUIET_LIMIT:
            return 0
        if entry % LOSS > self.longest_sure_win and state.quiet >= state.ply:
            return UNSURE
        score = SOLVED + 200 * (SOLVED_PIECES - state.own_count - state.other_count) - plies
        return -score if entry >= LOSS else score
