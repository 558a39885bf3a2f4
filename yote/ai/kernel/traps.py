"""How easily a person could go wrong in a position."""

from yote.ai.kernel.movegen import NO_STEP
from yote.ai.kernel.search import Search
from yote.ai.options import PLAYS_ON
from yote.ai.scores import INFINITE

_REPLIES = 24  # the best-looking ones
_HALVING = 10  # a reply that looks so much worse is half as likely to be played
_WRONG = 10  # a reply that loses this much has gone wrong


def trap_share(search: Search, expected: int, depth: int) -> int:
    """The share, in hundredths, of the likely replies that score far less than `expected`."""
    position, picker = search.position, search.pickers[search.position.height]
    if position.in_chain() or position.result() != PLAYS_ON:
        return 0
    picker.start(True, NO_STEP, NO_STEP, INFINITE)
    wrong, total, best_guess = 0, 1, -INFINITE
    for _ in range(_REPLIES):
        step = picker.next()
        if step == NO_STEP or search.has_given_up:
            break
        best_guess = max(best_guess, picker.guess)
        likelihood = 256 >> min(9, (best_guess - picker.guess) // _HALVING)
        total += likelihood
        bound = expected - _WRONG
        if search.search_step(step, picker.guess, depth, bound, bound + 1) <= bound:
            wrong += likelihood
    return 100 * wrong // total
