"""The engine's step lists, compiled by numba for the trainer and the ending solver."""

import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from yote import board
from yote.ai import patterns
from yote.ai.deep import layout

if TYPE_CHECKING:
    from yote.ai import movegen as movegen
else:  # a copy of the module, so that the engine never meets the arrays that are put in it below
    _spec = importlib.util.find_spec("yote.ai.movegen")
    movegen = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(movegen)

DATA = Path(__file__).parent.parent / "yote" / "data"
Array = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_LEAN: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}

for _plain in (
    patterns.phase_of,
    layout.is_turned,
    layout.lines_ready,
    movegen.add_placements,
    movegen.add_steps,
    movegen.add_captures,
    movegen.can_jump,
    movegen.jumps,
    movegen.jump_game,
    movegen.exposed,
    movegen.line_game,
):
    register_jitable(_nrt=False, forceinline=True)(_plain)

# numba copies a tuple at every look-up with a variable index; it does not copy an array.
vars(movegen).update(SQUARE_OF=np.array(movegen.SQUARE_OF), BIT=np.array(board.BIT))
BIT, COST = np.array(board.BIT), np.array(movegen.COST)
Squares = tuple[int, int, int, int]  # own, other, own stock, other stock
MOVED, JUMPED = (np.array(table) for table in movegen.path_tables())


def jit(function: _Function) -> _Function:
    return cast("_Function", numba.njit(function))


def lean(function: _Function) -> _Function:
    """For functions that allocate nothing: without reference counts they run much quicker."""
    return cast("_Function", numba.njit(forceinline=True, **_LEAN)(function))


def recursive(function: _Function) -> _Function:
    """As `lean`, for a function that cannot be written out where it is called."""
    return cast("_Function", numba.njit(**_LEAN)(function))


@lean
def list_steps(options: int, moves: Any, at: Squares, quiet_too: bool) -> int:
    if options & movegen.LINES:
        return movegen.line_game(moves, at[0], at[1], at[2], at[3], quiet_too, options)
    return movegen.jump_game(moves, at[0], at[1], at[2], at[3], quiet_too, options)


@lean
def after(at: Squares, step: int) -> Squares:
    """The squares and stocks after a step, from the side of the next to play."""
    own, other, mine, theirs = at
    path, removed = step & movegen.PATH, step >> 10
    placed = 1 if step & 31 == board.NOWHERE else 0
    left = theirs - COST[removed] - (16 if JUMPED[path] else 0)
    return other ^ JUMPED[path] ^ BIT[removed], own ^ MOVED[path], left, mine - placed
