"""How many won endings level 8 wins against depth 10: `python -m benchmarks.endings`.

Positions are drawn at random from those that the solver proves won for the stronger side, to
move, and that have no capture at once.
"""

import argparse
import random
from multiprocessing import Pool

from tqdm import tqdm

from benchmarks.players import compile_baseline, play_out
from tools.solve_endings import TABLES, solve
from yote.ai.kernel.endings import set_rank
from yote.ai.options import options_of
from yote.ai.scores import LOSS
from yote.game import Game
from yote.position import Position

ENDINGS = {"yote": ((2, 1), (3, 1), (4, 2)), "wali": ((3, 1), (3, 2))}


def _win(job: tuple[str, str]) -> bool:
    return play_out(Game(job[0], position=job[1]), ("level:8", "native:10"), 1) == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games, chance = parser.parse_args().games, random.Random(1)
    compile_baseline()
    for name, pairs in ENDINGS.items():
        tables = solve(options_of(Game(name).rules), tuple(dict.fromkeys(TABLES + pairs)))
        for own, other in pairs:
            jobs: list[tuple[str, str]] = []
            while len(jobs) < games:
                bits = [1 << square for square in chance.sample(range(30), own + other)]
                pieces = sum(bits[:own]), sum(bits[own:])
                if 1 < tables[own, other][set_rank(pieces[1]), set_rank(pieces[0])] < LOSS:
                    jobs.append((name, str(Position(pieces, (0, 0)))))
            with Pool() as pool:
                won = sum(tqdm(pool.imap(_win, jobs), total=games, mininterval=5))
            print(f"{name} {own} v {other}: won {won} of {games}", flush=True)


if __name__ == "__main__":
    main()
