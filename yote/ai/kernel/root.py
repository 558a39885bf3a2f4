"""Iterative deepening at the root, in slices.

A recursive search cannot pause. So at the end of a slice it gives up the root move that it is on,
and the next slice starts that move again. The table then leads it straight back to where it was.
Slices are counted in nodes, so every machine finds the same.
"""

from yote.ai.kernel.movegen import NO_STEP
from yote.ai.kernel.search import Search
from yote.ai.options import PLAYS_ON, STOP
from yote.ai.scores import DECIDED, ENDED, INFINITE, UNLIMITED, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Limits, Report

_LONGEST_LINE = 8  # moves


class RootMove:
    """If its steps end in mid-chain, the search finds the best way to finish it."""

    def __init__(self, steps: list[int]) -> None:
        self.steps = steps
        self.guess = self.score = 0
        self.depth = 0  # at which it was last among those that matter
        self.line: list[list[int]] = []  # the expected play from this move on: each move's steps


class Root:
    """Scores the `width` best moves, and all others within `spread` of the best."""

    def __init__(self, search: Search, moves: list[list[int]], limits: "Limits") -> None:
        self._search, self._limits = search, limits
        self._moves = [RootMove(steps) for steps in moves]
        for move in self._moves:
            move.guess = search.guesser.guess(self._make_all_but_last(move))
            self._unmake(len(move.steps) - 1)
        self._moves.sort(key=lambda move: 0 - move.guess)
        self._best_looking = self._moves[0]
        self._depth = 0  # the last one finished
        self._tried = 0  # how many moves have been searched one deeper than that
        self._found: list[RootMove] = []  # those of them that matter, best first
        self._scored: list[tuple[int, list[list[int]]]] = []
        self._iterations: list[tuple[int, int]] = []
        self._is_done = False
        self._changed_at = 0  # the last depth with a new best move

    def advance(self) -> "Report":
        """Searches one more slice. The first depth is always finished."""
        search, most = self._search, self._limits["nodes"]
        slice_end = min(search.guesser.nodes + self._limits["slice"], most)
        search.has_given_up = False
        while not (self._is_done or search.has_given_up):
            search.node_limit = slice_end if self._depth else UNLIMITED
            self._try_next_move()
            if self._tried == len(self._moves):
                self._finish_depth()
        self._is_done = self._is_done or search.guesser.nodes >= most
        return {
            "is_done": self._is_done,
            "depth": self._depth,
            "nodes": search.guesser.nodes,
            "scored": self._scored,
            "iterations": self._iterations,
        }

    def _try_next_move(self) -> None:
        search, move = self._search, self._moves[self._tried]
        depth, alpha = self._depth + 1, self._alpha()
        step = self._make_all_but_last(move)
        if alpha == -INFINITE:
            score = search.search_step(step, move.guess, depth, alpha, INFINITE)
        else:
            reduction = 0 if depth <= 3 or self._tried < 3 else 1 if self._tried < 8 else 2
            score = search.search_late_step(step, move.guess, depth, reduction, alpha, INFINITE)
        self._unmake(len(move.steps) - 1)
        if search.has_given_up:
            return
        self._tried += 1
        if score > alpha:
            move.score, move.line, move.depth = score, self._line(move), depth
            self._found.append(move)
            self._found.sort(key=lambda move: 0 - move.score)
            # The last depth's best move was tried first, so the best so far is at least as good.
            # But a loss is proved only once every move has been tried.
            is_single = self._limits["width"] == 1 and self._limits["spread"] == 0
            if is_single and self._found[0].score > -DECIDED:
                self._scored = [(self._found[0].score, self._found[0].line)]

    def _alpha(self) -> int:
        """The score that a move must beat to matter."""
        found, width = self._found, self._limits["width"]
        if len(found) < width:
            return -INFINITE
        spread = self._limits["spread"] if abs(found[0].score) < DECIDED else 0
        return min(found[width - 1].score, found[0].score - spread)

    def _finish_depth(self) -> None:
        alpha, found, limits = self._alpha(), self._found, self._limits
        self._scored = [(move.score, move.line) for move in found if move.score >= alpha]
        self._depth += 1
        nodes = self._search.guesser.nodes
        self._iterations.append((nodes, found[0].score))
        if found[0] is not self._moves[0]:
            self._changed_at = self._depth
        is_close = self._depth - self._changed_at < limits["settled"]
        has_enough = nodes >= limits["enough"] and not is_close
        self._is_done = self._depth >= limits["depth"] or has_enough
        self._is_done = self._is_done or self._is_proved()
        if self._is_done and limits["width"] == 1 and self._is_lost_later():
            self._scored = [(found[0].score, self._line(self._best_looking))]
        for move in self._moves:
            if move.depth < self._depth:
                found.append(move)
        self._moves, self._found, self._tried = found, [], 0

    def _is_proved(self) -> bool:
        """Whether a deeper search could change nothing that was asked for."""
        for move in self._found[: self._limits["width"]]:
            size = abs(move.score)
            if size < DECIDED or (size > ENDED and WIN - size > self._depth):
                return False
        return self._depth >= 2

    def _is_lost_later(self) -> bool:
        """Whether every move leads to a lost ending. The best-looking then makes most trouble."""
        endings = self._search.endings
        if endings is None or endings.covers(self._search.position.now):
            return False
        return -ENDED < self._found[0].score < -DECIDED

    def _make_all_but_last(self, move: RootMove) -> int:
        for index in range(len(move.steps) - 1):
            self._search.position.make(move.steps[index])
        return move.steps[len(move.steps) - 1]

    def _unmake(self, steps: int) -> None:
        for _ in range(steps):
            self._search.position.unmake()

    def _line(self, move: RootMove) -> list[list[int]]:
        search, position = self._search, self._search.position
        line: list[list[int]] = []
        steps: list[int] = []
        made, step = 0, move.steps[0]
        while step != NO_STEP:
            position.make(step)
            made += 1
            if step != STOP:
                steps.append(step)
            if not position.in_chain():
                line.append(steps)
                steps = []
                if len(line) == _LONGEST_LINE or position.result() != PLAYS_ON:
                    break
            step = move.steps[made] if made < len(move.steps) else search.best_known_step()
        self._unmake(made)
        return line
