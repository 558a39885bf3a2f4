"""Works out what the Lion has learned, for the page: `python -m tools.findings PART [GAME ...]`.

Each part rewrites its share of web/data/findings.json.
"""

import argparse
import json
import statistics
from multiprocessing import Pool
from pathlib import Path

from yote.ai.chances import chances
from yote.ai.levels import choose_move
from yote.ai.needs import TOP_LEVEL
from yote.ai.search import Search
from yote.board import SIDES, SQUARES
from yote.cli.node_host import shared_host
from yote.game import Game
from yote.rules import GAME_NAMES

_FILE = Path(__file__).parent.parent / "web/data/findings.json"
_NODES = 3_000_000  # for each first move
_GAMES = 100
_QUICK = 140_000  # nodes a move in those games: a tenth of the top level's own


def _first_move(job: tuple[str, int]) -> int:
    """Sticks' chances. Scores swing from one depth to the next, so the last two count alike."""
    game = Game(job[0])
    game.play(next(move for move in game.legal_moves() if move.target == job[1]))
    search = Search(shared_host(), game, _NODES).finish()
    return 100 - chances(game, round(statistics.mean(score for _, score in search.iterations[-2:])))


def first_moves(name: str) -> dict[str, object]:
    grid = Game(name).rules.grid
    twins = [min(grid.mirror_square(at, mirror) for mirror in range(4)) for at in range(SQUARES)]
    distinct = sorted(set(twins))
    with Pool() as pool:
        found = dict(zip(distinct, pool.map(_first_move, [(name, at) for at in distinct], 1)))
    return {"nodes": _NODES, "chances": [found[twin] for twin in twins]}


def _winner(job: tuple[str, int]) -> "int | None":
    game = Game(job[0])
    while not game.outcome:
        game.play(choose_move(shared_host(), game, TOP_LEVEL, job[1], _QUICK))
    return game.outcome.winner


def favoured(sticks: int, pebbles: int) -> str:
    """The side with more wins than chance would give it 19 times in 20, or else ""."""
    is_clear = abs(sticks - pebbles) > 1.96 * (sticks + pebbles) ** 0.5
    return SIDES[pebbles > sticks] if is_clear else ""


def strong_play(name: str) -> dict[str, object]:
    with Pool() as pool:
        winners = pool.map(_winner, [(name, seed) for seed in range(_GAMES)], 1)
    sticks, draws, pebbles = (winners.count(it) for it in (0, None, 1))
    return {"results": [sticks, draws, pebbles], "favoured": favoured(sticks, pebbles)}


def endings(name: str) -> list[list[int]]:
    from tools.count_endings import counted  # it needs numba

    return counted(name)


def main() -> None:
    parts = {"first-moves": first_moves, "strong-play": strong_play, "endings": endings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=list(parts))
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES))
    args = parser.parse_args()
    for name in args.names:
        found = parts[args.part](name)
        print(name, found, flush=True)
        known = json.loads(_FILE.read_text())
        known.setdefault(name, {})[args.part] = found
        _FILE.write_text(json.dumps(known, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
