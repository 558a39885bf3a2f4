"""Proves that one move loses pieces which another keeps, or misses pieces which another wins.

It is alpha-beta on the piece count alone, and leaves out no step that could change that count.
"""

from yote.ai.kernel.movegen import NO_STEP
from yote.ai.kernel.position import MOST_HEIGHT
from yote.ai.kernel.primitives import integers
from yote.ai.kernel.search import Search
from yote.ai.kernel.transposition import (
    EXACT,
    LOWER_BOUND,
    NOT_FOUND,
    UPPER_BOUND,
)
from yote.ai.options import LINES, PLAYS_ON, STOP
from yote.ai.scores import INFINITE, WHOLE_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Proof

_MOST_PLIES = 16
_MOST_PLACINGS = 10  # with more to come, no capture is near enough to be proved


class Prover:
    """While Wali is placed it asks only who captures first, since that can be seen from further."""

    def __init__(self, search: Search) -> None:
        """It borrows the search's position, table and move pickers."""
        self._position, self._table = search.position, search.table
        self._guesser, self._pickers = search.guesser, search.pickers
        self._best = integers(MOST_HEIGHT)  # the last best step at each height
        self._node_limit = self._fewest = 0

    def compare(self, played: list[int], better: list[int], nodes: int) -> "Proof | None":
        """The nearest horizon at which the moves differ, unless they are level two plies later.

        The side that is said to lose pieces always has the last move, and so may take some back.
        """
        now = self._position.now
        lead, placing = now.own_count - now.other_count, 0
        if self._position.options & LINES:
            placing = now.own_hand + now.other_hand
        if placing > _MOST_PLACINGS:
            return None
        self._fewest = now.own_count + now.other_count if placing else 0
        self._guesser.nodes, self._node_limit = 0, nodes
        proof: Proof | None = None
        for plies in range(max(1, placing), _MOST_PLIES + 1):
            worse, good = self._lead_after(played, plies), self._lead_after(better, plies)
            if self._guesser.nodes >= nodes:
                break
            if proof is not None and plies == proof["plies"] + 2:
                if worse < good:
                    break
                proof = None
            is_loss = worse < lead and (plies % 2 == 0 or placing > 0)
            is_gain = good > lead and (plies % 2 == 1 or placing > 0)
            if proof is None and worse < good and (is_loss or is_gain):
                reached = worse if is_loss else good
                proof = {
                    "plies": plies,
                    "pieces": reached if abs(reached) == WHOLE_GAME else reached - lead,
                    "line": self._line(played if is_loss else better, plies),
                }
        return proof

    def _lead_after(self, steps: list[int], plies: int) -> int:
        for step in steps:
            self._position.make(step)
        lead = 0 - self._lead(plies, -WHOLE_GAME, WHOLE_GAME)
        for _ in range(len(steps)):
            self._position.unmake()
        return lead

    def _lead(self, plies: int, alpha: int, beta: int) -> int:
        """By how many pieces the side to move is ahead after so many plies, or ±WHOLE_GAME."""
        position, table, state = self._position, self._table, self._position.now
        lead, result = state.own_count - state.other_count, position.result()
        killer, self._best[position.height] = self._best[position.height], NO_STEP
        if result == PLAYS_ON and plies > 0 and position.is_blocked():
            result = position.result_if_blocked()
        if result != PLAYS_ON:
            return result * WHOLE_GAME or lead
        is_over = plies == 0 or state.own_count + state.other_count < self._fewest
        if is_over or self._guesser.nodes >= self._node_limit:
            return lead
        entry = table.find(state)
        is_known = entry != NOT_FOUND and state.quiet == 0 and table.depth(entry) == plies
        if is_known and table.settles(entry, alpha, beta):
            self._best[position.height] = table.step(entry)
            return table.score(entry, state)
        picker, first = self._pickers[position.height], NO_STEP
        if entry != NOT_FOUND:
            first = table.step(entry)
        picker.start(plies > 1, first, killer, INFINITE)  # only a capture can matter at the last
        best, best_step, bound = lead if plies == 1 else -INFINITE, NO_STEP, UPPER_BOUND
        while best < beta:
            step = picker.next()
            if step == NO_STEP:
                break
            position.make(step)
            if position.in_chain():
                score = self._lead(plies, max(alpha, best), beta)
            else:
                score = 0 - self._lead(plies - 1, 0 - beta, 0 - max(alpha, best))
            position.unmake()
            if score > best:
                best, best_step = score, step
        if best > alpha:
            bound = LOWER_BOUND if best >= beta else EXACT
        table.store(state, best_step, best, plies, bound)
        self._best[position.height] = best_step
        return best

    def _line(self, steps: list[int], plies: int) -> list[int]:
        """The move's steps, then those of best play. STOP ends each move."""
        position, limit, start = self._position, self._node_limit, self._position.height
        line: list[int] = []
        self._node_limit = 4 * limit
        while plies >= 0:
            made = position.height - start
            if made >= len(steps):
                self._lead(plies + 1, -INFINITE, INFINITE)
            step = steps[made] if made < len(steps) else self._best[position.height]
            if step == NO_STEP:
                break
            position.make(step)
            line.append(step)
            if not position.in_chain():
                line.append(STOP)
                plies -= 1
        while position.height > start:
            position.unmake()
        self._node_limit = limit
        return line
