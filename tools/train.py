"""Learns a game's evaluation from self-play: `python -m tools.train GAME`.

Each round plays games with a short search on the present weights, then moves the weights
towards the λ-returns of the search's values. The same seed gives the same file.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
from tqdm import trange

from tools.compiled import DATA, jit
from tools.features import FEATURES, MIRRORED, features, value
from tools.selfplay import play_round
from yote.ai import patterns as p

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tools.compiled import Array

ROUND = 100_000  # positions
ROUNDS = {"yote": 600, "wali": 180}
FIRST_RATE, LAST_RATE = 0.004, 0.0003
BLOCK_STEP = 2  # block weights are rounded to this, which saves a third of the download
_LIMIT = 126 / p.UNIT


@jit
def _learn(wali: bool, weights: "Array", positions: "Array", targets: "Array", rate: float) -> None:
    found = np.zeros(FEATURES, np.int64)
    for row in np.random.permutation(len(targets)):
        own, other, mine, theirs = positions[row]
        error = targets[row] - np.tanh(value(wali, weights, found, own, other, mine, theirs))
        features(wali, found, own, other, mine, theirs)
        for index in found:
            step = rate * error * (3 if index >= p.BLOCKS_AT else 1)
            weights[index] = min(_LIMIT, max(-_LIMIT, weights[index] + step))


@jit
def _seed(seed: int) -> None:
    np.random.seed(seed)


def train(wali: bool, rounds: int, seed: int) -> "Array":
    _seed(seed)
    weights = np.zeros(p.SIZE, np.float32)
    for done in trange(rounds, unit="round", mininterval=5):
        positions, targets = play_round(wali, weights, ROUND, 2 if done < rounds * 2 // 3 else 3)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (done / rounds)
        _learn(wali, weights, positions, targets, rate)
    return weights


def pack(weights: "Array") -> bytes:
    scaled = weights[MIRRORED] * p.UNIT
    blocks = scaled[p.BLOCKS_AT :] / BLOCK_STEP
    # Rounding leans towards zero: rare blocks hold mostly noise, and zeros compress well.
    scaled[p.BLOCKS_AT :] = np.sign(blocks) * np.floor(np.abs(blocks) + 0.35) * BLOCK_STEP
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    return packer.compress((np.rint(scaled) + p.ZERO).astype(np.uint8).tobytes()) + packer.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["yote", "wali"])
    parser.add_argument("--rounds", type=int, help="as for the shipped weights, unless given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=DATA)
    args = parser.parse_args()
    weights = train(args.game == "wali", args.rounds or ROUNDS[args.game], args.seed)
    (args.into / f"{args.game}-weights.bin").write_bytes(pack(weights))


if __name__ == "__main__":
    main()
