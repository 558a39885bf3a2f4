"""The rest of a chain of jumps, searched a hop at a time.

A position can have tens of thousands of whole chains. So each hop ranks its own few choices,
stopping among them, and follows only the best-looking.
"""

from yote.ai.movegen import COST, PATH, can_jump, jumps
from yote.ai.scores import DECIDED, INFINITE, WIN
from yote.board import BIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Protocol, TypeVar

    from yote.ai.evaluation import Evaluate

    class Tree(Protocol):
        nodes: int
        options: int
        evaluate: Evaluate
        moved: list[int]
        jumped: list[int]

    _Pause = TypeVar("_Pause")
    # Scores a finished chain for its maker. It is given the squares, the stocks and the static
    # score as the other side sees them, then the depth, then the maker's alpha and beta.
    Finish = Callable[
        [int, int, int, int, int, int, int, int], Generator[_Pause, "int | None", int]
    ]

PROMISE = 40  # what being able to jump again is guessed to be worth
_STOP = 0  # no step has this code
_MOST_HOPS = 4 * 13  # from one square


class Chains:
    def __init__(self, tree: "Tree") -> None:
        self._tree, self._hops = tree, [0] * _MOST_HOPS

    def _ranked(self, at: int, own: int, other: int, mine: int, theirs: int) -> list[int]:
        """The hops from a square, best-looking first: the other side's guess << 15 | the step."""
        tree, hops, ranked = self._tree, self._hops, []
        n = jumps(hops, BIT[at], own, other, theirs, tree.options)
        tree.nodes += n
        for index in range(n):
            step = hops[index]
            a = other ^ tree.jumped[step & PATH] ^ BIT[step >> 10]
            b, left = own ^ tree.moved[step & PATH], theirs - 16 - COST[step >> 10]
            guess = tree.evaluate(a, b, left, mine) if left else -WIN
            if can_jump(BIT[step >> 5 & 31], b, a, tree.options):
                guess -= PROMISE
            ranked.append(guess * 32768 + step)
        ranked.sort()
        return ranked

    def best_looking(self, at: int, own: int, other: int, mine: int, theirs: int) -> int:
        """The step with which a piece goes on, or 0 if it cannot."""
        ranked = self._ranked(at, own, other, mine, theirs)
        return ranked[0] & 32767 if ranked else 0

    def search(
        self,
        at: int,
        own: int,
        other: int,
        mine: int,
        theirs: int,
        depth: int,
        alpha: int,
        beta: int,
        finish: "Finish[_Pause]",
    ) -> "Generator[_Pause, int | None, tuple[int, list[int]]]":
        """The score of the best way on from `at`, and its steps. It may be to stop there."""
        tree = self._tree
        choices = self._ranked(at, own, other, mine, theirs)
        static = tree.evaluate(other, own, theirs, mine) if theirs else -WIN
        choices.append(static * 32768 + _STOP)
        choices.sort()
        best, rest = -INFINITE, []
        for tried in range(len(choices)):
            step = choices[tried] & 32767
            if tried >= (2 if depth < 2 else 3) and best > -DECIDED:
                break
            if step == _STOP:
                score = yield from finish(other, own, theirs, mine, static, depth, alpha, beta)
                steps: list[int] = []
            else:
                a = other ^ tree.jumped[step & PATH] ^ BIT[step >> 10]
                b, left = own ^ tree.moved[step & PATH], theirs - 16 - COST[step >> 10]
                score, steps = yield from self.search(
                    step >> 5 & 31, b, a, mine, left, depth, alpha, beta, finish
                )
                steps.insert(0, step)
            if score > best:
                best, rest, alpha = score, steps, max(alpha, score)
                if score >= beta:
                    break
        return best, rest
