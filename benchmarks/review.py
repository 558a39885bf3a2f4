"""The review beside a much larger search: `python -m benchmarks.review [GAME ...]`.

The games are between levels 4 and 5. The larger search is the same judge with 30 times the nodes.
Its findings are kept in `.cache`, under a checksum of the judge's code and data.
"""

import argparse
import json
import zlib
from multiprocessing import Pool
from pathlib import Path

from yote import datafiles
from yote.ai import judge
from yote.ai.levels import choose_move
from yote.ai.needs import weights_for
from yote.cli.node_host import shared_host
from yote.cli.review import finished, review_of
from yote.game import Game
from yote.records.record import Record
from yote.rules import GAME_NAMES
from yote.teaching.marks import LEAST_MARKED, mark_of

_SCALE = 30
_LEVELS = ((4, 5), (5, 4), (4, 4), (5, 5))
_FIRST_SEED = 5000  # tune on other seeds than these
_CACHE = Path(__file__).parent.parent / ".cache" / "review"


def sample_game(name: str, seed: int) -> Game:
    game = Game(name)
    while not game.outcome:
        game.play(choose_move(shared_host(), game, _LEVELS[seed % 4][game.position.turn], seed))
    return game


def _larger_search(game: Game) -> list[list[int]]:
    """Each move's loss, and the nodes that it took."""
    data = datafiles.load(weights_for(game.rules)) + datafiles.load("chances.bin")
    data += Path(judge.__file__).read_bytes() + str(game.moves).encode()
    kept = _CACHE / f"{game.rules.name}-{zlib.crc32(data):08x}.json"
    if not kept.exists():
        verdicts = [
            finished(judge.judge(shared_host(), game.until(ply), str(move), scale=_SCALE))
            for ply, move in enumerate(game.moves)
        ]
        _CACHE.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps([[it["loss"], it["nodes"]] for it in verdicts]))
    return list(json.loads(kept.read_text()))


def _compare(job: tuple[str, int]) -> list[tuple[int, int, str, int, int]]:
    """Each move's loss here and there, its reason's idea, and its nodes here and there."""
    game = sample_game(*job)
    verdicts = review_of(shared_host(), Record(game)).verdicts
    return [
        (it["loss"], loss, it["reason"]["idea"] if "reason" in it else "", it["nodes"], nodes)
        for it, (loss, nodes) in zip(verdicts, _larger_search(game))
    ]


def _share(found: list[bool]) -> str:
    return f"{sum(found) / max(1, len(found)):.1%} ({sum(found)} of {len(found)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    for name in args.names:
        jobs = [(name, _FIRST_SEED + number) for number in range(args.games)]
        with Pool(args.workers) as pool:
            moves = [move for game in pool.map(_compare, jobs, 1) for move in game]
        losses, larger, ideas, nodes, larger_nodes = zip(*moves)
        pairs, times = list(zip(losses, larger)), sum(larger_nodes) / sum(nodes)
        print(f"{name}: {len(moves)} moves, against a search {times:.0f} times larger")
        upheld = [
            it >= LEAST_MARKED for here, it in pairs if mark_of(here) in ("mistake", "blunder")
        ]
        print("  mistakes or worse that it upholds:", _share(upheld))
        found = [here >= LEAST_MARKED for here, it in pairs if mark_of(it) == "blunder"]
        print("  its blunders that are marked:", _share(found))
        print("  marks with a specific reason:", _share([it != "deep" for it in ideas if it]))


if __name__ == "__main__":
    main()
