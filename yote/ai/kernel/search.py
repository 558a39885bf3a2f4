"""Principal-variation alpha-beta search, below the root.

A score beyond DECIDED is a proof. Pruning only ever returns lesser scores, and no step is left out
while all those tried so far lose.
"""

from yote.ai.kernel.endings import UNSURE, Endings
from yote.ai.kernel.evaluation import Evaluator
from yote.ai.kernel.movegen import NO_STEP
from yote.ai.kernel.movepicker import Guesser, MovePicker
from yote.ai.kernel.position import MOST_HEIGHT, Position, is_capture
from yote.ai.kernel.primitives import integers
from yote.ai.kernel.transposition import (
    EXACT,
    LOWER_BOUND,
    NOT_FOUND,
    UPPER_BOUND,
    TranspositionTable,
)
from yote.ai.options import PLAYS_ON
from yote.ai.scores import DECIDED, INFINITE, MOST_DEPTH, NEARLY_WON, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Pruning

_DOUBTFUL = 20  # a step that looks so much worse than the best-looking one is searched less deeply
_QUIESCENCE_MARGIN = 30


class Search:
    """It gives up once it has counted `node_limit` nodes. Its scores then mean nothing."""

    def __init__(self, position: Position, table: TranspositionTable, evaluator: Evaluator) -> None:
        self.position, self.table = position, table
        self.guesser = Guesser(position, evaluator)
        self.pickers = [MovePicker(position, self.guesser) for _ in range(MOST_HEIGHT)]
        self._killers = integers(MOST_HEIGHT)
        self.endings: Endings | None = None
        self.node_limit = self._contempt = 0
        self.has_given_up = False
        self._pruning_depth = self._quiescence = 0
        self._safe = self._safe_per_ply = self._futile = self._futile_per_ply = 0

    def prepare(self, pruning: "Pruning", contempt: int, endings: "Endings | None") -> None:
        self.endings, self._contempt = endings, contempt
        self._pruning_depth, self._quiescence = pruning["depth"], pruning["quiescence"]
        self._safe, self._safe_per_ply = pruning["safe"]
        self._futile, self._futile_per_ply = pruning["futile"]
        self.guesser.nodes = 0
        for height in range(MOST_HEIGHT):
            self._killers[height] = NO_STEP

    def search_step(self, step: int, guess: int, depth: int, alpha: int, beta: int) -> int:
        """A step's score for the side that makes it. A whole chain counts as one ply."""
        position = self.position
        position.make(step)
        if position.in_chain():
            score = self._search(guess, depth, alpha, beta)
        else:
            score = 0 - self._search(0 - guess, depth - 1, 0 - beta, 0 - alpha)
        position.unmake()
        return score

    def search_late_step(
        self, step: int, guess: int, depth: int, reduction: int, alpha: int, beta: int
    ) -> int:
        """Tries to show cheaply that the step is no better than alpha, and searches it if it is."""
        score = self.search_step(step, guess, depth - reduction, alpha, alpha + 1)
        if score > alpha and reduction:
            score = self.search_step(step, guess, depth, alpha, alpha + 1)
        if alpha < score < beta:
            score = self.search_step(step, guess, depth, alpha, beta)
        return score

    def _search(self, estimate: int, depth: int, alpha: int, beta: int) -> int:
        position, table = self.position, self.table
        state = position.now
        result = position.result()
        if result != PLAYS_ON:
            return self._final_score(result)
        if self.endings is not None and self.endings.covers(state):
            solved = self.endings.score(position)
            if solved != UNSURE:
                return solved or self._final_score(0)
        if depth <= 0 or state.ply >= MOST_DEPTH:
            if estimate - _QUIESCENCE_MARGIN >= beta:
                return estimate
            return self._quiesce(estimate, self._quiescence)
        if self.guesser.nodes >= self.node_limit:
            self.has_given_up = True
            return 0
        self.guesser.nodes += 1

        entry = table.find(state)
        if entry != NOT_FOUND and beta - alpha == 1 and table.cuts_off(entry, state, depth, beta):
            return table.score(entry, state)
        may_prune = alpha > -DECIDED and beta < DECIDED and not position.in_chain()
        is_safe = estimate - self._safe - self._safe_per_ply * depth >= beta
        if may_prune and is_safe and depth < self._pruning_depth:
            return estimate - self._safe
        first = NO_STEP if entry == NOT_FOUND else table.step(entry)
        return self._search_steps(first, may_prune, depth, alpha, beta)

    def _search_steps(self, first: int, may_prune: bool, depth: int, alpha: int, beta: int) -> int:
        position, height = self.position, self.position.height
        picker = self.pickers[height]
        if picker.start(True, first, self._killers[height], beta if depth == 1 else INFINITE) == 0:
            return self._final_score(position.result_if_blocked())
        best, best_step, best_guess = -INFINITE, NO_STEP, -INFINITE
        bound, tried = UPPER_BOUND, 0
        while best < beta:
            step = picker.next()
            if step == NO_STEP:
                break
            guess = picker.guess
            best_guess = max(best_guess, guess)
            if best > -DECIDED and self._skips_rest(may_prune, tried, guess, depth, alpha):
                best = max(best, min(guess, alpha))
                break
            if tried == 0:
                score = self.search_step(step, guess, depth, alpha, beta)
            else:
                may_reduce = may_prune and best > -DECIDED and depth > 2
                reduction = _reduction(tried, best_guess - guess) if may_reduce else 0
                score = self.search_late_step(step, guess, depth, reduction, alpha, beta)
            if self.has_given_up:
                return 0
            tried += 1
            if score > best:
                best, best_step = score, step
            if score > alpha:
                alpha, bound = score, LOWER_BOUND if score >= beta else EXACT
        if best >= beta and not is_capture(best_step):
            self._killers[height] = best_step
        self.table.store(position.now, best_step, best, depth, bound)
        return best

    def _skips_rest(self, may_prune: bool, tried: int, guess: int, depth: int, alpha: int) -> bool:
        """Futility and late-move pruning. A position can have thousands of whole chains."""
        if self.position.in_chain():
            return tried >= (2 if depth < 3 else 3)
        if not may_prune or depth > self._pruning_depth:
            return False
        is_futile = guess + self._futile + self._futile_per_ply * depth <= alpha
        return is_futile or tried >= 3 + (depth - 1) * depth

    def _quiesce(self, estimate: int, plies: int) -> int:
        """Follows the best-looking capture of each side in turn."""
        position = self.position
        picker = self.pickers[position.height]
        if plies == 0 or picker.start(False, NO_STEP, NO_STEP, INFINITE) == 0:
            return estimate
        position.make(picker.next())
        result = position.result_by_count()
        if position.in_chain():
            score = self._quiesce(picker.guess, plies)
        elif result == PLAYS_ON:
            score = 0 - self._quiesce(0 - picker.guess, plies - 1)
        else:
            score = 0 - self._final_score(result)
        position.unmake()
        return max(score, -NEARLY_WON)  # no loss is proved, since other moves were not tried

    def _final_score(self, result: int) -> int:
        ply = self.position.now.ply
        if result == 0:
            return self._contempt if ply & 1 else 0 - self._contempt
        return result * (WIN - ply)

    def best_known_step(self) -> int:
        """The step that the search expects here, or NO_STEP. In mid-chain there is always one."""
        position = self.position
        if self.endings is not None and self.endings.covers(position.now):
            return self.endings.best_step(position)
        entry = self.table.find(position.now)
        if entry != NOT_FOUND:
            return self.table.step(entry)
        if not position.in_chain():
            return NO_STEP
        picker = self.pickers[position.height]
        picker.start(True, NO_STEP, NO_STEP, INFINITE)
        return picker.next()


def _reduction(tried: int, shortfall: int) -> int:
    """Late-move reduction, in plies. `shortfall` is how much worse than the best a step looks."""
    by_order = 2 if tried >= 6 else 1 if tried >= 2 else 0
    return by_order + (2 if shortfall > 3 * _DOUBTFUL else 1 if shortfall > _DOUBTFUL else 0)
