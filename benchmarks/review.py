"""The review beside a much larger search: `python -m benchmarks.review [GAME ...]`.

The games are between levels 4 and 5. The review may spend 7 million nodes on a game of 60
plies, and the larger search gets 30 times that share for every move. Its findings are kept in
`.cache`, under the checksum of the data that it searches with.
"""

import argparse
import json
import statistics
import zlib
from multiprocessing import Pool
from pathlib import Path

from yote import datafiles
from yote.ai.levels import choose_move
from yote.ai.needs import weights_for
from yote.ai.reviewing import review_of
from yote.ai.weighing import Weighing
from yote.cli.node_host import shared_host
from yote.game import Game
from yote.rules import GAME_NAMES
from yote.teaching.judge import MARKS, SURE

_TOP_NODES = 350_000  # the unit of a review's cost
_LARGER = 30 * 20 * _TOP_NODES // 60  # nodes a move, about three fifths of them to find the best
_LEVELS = ((4, 5), (5, 4), (4, 4), (5, 5))
_CACHE = Path(__file__).parent.parent / ".cache" / "review"
_LEAST = dict(MARKS)


def _larger_search(game: Game, seed: int) -> list[list[int]]:
    """Each move's loss, and the nodes that it took."""
    name = game.rules.name
    curves = json.dumps(json.loads(datafiles.load("chances.bin"))[name]).encode()
    weights = datafiles.load(weights_for(game.rules))
    data = zlib.crc32(weights + curves + str(game.moves).encode())
    kept = _CACHE / f"{name}-{seed}-{data:08x}.json"
    if not kept.exists():
        found = []
        for ply, move in enumerate(map(str, game.moves)):
            weighing = Weighing(
                shared_host(), game.until(ply),
                {"effort": SURE, "move": move, "width": 1, "begun": ""}, _LARGER * 3 // 5,
            )  # fmt: skip
            nodes = weighing.finish()
            found.append([weighing.verdict["moves"][move][0], nodes])
        _CACHE.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(found))
    losses: list[list[int]] = json.loads(kept.read_text())
    return losses


def _compare(job: tuple[str, int]) -> tuple[list[tuple[str, int]], int, int]:
    """Each move's mark and larger loss, then the nodes of the review and of the larger search."""
    name, seed = job
    game = Game(name)
    while not game.outcome:
        game.play(choose_move(shared_host(), game, _LEVELS[seed % 4][game.position.turn], seed))
    (review, nodes), larger = review_of(shared_host(), game), _larger_search(game, seed)
    return (
        [(mark, it[0]) for mark, it in zip(review.marks, larger)],
        nodes,
        sum(it[1] for it in larger),
    )


def _share(found: list[bool]) -> str:
    return f"{sum(found) / max(1, len(found)):.1%} ({sum(found)} of {len(found)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    for name in args.names:
        with Pool(args.workers) as pool:
            games = pool.map(_compare, [(name, seed) for seed in range(args.games)], 1)
        moves = [move for game in games for move in game[0]]
        costs = [game[1] / _TOP_NODES for game in games]
        upheld = [
            lost >= _LEAST["inaccuracy"] for mark, lost in moves if mark in ("mistake", "blunder")
        ]
        times = sum(game[2] for game in games) / sum(game[1] for game in games)
        print(f"{name}: {len(moves)} moves, against a search {times:.0f} times larger")
        print("  mistakes or worse that it upholds:", _share(upheld))
        found = [bool(mark) for mark, lost in moves if lost >= _LEAST["blunder"]]
        print("  its blunders that are marked:", _share(found))
        median = statistics.median(costs)
        print(f"  cost in units of {_TOP_NODES} nodes: median {median:.1f}, most {max(costs):.1f}")


if __name__ == "__main__":
    main()
