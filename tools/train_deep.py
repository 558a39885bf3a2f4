"""Learns a game's deep evaluation from self-play: `python -m tools.train_deep GAME`.

Each round plays games on the present weights, with a search that deepens as the run goes on, then
learns from a sample of the latest third of all positions. The run leaves checkpoints in `.cache`.
Started again, it goes on from the last one, and gives the same file as if it had never stopped.
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import trange

from tools.compiled import DATA, Array, jit
from tools.deep_features import FEATURES, LINE_FEATURES, features, joined, material, mirrored, value
from tools.selfplay import play_round, seed_play, setting_for
from tools.squeeze import compressed, squeezed
from yote.ai import knowledge
from yote.ai import patterns as p
from yote.ai.deep import layout as d
from yote.rules import GAME_NAMES, rules_for
from yote.rules.common import Rules

ROUND = 100_000  # positions
ROUNDS = {"yote": 500, "wali": 420}
_BLOCK_BYTES = {"yote": 92_000, "wali": 117_000}  # of the compressed file
_DEPTHS = ((0.15, 2), (0.72, 3), (1.0, 4))  # until this share of the run, this depth
_REPLAYS = 6  # how often a position is learned from, on average
_NOISE = 0.25
_FIRST_RATE, _LAST_RATE = 0.004, 0.0001
_BLOCK_RATE = 3  # each block is met more rarely than a line, so it learns faster
_MOST = 126 / 128  # what a byte holds, in the finer game's unit
_REACH = 3.0  # a lane's sum is pushed back from beyond this, to keep well within its bits
_CHECKPOINTS = Path(__file__).parent.parent / ".cache" / "training"
_BETWEEN_CHECKPOINTS = 20  # rounds


@jit
def _learn(
    options: int, weights: Array, uses: Array, sources: Array, lessons: Array,
    rates: tuple[float, float],
) -> None:  # fmt: skip
    """A lesson is a position and its value in millionths. The second rate is the blocks'."""
    found = np.zeros(FEATURES, np.uint32)
    for row in range(len(lessons)):
        at = (lessons[row, 0] + 0, lessons[row, 1] + 0, lessons[row, 2] + 0, lessons[row, 3] + 0)
        sign, plain, good, bad = features(options, found, at), 0.0, 0.0, 0.0
        for feature in range(FEATURES):
            found[feature] = index = sources[found[feature]]
            plain += weights[index, 0]
            good += weights[index, 1]
            bad += weights[index, 2]
        score = sign * (plain + max(good, 0.0) - max(bad, 0.0)) + material(at)
        error = sign * (lessons[row, 4] / 1e6 - np.tanh(score))
        pulls = (
            error + min(_REACH, max(-_REACH, plain)) - plain,
            error * (good > 0) + min(_REACH, max(-_REACH, good)) - good,
            -error * (bad > 0) + min(_REACH, max(-_REACH, bad)) - bad,
        )
        for feature in range(FEATURES):
            index, step = found[feature], rates[0] if feature < LINE_FEATURES else rates[1]
            uses[index] += 1
            for lane in range(d.LANES):
                moved = weights[index, lane] + step * pulls[lane]
                weights[index, lane] = min(_MOST, max(-_MOST, moved))


class Run:
    """All that a checkpoint holds."""

    def __init__(self, rules: Rules, rounds: int, seed: int, size: int = ROUND) -> None:
        self._rules, self.rounds, self._seed, self._size = rules, rounds, seed, size
        self._sources = mirrored().astype(np.uint32)
        self.done = 0
        self._weights = np.zeros((d.SIZE, d.LANES), np.float32)
        # Lanes that began alike would stay alike.
        lines = np.random.default_rng(seed).uniform(-0.02, 0.02, (d.BLOCKS_AT, d.LANES - 1))
        self._weights[: d.BLOCKS_AT, 1:] = lines
        self._uses = np.zeros(d.SIZE)  # how often each entry was met, of late
        self._lessons = np.zeros((rounds // 3 + 1, size, 5), np.int32)  # the latest rounds'

    def play_and_learn(self) -> None:
        dice, share = np.random.default_rng([self._seed, self.done]), self.done / self.rounds
        seed_play(int(dice.integers(2**31)))
        depth = next(depth for until, depth in _DEPTHS if share < until)
        setting = setting_for(self._rules, joined(self._weights[self._sources]), value)
        positions, targets = play_round(setting, self._size, depth, _NOISE, True)
        lessons, kept = np.column_stack([positions, np.rint(targets * 1e6)]), len(self._lessons)
        self._lessons[self.done % kept] = lessons[: self._size]
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** share**2
        self._uses *= 0.98
        self.done += 1
        self._learn(self._weights, self._uses, dice, (rate, rate * _BLOCK_RATE))

    def packed(self, block_bytes: int) -> bytes:
        """The file. The blocks are rounded first, and the lines then learn to make up for it."""
        weights, uses = self._weights.copy(), self._uses.copy()
        scale = p.UNIT * 4 / d.quarters(knowledge.options_of(self._rules))
        blocks, met = weights[d.BLOCKS_AT :].T * scale, uses[d.BLOCKS_AT :]
        # The second and third lanes count only while their sums are positive.
        rounded = squeezed(blocks.ravel(), np.concatenate([met, met / 2, met / 2]), block_bytes)
        weights[d.BLOCKS_AT :] = rounded.reshape(blocks.shape).T / scale
        dice = np.random.default_rng(self._seed)
        for rate in np.geomspace(_FIRST_RATE / 4, _LAST_RATE / 2, 12):
            self._learn(weights, uses, dice, (rate, 0.0))
        weights[uses == 0] = 0
        return compressed(np.rint(weights.T.ravel() * scale))

    def _learn(
        self, weights: Array, uses: Array, dice: np.random.Generator, rates: tuple[float, float]
    ) -> None:
        last, count = self.done - 1, _REPLAYS * self._size
        rounds = (last - dice.integers(last // 3 + 1, size=count)) % len(self._lessons)
        sample = self._lessons[rounds, dice.integers(self._size, size=count)]
        _learn(knowledge.options_of(self._rules), weights, uses, self._sources, sample, rates)

    def save(self, path: Path) -> None:
        """The last checkpoint stays until this one is whole."""
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_suffix(".part.npz")
        np.savez(
            part, done=self.done, weights=self._weights, uses=self._uses, lessons=self._lessons
        )
        part.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path) as kept:
            self.done, self._weights = int(kept["done"]), kept["weights"]
            self._uses, self._lessons = kept["uses"], kept["lessons"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--rounds", type=int, help="as for the shipped weights, unless given")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--into", type=Path, default=DATA)
    args = parser.parse_args()
    run = Run(rules_for(args.game), args.rounds or ROUNDS[args.game], args.seed)
    checkpoint = _CHECKPOINTS / f"{args.game}-{run.rounds}-{args.seed}.npz"
    if checkpoint.exists():
        run.resume(checkpoint)
    for _ in trange(run.done, run.rounds, initial=run.done, total=run.rounds, mininterval=10):
        run.play_and_learn()
        if run.done % _BETWEEN_CHECKPOINTS == 0 or run.done == run.rounds:
            run.save(checkpoint)
    (args.into / f"{args.game}-deep-weights.bin").write_bytes(run.packed(_BLOCK_BYTES[args.game]))


if __name__ == "__main__":
    main()
