"""Which rules of thumb predict results in strong play: `python -m benchmarks.ideas GAME`.

From each game it takes one move at random to which an idea applies. It splits those moves in two by
the idea's number, as evenly as it can, and compares how their players scored.
"""

import argparse
import random
import statistics

from tools.ideas import IDEAS, Idea
from tools.strong_games import strong_games
from yote.game import Game
from yote.rules import GAME_NAMES


def _score(game: Game, side: int) -> float:
    winner = game.outcome and game.outcome.winner
    return 0.5 if winner is None else float(winner == side)


def _first_captures(games: list[Game]) -> list[tuple[int, float]]:
    """Whether Sticks captured first, and their score."""
    firsts = [next((ply for ply, it in enumerate(game.moves) if it.taken), None) for game in games]
    return [(1 - ply % 2, _score(it, 0)) for it, ply in zip(games, firsts) if ply is not None]


def _samples(games: list[Game], idea: Idea) -> list[tuple[int, float]]:
    """Each is a move's number by the idea, and its player's score."""
    dice, found = random.Random(1), []
    for game in games:
        rules, positions = game.rules, game.positions
        plies = [
            ply
            for ply, move in enumerate(game.moves)
            if idea.applies(rules, positions[ply]) and idea.concerns(move)
        ]
        if plies:
            ply = dice.choice(plies)
            score = _score(game, positions[ply].turn)
            found.append((idea.value(rules, positions[ply + 1]), score))
    return found


def compared(samples: list[tuple[int, float]]) -> str:
    values = sorted({value for value, _ in samples})[1:]
    cut = min(values, key=lambda it: abs(2 * sum(v >= it for v, _ in samples) - len(samples)))
    more, less = ([score for value, score in samples if (value >= cut) == it] for it in (1, 0))
    error = 1.96 * sum(statistics.variance(it) / len(it) for it in (more, less)) ** 0.5
    high, low = statistics.mean(more), statistics.mean(less)
    return (
        f"{high:.0%} with more ({len(more)} games), {low:.0%} with less ({len(less)}): "
        f"{100 * (high - low):+.0f} ± {100 * error:.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    games = list(strong_games(args.game, args.games))
    print("first:", compared(_first_captures(games)))
    for name, idea in IDEAS[args.game].items():
        print(f"{name}: {compared(_samples(games, idea))}", flush=True)


if __name__ == "__main__":
    main()
