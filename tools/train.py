"""Learns the evaluation of a game or a variant from self-play: `python -m tools.train NAME`.

Each round plays games with a short search on the present weights, then moves the weights
towards the λ-returns of the search's values. A variant that is played on its game's board starts
from that game's weights. The same seed gives the same file.
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import trange

from tools.compiled import DATA, jit
from tools.features import FEATURES, mirrored, value
from tools.selfplay import play_round, seed_play, setting_for
from tools.squeeze import compressed
from yote import datafiles
from yote.ai import knowledge
from yote.ai import patterns as p
from yote.rules import rules_for, rules_of_variant
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tools.compiled import Array

ROUND = 100_000  # positions
ROUNDS = {"yote": 600, "wali": 180, "choko": 300, "chains": 200, "dara": 150}
FIRST_RATE, LAST_RATE = 0.004, 0.0003
BLOCK_STEP = 2  # block weights are rounded to this, which saves a third of the download
_NOISE = 0.4
_LIMIT = 126 / p.UNIT


@jit
def _learn(
    options: int, weights: "Array", positions: "Array", targets: "Array", rate: float
) -> None:
    found = np.zeros(FEATURES, np.int64)
    for row in np.random.permutation(len(targets)):
        own, other, mine, theirs = positions[row]
        error = targets[row] - np.tanh(value(options, weights, found, (own, other, mine, theirs)))
        for index in found:
            step = rate * error * (3 if index >= p.BLOCKS_AT else 1)
            weights[index] = min(_LIMIT, max(-_LIMIT, weights[index] + step))


def stored_weights(name: str) -> "Array":
    stored = np.frombuffer(datafiles.load(name + "-weights.bin"), np.uint8)
    return (stored.astype(np.float32) - p.ZERO) / p.UNIT


def train(rules: Rules, rounds: int, seed: int) -> "Array":
    seed_play(seed)
    inherits = rules.house_rules and rules.grid is rules_for(rules.name).grid
    weights = stored_weights(rules.name) if inherits else np.zeros(p.SIZE, np.float32)
    options = knowledge.options_of(rules)
    setting = setting_for(rules, weights, value)
    for done in trange(rounds, unit="round", mininterval=5):
        depth = 2 if done < rounds * 2 // 3 else 3
        positions, targets = play_round(setting, ROUND, depth, _NOISE, False)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (done / rounds)
        _learn(options, weights, positions, targets, rate)
    return weights[mirrored(options)]


def pack(weights: "Array") -> bytes:
    scaled = weights * p.UNIT
    blocks = scaled[p.BLOCKS_AT :] / BLOCK_STEP
    # Rounding leans towards zero: rare blocks hold mostly noise, and zeros compress well.
    scaled[p.BLOCKS_AT :] = np.sign(blocks) * np.floor(np.abs(blocks) + 0.35) * BLOCK_STEP
    return compressed(np.rint(scaled))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=list(ROUNDS))
    parser.add_argument("--rounds", type=int, help="as for the shipped weights, unless given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=DATA)
    args = parser.parse_args()
    weights = train(rules_of_variant(args.name), args.rounds or ROUNDS[args.name], args.seed)
    (args.into / f"{args.name}-weights.bin").write_bytes(pack(weights))


if __name__ == "__main__":
    main()
