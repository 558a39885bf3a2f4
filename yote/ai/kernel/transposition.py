"""The transposition table: what earlier searches found about a position."""

from yote.ai.kernel.position import State
from yote.ai.kernel.primitives import integers
from yote.ai.scores import DECIDED, ENDED

LOWER_BOUND = 1
UPPER_BOUND = 2
EXACT = LOWER_BOUND | UPPER_BOUND
NOT_FOUND = -1

# An entry is a run of these fields. A bucket has two: one keeps the deepest search, one the latest.
_AGE = 0
_OWN = 1
_OTHER = 2
_REST = 3
_QUIET = 4
_STEP = 5
_SCORE = 6
_DEPTH = 7
_BOUND = 8
_FIELDS = 9
_BUCKETS = 131071  # a prime. The table takes 9 MB


def _rest_of(state: State) -> int:
    return state.jumper << 8 | state.own_hand << 4 | state.other_hand


def _bucket_of(state: State) -> int:
    mixed = state.own % 1048573 * 509 + state.other % 1048571 * 257 + _rest_of(state) * 4099
    return mixed % _BUCKETS * 2 * _FIELDS


class TranspositionTable:
    """An entry holds its whole position, so it is never taken for another's."""

    def __init__(self) -> None:
        self._fields = integers(_BUCKETS * 2 * _FIELDS)
        self._age = 1

    def clear(self) -> None:
        self._age += 1

    def _holds(self, entry: int, state: State) -> bool:
        fields = self._fields
        return (
            fields[entry + _OWN] == state.own
            and fields[entry + _OTHER] == state.other
            and fields[entry + _REST] == _rest_of(state)
            and fields[entry + _AGE] == self._age
        )

    def find(self, state: State) -> int:
        """The state's entry, or NOT_FOUND."""
        entry = _bucket_of(state)
        if self._holds(entry, state):
            return entry
        return entry + _FIELDS if self._holds(entry + _FIELDS, state) else NOT_FOUND

    def step(self, entry: int) -> int:
        return self._fields[entry + _STEP]

    def depth(self, entry: int) -> int:
        return self._fields[entry + _DEPTH]

    def settles(self, entry: int, alpha: int, beta: int) -> bool:
        """Whether its score is exact, or a bound that lies outside the window."""
        score = self._fields[entry + _SCORE]
        needed = LOWER_BOUND if score >= beta else UPPER_BOUND if score <= alpha else EXACT
        return self._fields[entry + _BOUND] & needed == needed

    def score(self, entry: int, state: State) -> int:
        """The table counts the plies to a game's end from the position, and not from the root."""
        score = self._fields[entry + _SCORE]
        if abs(score) <= ENDED:
            return score
        return score - state.ply if score > 0 else score + state.ply

    def cuts_off(self, entry: int, state: State, depth: int, beta: int) -> bool:
        """Whether the entry already shows on which side of beta a search this deep would fall."""
        fields, score = self._fields, self.score(entry, state)
        if abs(score) >= DECIDED and state.quiet > fields[entry + _QUIET]:
            return False  # the no-progress limit is nearer than it was for the proof
        needed = LOWER_BOUND if score >= beta else UPPER_BOUND
        return fields[entry + _DEPTH] >= depth and fields[entry + _BOUND] & needed != 0

    def store(self, state: State, step: int, score: int, depth: int, bound: int) -> None:
        fields, entry = self._fields, _bucket_of(state)
        is_deeper = fields[entry + _AGE] == self._age and fields[entry + _DEPTH] > depth
        if is_deeper and not self._holds(entry, state):
            entry += _FIELDS
        if abs(score) > ENDED:
            score += state.ply if score > 0 else -state.ply
        fields[entry + _AGE] = self._age
        fields[entry + _OWN] = state.own
        fields[entry + _OTHER] = state.other
        fields[entry + _REST] = _rest_of(state)
        fields[entry + _QUIET] = state.quiet
        fields[entry + _STEP] = step
        fields[entry + _SCORE] = score
        fields[entry + _DEPTH] = depth
        fields[entry + _BOUND] = bound
