"""The root of the search: deepens step by step, and scores the moves that come near the best."""

from yote.ai import knowledge
from yote.ai.chains import PROMISE
from yote.ai.endings import MOST_PIECES
from yote.ai.scores import DECIDED, ENDED, INFINITE, WIN
from yote.ai.tree import CALL_STATIC, MOST_PLIES, Tree
from yote.game import Game
from yote.move import Move
from yote.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from yote.ai.needs import Sight

UNLIMITED = 0x3FFFFFFF
_LONGEST_LINE = 8


class StaleSearch(RuntimeError):
    """A search was used after its Tree had been given to another."""


def _with_step(turn: Turn, code: int) -> Turn:
    """The turn after a step of the search's, if the rules allow that step. Else it stops."""
    for choice in [] if turn.stage == "whole" else turn.choices():
        if len(choice.steps) > len(turn.steps) and choice.steps[-1].code == code:
            return choice
    return turn.stop()


class Search:
    """A search of a game's position, which `advance` carries on in slices.

    `scored` holds (score, move), best first: the `width` best moves and all within `spread` of
    the best. It is never empty, and it does not depend on where the search paused. The moves are
    `choices`, by default every first step; one that can go on is finished as is found best.

    It works in `tree`, or in a new one. Once another search is given that tree, `scored` and
    `depth` stay as they were, and `advance`, `line` and `nodes` raise StaleSearch. Unless it
    starts `afresh`, it uses what the last search there found, which must be of the same game.

    It is cut off at `nodes`, and begins no new depth after `enough`.
    """

    def __init__(
        self,
        game: Game,
        nodes: int = UNLIMITED,
        depth: int = MOST_PLIES,
        width: int = 1,
        spread: int = 0,
        contempt: int = 0,
        sight: "Sight" = "plain",
        endings: bool = True,
        choices: "list[Turn] | None" = None,
        tree: "Tree | None" = None,
        shuns_repeats: bool = True,
        enough: int = UNLIMITED,
        afresh: bool = True,
    ) -> None:
        self._enough = enough
        self._game, self._budget, self._width, self._spread = game, nodes, width, spread
        self._tree = tree = tree or Tree()
        tree.reset(game, contempt, sight, shuns_repeats, afresh)
        self._number = tree.searches
        tree.endings = knowledge.endings_for(game) if endings else None
        self._choices = choices = choices or Turn(game.rules, game.position).choices()
        self._moves = [choice.move for choice in choices]
        self._children = [tree.arguments(game.position.after(move)) for move in self._moves]
        order = sorted(
            (child[CALL_STATIC] - PROMISE * (choices[index].stage == "going-on"), index)
            for index, child in enumerate(self._children)
        )
        self._order = [index for _, index in order]
        self.scored = [(-order[0][0], self._finished_at_a_glance(choices[order[0][1]]))]
        self._lines: dict[Move, list[Move]] = {}
        self.depth = 0  # the last one finished
        self.course: list[tuple[int, int]] = []  # after each depth: the nodes, and the best score
        self.done = False
        self._pause_at, self._limit = 0, UNLIMITED
        self._found: list[tuple[int, int, int]] = []  # minus the score, the turn tried, the move
        self._steps = self._deepen(min(depth, MOST_PLIES))

    @property
    def nodes(self) -> int:
        self._check_tree()
        return self._tree.nodes

    def advance(self, nodes: int = UNLIMITED) -> bool:
        """Searches about so many more nodes. True once the search is over."""
        self._check_tree()
        if not self.done:
            self._pause_at = self.nodes + min(nodes, UNLIMITED - self.nodes)
            self.done = next(self._steps)
        return self.done

    def line(self, move: Move, length: int = _LONGEST_LINE) -> list[Move]:
        """The play that the search expects, starting with one of the root's moves."""
        self._check_tree()
        return (self._lines.get(move) or self._line_in_table(move))[:length]

    def _check_tree(self) -> None:
        if self._tree.searches != self._number:
            raise StaleSearch("This search's Tree has since been given to another search.")

    def _line_in_table(self, move: Move) -> list[Move]:
        game = self._game.until(len(self._game.moves))
        line: list[Move] = []
        while move.steps and len(line) < _LONGEST_LINE:
            line.append(move)
            game.play(move)
            if game.outcome:
                break
            turn = Turn(game.rules, game.position)
            move = self._finished_at_a_glance(
                _with_step(turn, self._tree.best_reply(game.position))
            )
        return line

    def _deepen(self, last_depth: int) -> "Generator[bool, int | None, None]":
        best_looking = self.scored[0][1]
        for depth in range(1, last_depth + 1):
            found: list[tuple[int, int, int]] = []
            self._found = found
            self._limit = UNLIMITED if depth == 1 else self._budget  # depth 1 always finishes
            for turn, index in enumerate(self._order):
                floor = self._floor(found)
                ceiling = INFINITE if floor == -INFINITE else floor + 1
                late = ceiling != INFINITE and depth > 3
                reduction = (turn >= 3) + (turn >= 8) if late else 0
                while True:
                    score, move = yield from self._try(index, depth - 1 - reduction, floor, ceiling)
                    if score <= floor or ceiling == INFINITE:
                        break
                    if reduction:
                        reduction = 0
                    else:
                        ceiling = INFINITE
                if score > floor:
                    self._moves[index] = move
                    found.append((-score, turn, index))
                    found.sort()
                    if self._width > 1 and depth > 3:  # before the next move overwrites it
                        self._lines[move] = self._line_in_table(move)
            self._keep(found)
            self.depth = depth
            self.course.append((self.nodes, self.scored[0][0]))
            if self._is_settled() or self.nodes >= self._enough:
                break
        # Every move loses a solved ending that is still some way off: make the opponent prove it.
        if -ENDED < self.scored[0][0] < -DECIDED and self._width == 1 and self._is_far():
            self.scored = [(self.scored[0][0], best_looking)]
        yield True

    def _try(
        self, index: int, depth: int, floor: int, ceiling: int
    ) -> "Generator[bool, int | None, tuple[int, Move]]":
        """A choice's score, and the whole move that it has been made into."""
        choice, child = self._choices[index], self._children[index]
        if choice.stage == "whole":
            return (yield from self._score(child, depth, floor, ceiling)), self._moves[index]
        other, own, theirs, mine = child[:4]
        score, codes = yield from self._tree.chains.search(
            choice.steps[-1].target, own, other, mine, theirs, depth, floor, ceiling, self._finish
        )
        for code in codes:
            choice = _with_step(choice, code)
        return score, choice.move

    def _finish(
        self, own: int, other: int, mine: int, theirs: int, static: int, depth: int, floor: int,
        ceiling: int,
    ) -> "Generator[bool, int | None, int]":  # fmt: skip
        return self._score([own, other, mine, theirs, 0, static], depth, floor, ceiling)

    def _score(
        self, child: list[int], depth: int, floor: int, ceiling: int
    ) -> "Generator[bool, int | None, int]":
        tree = self._tree
        tree.begin(child, depth, -ceiling, -floor)
        reply = tree.run(min(self._pause_at, self._limit))
        while reply is None:
            if tree.nodes >= self._limit:
                self._keep_unfinished(self._found)
            yield tree.nodes >= self._limit
            reply = tree.run(min(self._pause_at, self._limit))
        return -reply

    def _finished_at_a_glance(self, turn: Turn) -> Move:
        """Counts no nodes, so that looking at a line does not change the search."""
        tree = self._tree
        nodes = tree.nodes
        while turn.stage == "going-on":
            own, other, mine, theirs = tree.arguments(turn.position)[:4]
            code = tree.chains.best_looking(turn.steps[-1].target, own, other, mine, theirs)
            turn = _with_step(turn, code)
        tree.nodes = nodes
        return turn.move

    def _is_far(self) -> bool:
        position = self._game.position
        return position.total(0) + position.total(1) > MOST_PIECES

    def _floor(self, found: list[tuple[int, int, int]]) -> int:
        """The score that a move must beat to matter."""
        if len(found) < self._width:
            return -INFINITE
        near = -found[0][0] - self._spread if abs(found[0][0]) < DECIDED else -found[0][0]
        return min(-found[self._width - 1][0], near)

    def _keep(self, found: list[tuple[int, int, int]]) -> None:
        floor = self._floor(found)
        self.scored = [(-loss, self._moves[index]) for loss, _, index in found if -loss >= floor]
        ahead = [index for _, _, index in found]
        self._order = ahead + [index for index in self._order if index not in ahead]

    def _keep_unfinished(self, found: list[tuple[int, int, int]]) -> None:
        """A cut-off depth tried the last best move first, so its own best is at least as good."""
        if found and self._width == 1 and not self._spread:
            self._keep(found)

    def _is_settled(self) -> bool:
        """Whether deeper search could change nothing that is asked for."""
        for score, _ in self.scored[: self._width]:
            if abs(score) < DECIDED:
                return False
            if abs(score) > ENDED and WIN - abs(score) > self.depth:
                return False
        return self.depth >= 2
