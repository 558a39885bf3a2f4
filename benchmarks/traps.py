"""What setting traps gains against level 6 in Yoté: `python -m benchmarks.traps`.

Level 8 wins every such game either way, so the gain is in how soon level 6 goes wrong.
"""

import argparse
import statistics
from multiprocessing import Pool

from benchmarks.players import random_opening
from yote.ai import levels
from yote.cli.node_host import shared_host


def _play(job: tuple[int, int, int]) -> tuple[bool, int, int]:
    """Whether level 8 won, the plies until the first capture, and the plies in all."""
    traps, nodes, seed = job
    levels.TRAPS["yote"], side = traps, seed % 2
    game = random_opening("yote", [], seed // 2)
    while not game.outcome:
        level = 8 if game.position.turn == side else 6
        game.play(levels.choose_move(shared_host(), game, level, seed, nodes))
    captures = [ply for ply, move in enumerate(game.moves, 1) if move.taken] + [len(game.moves)]
    return game.outcome.winner == side, captures[0], len(game.moves)


def _mean(values: tuple[int, ...]) -> str:
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ± {error:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--nodes", type=int, default=140_000, help="level 8's most, for a move")
    args = parser.parse_args()
    for traps in (0, levels.TRAPS["yote"]):
        with Pool() as pool:
            jobs = [(traps, args.nodes, seed) for seed in range(args.games)]
            wins, first, length = zip(*pool.map(_play, jobs))
        print(f"{'with' if traps else 'without'} traps: {sum(wins)} wins in {args.games};", end=" ")
        print(f"first capture at ply {_mean(first)}; {_mean(length)} plies a game")


if __name__ == "__main__":
    main()
