"""The miner's exact search: the goals of `yote.teaching.goals`, compiled, under default rules."""

import numpy as np

from tools.compiled import Array, Squares, after, lean, list_steps, squares_of
from yote.ai.kernel.movegen import MOST_STEPS
from yote.move import Move
from yote.position import Position
from yote.teaching.goals import WIN_THE_GAME, lead

_UNREACHABLE = 99  # a lead that only winning the game can stand for


@lean
def _is_right(options: int, lists: Array, left: Array, at: Squares, need: int, moves: int) -> bool:
    """`at` is the position after the solver's move. `left[0]` counts down the nodes allowed."""
    left[0] -= 1
    replies = lists[2 * moves]
    n = list_steps(options, replies, at, True) if at[2] else 0
    met = True
    for index in range(n):
        then = after(at, replies[index])
        if (then[2] >> 4) - (then[3] >> 4) < need or not (
            then[2] and list_steps(options, lists[0], then, True)
        ):
            met = False
            break
    if met or moves == 1 or left[0] < 0:
        return met
    for index in range(n):
        then = after(at, replies[index])
        choices, reached = lists[2 * moves - 1], False
        for choice in range(list_steps(options, choices, then, True)):
            child = after(then, choices[choice])
            if _is_right(options, lists, left, child, need, moves - 1):
                reached = True
                break
        if not reached:
            return False
    return True


class TooHard(Exception):
    """The proof would take more nodes than it is allowed."""


class Prover:
    def __init__(self, options: int, start: Position, pieces: int, nodes: int) -> None:
        self._options = options
        self._need = _UNREACHABLE if pieces == WIN_THE_GAME else lead(start, start.turn) + pieces
        self._lists = np.zeros((12, MOST_STEPS), np.int64)
        self._left = np.array([nodes])

    def is_right(self, position: Position, move: Move, moves: int) -> bool:
        child = after(squares_of(position), move.steps[0].code)
        right = _is_right(self._options, self._lists, self._left, child, self._need, moves)
        if self._left[0] < 0:
            raise TooHard
        return right
