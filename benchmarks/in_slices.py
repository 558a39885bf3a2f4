"""The search beside a plain alpha-beta over the public `Game`. Runs on both interpreters."""

import json
import time

from yote import Game
from yote.ai.search import Search
from yote.ai.tree import Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

# A game, a position, and the depths at which the two searches are compared.
POSITIONS = (
    ("yote", "2x2x/1o2o1/2x3/3x2/o1x2o o 7 7", (4, 6)),
    ("yote", "ox1x1o/x1o2x/1o2o1/x2x2/o1x1ox x 2 2", (4, 6)),
    ("wali", "o2x2/1xo2o/x2ox1/1o1x2/x3o1 x 6 6", (6,)),
    ("wali", "1o1xxx/4o1/1xooox/3xoo/o1x3 o 0 0", (6,)),
)
_WON = 1000
PATIENCE = 30_000  # milliseconds, after which the plain search is stopped


def _milliseconds() -> float:
    return float(getattr(time, "ticks_ms", lambda: time.time() * 1000)())


def _plain(
    game: Game, depth: int, alpha: int, beta: int, nodes: list[int]
) -> "Generator[None, None, int]":
    nodes[0] += 1
    if nodes[0] % 100 == 0:
        yield None
    position = game.position
    if game.outcome:
        return 0 if game.outcome.winner is None else -_WON
    if not depth:
        return position.total(position.turn) - position.total(1 - position.turn)
    for move in game.legal_moves():
        game.play(move)
        score = yield from _plain(game, depth - 1, -beta, -alpha, nodes)
        game.undo()
        alpha = max(alpha, -score)
        if alpha >= beta:
            break
    return alpha


def _ours(game: Game, depth: int, tree: Tree) -> "Generator[None, None, tuple[int, float]]":
    started, search = _milliseconds(), Search(game, depth=depth, tree=tree)
    while not search.advance(2000):
        yield None
    return search.nodes, max(1, _milliseconds() - started)


def _time_plain(game: Game, depth: int) -> "Generator[None, None, tuple[int, float]]":
    started, nodes = _milliseconds(), [0]
    for _ in _plain(game, depth, -_WON, _WON, nodes):
        if _milliseconds() - started > PATIENCE:
            break
        yield None
    return nodes[0], _milliseconds() - started


def measure() -> "Iterator[str | None]":
    """Yields None between slices, and a line of JSON for each position and depth."""
    tree = Tree()
    for name, position, depths in POSITIONS:
        for depth in depths:
            game = Game(name, position=position)
            yield from _ours(game, 6, tree)  # builds the tables and warms the interpreter up
            ours = yield from _ours(game, depth, tree)
            plain = yield from _time_plain(game, depth)
            yield json.dumps([name, depth, ours, plain])
