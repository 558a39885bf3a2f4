"""Fits the levels' ratings from matches between them: `python -m tools.fit_ratings`.

Each level plays the two below it. The top level plays only one, since its games are slow. The
ratings are the likeliest on Elo's curve, with level 1 at 400. Each pairing gets one more game, a
draw, so that a clean sweep is a finite gap.
"""

import argparse
import json
import math
from multiprocessing import Pool
from pathlib import Path

from yote.ai.levels import choose_move
from yote.ai.needs import LADDER, TOP_LEVEL
from yote.cli.node_host import shared_host
from yote.game import Game
from yote.rules import GAME_NAMES

_FIRST = 400


def _play(job: tuple[str, int, int, int]) -> float:
    """The stronger level's score. It moves first in every other game."""
    name, weaker, stronger, seed = job
    game, side = Game(name), seed % 2
    while not game.outcome:
        turn = game.position.turn
        game.play(choose_move(shared_host(), game, stronger if turn == side else weaker, seed))
    return 0.5 if game.outcome.winner is None else float(game.outcome.winner == side)


def fitted(results: dict[tuple[int, int], tuple[float, int]]) -> list[int]:
    """From each pairing of a weaker and a stronger level: the stronger's points, and the games."""
    strengths = [1.0] * (1 + max(stronger for _, stronger in results))
    for _ in range(20_000):
        for level in range(1, len(strengths)):
            points = weight = 0.0
            for (weaker, stronger), (won, games) in results.items():
                if level in (weaker, stronger):
                    points += 0.5 + (won if level == stronger else games - won)
                    weight += (games + 1) / (strengths[weaker] + strengths[stronger])
            strengths[level] = points / weight
    return [_FIRST + 10 * round(40 * math.log10(it / strengths[1])) for it in strengths[1:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=200, help="a pairing; a fifth at the top level"
    )
    count, scales = parser.parse_args().games, {}
    with Pool() as pool:
        for name in GAME_NAMES:
            results = {}
            for rung, stronger in enumerate(LADDER):
                for weaker in LADDER[:rung][-1 if stronger == TOP_LEVEL else -2 :]:
                    games = count // 5 if stronger == TOP_LEVEL else count
                    jobs = [(name, weaker, stronger, seed) for seed in range(games)]
                    results[weaker, stronger] = (sum(pool.map(_play, jobs)), games)
                    print(name, stronger, "against", weaker, results[weaker, stronger], flush=True)
            scales[name] = fitted(results)
    print(scales)
    (Path(__file__).parent.parent / "web/data/ratings.json").write_text(json.dumps(scales) + "\n")


if __name__ == "__main__":
    main()
