"""The kernel's step generators, compiled by numba for the ending solver and the puzzle miner."""

import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import register_jitable
from numpy.typing import NDArray

from yote import board
from yote.ai.options import LINES
from yote.position import Position

if TYPE_CHECKING:
    from yote.ai.kernel import movegen as movegen
else:  # a copy of the module, so that the engine keeps its own `lowest_square`
    _spec = importlib.util.find_spec("yote.ai.kernel.movegen")
    movegen = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(movegen)

DATA = Path(__file__).parent.parent / "yote" / "data"
Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_LEAN: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}

for _plain in (
    movegen.is_jump,
    movegen.add_placements,
    movegen.add_steps,
    movegen.add_captures,
    movegen.jumps,
    movegen.jump_game,
    movegen.exposed,
    movegen.line_game,
):
    register_jitable(_nrt=False, forceinline=True)(_plain)

vars(movegen).update(lowest_square=trailing_zeros)

# Own squares, other squares, then each side's stock: pieces in all << 4 | pieces in hand.
Squares = tuple[int, int, int, int]
BIT = np.array(board.BIT)
COST = np.array([16] * board.SQUARES + [0, 17])  # what each removal takes from a stock
# By a step's origin and target: the mover's squares that change, and the square that is jumped.
_PATHS = [(path & 31, path >> 5) for path in range(1024)]
MOVED = np.array([board.BIT[origin] | board.BIT[target] for origin, target in _PATHS])
JUMPED = np.array([board.BIT[board.between(origin, target)] for origin, target in _PATHS])


def squares_of(position: Position) -> Squares:
    mine, theirs = (
        position.total(side) << 4 | position.hands[side]
        for side in (position.turn, 1 - position.turn)
    )
    return position.own, position.other, mine, theirs


def jit(function: _Function) -> _Function:
    return cast("_Function", numba.njit(function))


def lean(function: _Function) -> _Function:
    """For functions that allocate nothing: without reference counts they run much quicker."""
    return cast("_Function", numba.njit(forceinline=True, **_LEAN)(function))


@lean
def list_steps(options: int, moves: Any, at: Squares, quiet_too: bool) -> int:
    if options & LINES:
        return movegen.line_game(moves, at[0], at[1], at[2] & 15, quiet_too, options)
    return movegen.jump_game(moves, at[0], at[1], at[2] & 15, at[3] & 15, quiet_too, options)


@lean
def after(at: Squares, step: int) -> Squares:
    """The squares and stocks after a step, from the side of the next to play."""
    own, other, mine, theirs = at
    path, removed = step & 1023, step >> 10
    placed = 1 if step & 31 == board.NOWHERE else 0
    left = theirs - COST[removed] - (16 if JUMPED[path] else 0)
    return other ^ JUMPED[path] ^ BIT[removed], own ^ MOVED[path], left, mine - placed
