"""The engine's move lists, compiled by numba for the trainer and the ending solver."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from yote import board
from yote.ai import movegen, patterns

DATA = Path(__file__).parent.parent / "yote" / "data"
Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])

for _plain in (
    board.count,
    patterns.phase_of,
    movegen.add_placements,
    movegen.add_steps,
    movegen.add_captures,
    movegen.yote_moves,
    movegen.wali_moves,
):
    register_jitable(_nrt=False)(_plain)

# numba copies a tuple at every look-up with a variable index; it does not copy an array.
vars(movegen).update(SQUARE_OF=np.array(movegen.SQUARE_OF), BIT=np.array(board.BIT))
BIT = np.array(board.BIT)
MOVED, JUMPED = (np.array(table) for table in movegen.path_tables())


def jit(function: _Function) -> _Function:
    return cast("_Function", numba.njit(function))


def lean(function: _Function) -> _Function:
    """For functions that allocate nothing: without reference counts they run much quicker."""
    return cast("_Function", numba.njit(_nrt=False, fastmath=True)(function))


@lean
def list_moves(wali: bool, moves: Any, own: int, other: int, hand: int, quiet_too: bool) -> int:
    if wali:
        return movegen.wali_moves(moves, own, other, hand, quiet_too)
    return movegen.yote_moves(moves, own, other, hand, quiet_too)


@lean
def after(own: int, other: int, mine: int, theirs: int, move: int) -> tuple[int, int, int, int]:
    """The squares and stocks after a move, from the side of the next to play."""
    path = move & movegen.PATH
    taken = JUMPED[path] | BIT[move >> 10]
    placed = 1 if move & 31 == board.NOWHERE else 0
    return other ^ taken, own ^ MOVED[path], theirs - 16 * board.count(taken), mine - placed
