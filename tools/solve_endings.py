"""Solves the endings of up to five pieces: `python -m tools.solve_endings GAME`."""

import argparse
import itertools
import zlib

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from tqdm import tqdm

from tools.compiled import DATA, Array, after, jit, lean, list_steps
from yote.ai.kernel import endings
from yote.ai.kernel.movegen import MOST_STEPS
from yote.ai.options import options_of
from yote.ai.scores import LOSS
from yote.rules import GAME_NAMES, rules_for
from yote.rules.common import QUIET_LIMIT

TABLES = tuple((own, other) for own, other in endings.TABLES)
_MOST = 4  # pieces a side
_CHOOSE = np.array([[endings.choose(n, k) for n in range(31)] for k in range(_MOST + 1)])


def sets_of(size: int) -> Array:
    return np.sort([sum(1 << at for at in s) for s in itertools.combinations(range(30), size)])


@lean
def _rank(pieces: int) -> int:
    place, taken = 0, 0
    while pieces:
        taken += 1
        place += _CHOOSE[taken, trailing_zeros(pieces)]
        pieces &= pieces - 1
    return place


@jit
def _sweep(
    options: int,
    entries: Array,
    starts: Array,
    own: int,
    other: int,
    sets: Array,
    sets2: Array,
    ply: int,
) -> int:
    """Marks the positions that are decided in exactly `ply` plies, and counts them."""
    moves, marked = np.zeros(MOST_STEPS, np.int64), 0
    for row, waiting in enumerate(sets2):
        for column, moving in enumerate(sets):
            at = starts[own, other] + row * len(sets) + column
            if entries[at] or moving & waiting:
                continue
            wins, holds = False, False
            position = (moving, waiting, own * 16, other * 16)
            for index in range(list_steps(options, moves, position, True)):
                a, b, left, _ = after(position, moves[index])
                left >>= 4
                entry = LOSS
                if left:
                    entry = entries[starts[left, own] + _rank(b) * _CHOOSE[left, 30] + _rank(a)]
                sooner = entry != 0 and (left != other or (entry & 127) < ply)
                wins = wins or (sooner and entry >= LOSS)
                holds = holds or not sooner or entry >= LOSS
                if wins:
                    break
            if (wins and ply) or not holds:
                entries[at] = ply if wins else LOSS + ply
                marked += 1
    return marked


def solve(options: int, pairs: tuple[tuple[int, int], ...]) -> dict[tuple[int, int], Array]:
    """Both sides' tables, each by the rank of the waiting set and then of the mover's set."""
    sets = [sets_of(size) for size in range(_MOST + 1)]
    starts, size = np.zeros((_MOST + 1, _MOST + 1), np.int64), 0
    both = sorted({*pairs, *(pair[::-1] for pair in pairs)})
    for own, other in both:
        starts[own, other], size = size, size + len(sets[own]) * len(sets[other])
    entries = np.zeros(size, np.uint8)
    for pair in tqdm(pairs, unit="table"):
        for ply in range(QUIET_LIMIT + 1):
            marked = sum(
                _sweep(options, entries, starts, own, other, sets[own], sets[other], ply)
                for own, other in sorted({pair, pair[::-1]})
            )
            if ply > 1 and not marked:
                break
    return {
        (own, other): entries[starts[own, other] :][: len(sets[own]) * len(sets[other])].reshape(
            len(sets[other]), len(sets[own])
        )
        for own, other in both
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    game = parser.parse_args().game
    tables = solve(options_of(rules_for(game)), TABLES)
    packer, packed = zlib.compressobj(9), b""
    for own, other in TABLES:
        table, moving = tables[own, other], sets_of(own)
        possible = (sets_of(other)[:, None] & moving) == 0
        won = (table[possible] > 0) & (table[possible] < LOSS)
        before = len(packed)
        for waiting in endings.leading_sets(other):
            row = table[endings.set_rank(waiting)]
            # Impossible entries repeat the one before, which costs the least to compress.
            source = np.maximum.accumulate(np.where(moving & waiting, 0, np.arange(len(moving))))
            packed += packer.compress(row[source].tobytes())
        packed += packer.flush(zlib.Z_BLOCK)
        print(
            f"{own} v {other}: the mover wins {won.mean():.2%}, in up to "
            f"{table[table < LOSS].max()} plies; {len(packed) - before:,} bytes"
        )
    (DATA / f"{game}-endings.bin").write_bytes(packed + packer.flush())


if __name__ == "__main__":
    main()
