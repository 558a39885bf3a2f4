"""Fast self-play for the trainer: a short, narrow search, and the values to learn from it."""

import numpy as np

from tools.compiled import Array, after, jit, lean, list_moves
from tools.features import FEATURES, value
from yote.ai.movegen import MOST_MOVES, NO_REMOVAL

DISCOUNT = 0.996  # a ply: an earlier win is worth more, so the player presses on
LAMBDA = 0.7
_WON = 9.0
_LONGEST = 400
_WIDTHS = (0, 1, 3, 5)  # moves searched, by the depth left

Squares = tuple[int, int, int, int]  # own, other, own stock, other stock
Space = tuple[Array, Array, Array]  # moves and scores by ply, and feature indices


@lean
def _score_moves(
    wali: bool, weights: Array, space: Space, ply: int, at: Squares, all_: bool
) -> int:
    moves, scores, found = space
    n = list_moves(wali, moves[ply], at[0], at[1], at[2] & 15, all_)
    for index in range(n):
        own, other, mine, theirs = after(at[0], at[1], at[2], at[3], moves[ply, index])
        scores[ply, index] = (
            -value(wali, weights, found, own, other, mine, theirs) if mine else _WON
        )
    return n


@lean
def _search(
    wali: bool,
    weights: Array,
    space: Space,
    ply: int,
    at: Squares,
    static: float,
    depth: int,
    alpha: float,
    beta: float,
) -> float:
    if not at[2]:
        return -_WON
    if depth < -1:
        return static
    moves, scores, _ = space
    n = _score_moves(wali, weights, space, ply, at, depth > 0)
    if not n:
        return -_WON if depth > 0 else static
    best = -_WON
    for _tried in range(min(n, _WIDTHS[max(depth, 1)])):
        index = 0
        for other in range(1, n):
            if scores[ply, other] > scores[ply, index]:
                index = other
        child, guess = after(at[0], at[1], at[2], at[3], moves[ply, index]), scores[ply, index]
        scores[ply, index] = -99.0
        floor = max(alpha, best)
        best = max(
            best, -_search(wali, weights, space, ply + 1, child, -guess, depth - 1, -beta, -floor)
        )
        if best >= beta:
            break
    return best


@jit
def _start(wali: bool) -> Squares:
    """The empty board or, one time in six, a random ending."""
    if np.random.randint(6):
        return 0, 0, 12 * 17, 12 * 17
    order = np.random.permutation(30)
    own, other = np.random.randint(2, 7), np.random.randint(2, 7)
    if not wali and np.random.randint(2):
        own, other = 4, 2
    return (1 << order[:own]).sum(), (1 << order[own : own + other]).sum(), own * 16, other * 16


@jit
def _choose(
    wali: bool, weights: Array, space: Space, at: Squares, seen: Array, depth: int, noise: float
) -> tuple[int, float, bool]:
    """A move, the position's value, and whether the move is the best one found."""
    moves, scores, _ = space
    n = _score_moves(wali, weights, space, 0, at, True)
    best, best_move, chosen, top = -_WON, -1, -1, -99.0
    wild = moves[0, np.random.randint(n)] if n and np.random.random() < noise / 4 else -1
    for _tried in range(min(n, 6)):
        index = np.argmax(scores[0, :n])
        move, guess = moves[0, index], scores[0, index]
        scores[0, index] = -99.0
        child = after(at[0], at[1], at[2], at[3], move)
        score = 0.0
        if not (seen == child[0] << 30 | child[1]).any():
            score = -_search(wali, weights, space, 1, child, -guess, depth - 1, -_WON, noise - best)
        if score > best or best_move < 0:
            best, best_move = score, move
        score += noise * np.random.random()
        if score > top:
            top, chosen = score, move
    chosen = wild if wild >= 0 else chosen
    return chosen, np.tanh(best), chosen == best_move


@jit
def play_round(wali: bool, weights: Array, size: int, depth: int) -> tuple[Array, Array]:
    """At least `size` positions, and the value to learn for each."""
    space = (
        np.zeros((8, MOST_MOVES), np.int64),
        np.zeros((8, MOST_MOVES)),
        np.zeros(FEATURES, np.int64),
    )
    positions, targets = np.zeros((size + 2 * _LONGEST, 4), np.int64), np.zeros(size + 2 * _LONGEST)
    rows, followed = np.zeros(_LONGEST, np.int64), np.zeros(_LONGEST, np.bool_)
    history = np.zeros(_LONGEST, np.int64)
    filled = 0
    while filled < size:
        at, quiet, plies = _start(wali), 0, 0
        noises = 0.4 * np.random.random(2) ** 3
        opening = np.random.randint(8)
        while at[2] and plies < _LONGEST and quiet < 70:
            history[plies] = at[0] << 30 | at[1]
            seen = history[plies - quiet + (quiet + 1) % 2 : plies : 2]
            noise = 4.0 if plies < opening and at[2] & 15 else noises[plies % 2]
            move, worth, followed[plies] = _choose(wali, weights, space, at, seen, depth, noise)
            positions[filled], targets[filled], rows[plies] = at, DISCOUNT * worth, filled
            filled, plies = filled + 1, plies + 1
            if move < 0 or (quiet > 24 and abs(worth) < 0.15):
                break
            # The real search also meets the moves that nobody would play.
            n = list_moves(wali, space[0][0], at[0], at[1], at[2] & 15, True)
            aside = after(at[0], at[1], at[2], at[3], space[0][0, np.random.randint(n)])
            if aside[2] and np.random.randint(2):
                score = _search(wali, weights, space, 1, aside, 0.0, depth - 1, -_WON, _WON)
                positions[filled], targets[filled] = aside, DISCOUNT * np.tanh(score)
                filled += 1
            child = after(at[0], at[1], at[2], at[3], move)
            still = move >= NO_REMOVAL and child[2] == at[3] and child[3] == at[2]
            at, quiet = child, quiet + 1 if still else 0
        for ply in range(plies - 2, -1, -1):
            if followed[ply]:
                later = -DISCOUNT * targets[rows[ply + 1]]
                targets[rows[ply]] += LAMBDA * (later - targets[rows[ply]])
    return positions[:filled], targets[:filled]
