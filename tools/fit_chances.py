"""Fits the curve from score to winning chances: `python -m tools.fit_chances [NAME ...]`.

Each game and way with weights of its own has a curve.

Level 7 plays itself, but for a few plies level 2 takes over, so that one side may get ahead.
After that, every fourth position is scored as the review scores it. Even games fit the curve;
odd games check it. PyPy can run this too.
"""

import argparse
import json
import math
import sys
import zlib
from multiprocessing import Pool
from pathlib import Path

from yote.ai.chances import REVIEW_NODES
from yote.ai.levels import LEVELS, choose_move
from yote.ai.scores import DECIDED
from yote.ai.search import Search
from yote.ai.tree import Tree
from yote.game import Game
from yote.rules import rules_of_way

Samples = list[tuple[int, float]]  # Sticks' score in a position, and their result


def _sample(job: tuple[str, int]) -> Samples:
    name, seed = job
    rules = rules_of_way(name)
    game, tree, scores = Game(rules.name, rules.house_rules), Tree(), []
    slips = range(6 + seed // 2 % 24, 10 + seed // 2 % 24)
    while not game.outcome:
        ply = len(game.moves)
        if ply >= slips.stop and (ply - slips.stop) % 4 == 0:
            search = Search(game, REVIEW_NODES, tree=tree)
            search.advance()
            scores.append(search.scored[0][0] * (1 - 2 * game.position.turn))
        game.play(choose_move(game, 2 if ply in slips else 7, seed, tree))
    result = 0.5 if game.outcome.winner is None else 1.0 - game.outcome.winner
    return [(score, result) for score in scores if abs(score) < DECIDED]


def _expected(score: int, scale: float) -> float:
    return 1 / (1 + math.exp(-score / scale))


def _report(samples: Samples, scale: float) -> None:
    gap = 0.0
    for band in range(5):
        inside = [s for s in samples if min(4, int(5 * _expected(s[0], scale))) == band]
        if not inside:
            continue
        said = sum(_expected(score, scale) for score, _ in inside) / len(inside)
        got = sum(result for _, result in inside) / len(inside)
        gap += abs(said - got) * len(inside) / len(samples)
        print(f"  said {said:.0%}, scored {got:.0%} ({len(inside)} positions)")
    print(f"  mean gap {100 * gap:.1f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("names", nargs="*", default=list(LEVELS))
    args, target = parser.parse_args(), Path(__file__).parent.parent / "yote/data/chances.bin"
    seeds, scales = range(args.games), json.loads(zlib.decompress(target.read_bytes()))
    for name in args.names:
        games: list[Samples] = []
        with Pool() as pool:
            for samples in pool.imap(_sample, [(name, seed) for seed in seeds]):
                games.append(samples)
                print(f"\r{name}: {len(games)}/{len(seeds)} games", end="", file=sys.stderr)
        fitting, checking = ([s for samples in games[half::2] for s in samples] for half in (0, 1))
        scales[name] = min(
            range(5, 200), key=lambda k: sum((_expected(s, k) - r) ** 2 for s, r in fitting)
        )
        print(f"\n{name}: scale {scales[name]}")
        _report(checking, scales[name])
    target.write_bytes(zlib.compress(json.dumps(scales).encode()))


if __name__ == "__main__":
    main()
