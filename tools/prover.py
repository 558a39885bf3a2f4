"""The miner's exact search: the goals of `yote.teaching.goals`, compiled, under default rules."""

import numpy as np

from tools.compiled import Array, after, lean, list_moves
from yote.ai.knowledge import stock
from yote.ai.movegen import MOST_MOVES
from yote.move import Move
from yote.position import Position
from yote.teaching.goals import WIN_THE_GAME, lead

Squares = tuple[int, int, int, int]
_UNREACHABLE = 99  # a lead that only winning the game can stand for


@lean
def _is_right(wali: bool, lists: Array, left: Array, at: Squares, need: int, moves: int) -> bool:
    """`at` is the position after the solver's move. `left[0]` counts down the nodes allowed."""
    left[0] -= 1
    replies = lists[2 * moves]
    n = list_moves(wali, replies, at[0], at[1], at[2] & 15, True) if at[2] else 0
    met = True
    for index in range(n):
        own, other, mine, theirs = after(at[0], at[1], at[2], at[3], replies[index])
        if (mine >> 4) - (theirs >> 4) < need or not (
            mine and list_moves(wali, lists[0], own, other, mine & 15, True)
        ):
            met = False
            break
    if met or moves == 1 or left[0] < 0:
        return met
    for index in range(n):
        own, other, mine, theirs = after(at[0], at[1], at[2], at[3], replies[index])
        choices, reached = lists[2 * moves - 1], False
        for choice in range(list_moves(wali, choices, own, other, mine & 15, True)):
            child = after(own, other, mine, theirs, choices[choice])
            if _is_right(wali, lists, left, child, need, moves - 1):
                reached = True
                break
        if not reached:
            return False
    return True


class TooHard(Exception):
    """The proof would take more nodes than it is allowed."""


class Prover:
    def __init__(self, wali: bool, start: Position, pieces: int, nodes: int) -> None:
        self._wali = wali
        self._need = _UNREACHABLE if pieces == WIN_THE_GAME else lead(start, start.turn) + pieces
        self._lists = np.zeros((12, MOST_MOVES), np.int64)
        self._left = np.array([nodes])

    def is_right(self, position: Position, move: Move, moves: int) -> bool:
        turn = position.turn
        stocks = stock(position, turn), stock(position, 1 - turn)
        child = after(position.own, position.other, *stocks, move.code)
        right = _is_right(self._wali, self._lists, self._left, child, self._need, moves)
        if self._left[0] < 0:
            raise TooHard
        return right
