"""The position that the search changes, a step at a time."""

from yote.ai.kernel.movegen import (
    FULL,
    MOST_STEPS,
    NO_REMOVAL,
    is_jump,
    jump_game,
    jumps,
    line_game,
)
from yote.ai.kernel.primitives import integers
from yote.ai.options import CHAINS, LINES, PLAYS_ON, STOP
from yote.board import HAND, NOWHERE
from yote.rules.common import QUIET_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Setup

# The game's last positions, then the search's plies, with room for every piece to be jumped.
MOST_HEIGHT = QUIET_LIMIT + 160


class State:
    """All that a step changes. "Own" is the side to move."""

    def __init__(self) -> None:
        self.own = self.other = 0  # each side's squares
        self.own_count = self.other_count = 0  # its pieces, on the board and in hand
        self.own_hand = self.other_hand = 0
        self.quiet = 0  # plies since a capture or a placement
        self.jumper = NOWHERE  # in mid-chain, the square of the piece that may jump again
        self.ply = 0  # whole moves since the root
        self.draws_if_repeated = True


class Position:
    """`now` is the top of a stack of states. In a chain, only the last step passes the turn."""

    def __init__(self) -> None:
        self._states = [State() for _ in range(MOST_HEIGHT)]
        self._scratch = integers(MOST_STEPS)
        self.height, self.now = 0, self._states[0]
        self.options = 0
        self._results, self._results_if_blocked = [0], [0]

    def set_up(self, setup: "Setup") -> None:
        self.options = setup["options"]
        self._results, self._results_if_blocked = setup["results"], setup["results_if_blocked"]
        self.height = -1
        for own, other, draws_if_repeated in setup["boards"]:
            self.height += 1
            now = self.now = self._states[self.height]
            now.own, now.other, now.draws_if_repeated = own, other, draws_if_repeated
        now.own_count, now.other_count = setup["counts"]
        now.own_hand, now.other_hand = setup["hands"]
        now.quiet, now.jumper, now.ply = setup["quiet"], NOWHERE, 0

    def make(self, step: int) -> None:
        before = self.now
        origin, target, removed = step & 31, step >> 5 & 31, step >> 10
        is_placement = origin == NOWHERE and step != STOP
        jumped = origin != NOWHERE and is_jump(target - origin)
        own = before.own ^ (1 << origin | 1 << target) & FULL
        own_hand = before.own_hand - 1 if is_placement else before.own_hand
        other, other_count, other_hand = before.other, before.other_count, before.other_hand
        if jumped:
            other ^= 1 << (origin + target >> 1)
            other_count -= 1
        if removed == HAND:
            other_hand -= 1
            other_count -= 1
        elif removed != NOWHERE:
            other ^= 1 << removed
            other_count -= 1

        self.height += 1
        now = self.now = self._states[self.height]
        now.quiet = (
            0 if origin == NOWHERE or other_count != before.other_count else before.quiet + 1
        )
        now.draws_if_repeated = True
        may_go_on = jumped and self.options & CHAINS
        if may_go_on and jumps(self._scratch, 1 << target, own, other, other_hand, self.options):
            now.own, now.own_count, now.own_hand = own, before.own_count, own_hand
            now.other, now.other_count, now.other_hand = other, other_count, other_hand
            now.jumper, now.ply = target, before.ply
        else:
            now.own, now.own_count, now.own_hand = other, other_count, other_hand
            now.other, now.other_count, now.other_hand = own, before.own_count, own_hand
            now.jumper, now.ply = NOWHERE, before.ply + 1

    def unmake(self) -> None:
        self.height -= 1
        self.now = self._states[self.height]

    def make_root(self) -> None:
        """Keeps the steps made for good, and only the states that may still be repeated."""
        dropped = self.height - min(self.height, self.now.quiet)
        for height in range(dropped, self.height + 1):
            kept, spare = self._states[height], self._states[height - dropped]
            self._states[height - dropped], self._states[height] = kept, spare
        self.height -= dropped
        self.now.ply = 0

    def in_chain(self) -> bool:
        return self.now.jumper != NOWHERE

    def generate(self, steps: list[int], quiet_too: bool) -> int:
        """Writes the legal steps, or only the captures, and returns how many there are."""
        now, options = self.now, self.options
        if self.in_chain():
            n = jumps(steps, 1 << now.jumper, now.own, now.other, now.other_hand, options)
            steps[n] = STOP
            return n + 1 if quiet_too else n
        if options & LINES:
            return line_game(steps, now.own, now.other, now.own_hand, quiet_too, options)
        return jump_game(
            steps, now.own, now.other, now.own_hand, now.other_hand, quiet_too, options
        )

    def is_blocked(self) -> bool:
        return self.generate(self._scratch, True) == 0

    def result_if_blocked(self) -> int:
        return self._results_if_blocked[self.now.own_count << 4 | self.now.other_count]

    def result_by_count(self) -> int:
        """1, 0 or -1 if the side to move has won, drawn or lost. Otherwise PLAYS_ON."""
        result = self._results[self.now.own_count << 4 | self.now.other_count]
        if result == PLAYS_ON or self.in_chain():
            return PLAYS_ON
        return self.result_if_blocked() if self.is_blocked() else result

    def result(self) -> int:
        """As `result_by_count`, with the draws by repetition and by no progress."""
        if self.now.quiet >= QUIET_LIMIT:
            return self.result_if_blocked() if self.is_blocked() else 0
        return 0 if self._is_repetition() else self.result_by_count()

    def _is_repetition(self) -> bool:
        now = self.now
        for back in range(4, min(now.quiet, self.height) + 1, 2):
            earlier = self._states[self.height - back]
            if earlier.own == now.own and earlier.other == now.other and earlier.draws_if_repeated:
                return True
        return False


def is_capture(step: int) -> bool:
    origin = step & 31
    if origin == NOWHERE:
        return False
    return step & ~1023 != NO_REMOVAL or is_jump((step >> 5 & 31) - origin)
