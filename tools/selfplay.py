"""Fast self-play for the trainer: a short, narrow search, and the values to learn from it."""

from collections.abc import Callable

import numpy as np

from tools.compiled import (
    BIT,
    JUMPED,
    Array,
    Squares,
    after,
    jit,
    lean,
    list_steps,
    movegen,
    recursive,
)
from yote.ai import knowledge
from yote.ai.chains import PROMISE
from yote.ai.knowledge import PLAYS_ON
from yote.ai.movegen import CHAINS, LINES, MOST_MOVES, NARROW, NO_REMOVAL, PATH
from yote.ai.patterns import UNIT
from yote.rules.common import Rules

DISCOUNT = 0.996  # a ply: an earlier win is worth more, so the player presses on
LAMBDA = 0.7
_WON = 9.0
_LONGEST = 400
_WIDTHS = (0, 1, 3, 5)  # moves searched, by the depth left
_HOPS = 8  # the row of the working space in which a chain lists its hops
_MOST_FEATURES = 32
_SURE = 0.95

Value = Callable[[int, Array, Array, Squares], float]
# Options, weights, verdicts, verdicts if blocked, and the evaluation that reads the weights.
Setting = tuple[int, Array, Array, Array, Value]
Space = tuple[Array, Array, Array]  # moves and scores by ply, and feature indices


@lean
def _verdict(verdicts: Array, at: Squares) -> int:
    return verdicts[at[2] & 240 | at[3] >> 4]  # type: ignore[no-any-return]


@lean
def _goes_on(options: int, child: Squares, step: int) -> bool:
    if not options & CHAINS or not JUMPED[step & PATH]:
        return False
    return movegen.can_jump(BIT[step >> 5 & 31], child[1], child[0], options)


@lean
def _worth(setting: Setting, space: Space, child: Squares) -> float:
    """The static value of a position, for the side that has just moved."""
    verdict = _verdict(setting[2], child)
    if verdict != PLAYS_ON:
        return -verdict * _WON
    return -setting[4](setting[0], setting[1], space[2], child)


@lean
def _play(setting: Setting, space: Space, at: Squares, step: int) -> Squares:
    """The position after a step and, while it can go on, after the best-looking hops."""
    options, child = setting[0], after(at, step)
    while _goes_on(options, child, step):
        at, best, hops = (child[1], child[0], child[3], child[2]), -99.0, space[0][_HOPS]
        for index in range(movegen.jumps(hops, BIT[step >> 5 & 31], at[0], at[1], at[3], options)):
            tried = after(at, hops[index])
            score = _worth(setting, space, tried)
            score += PROMISE / UNIT if _goes_on(options, tried, hops[index]) else 0.0
            if score > best:
                best, child, step = score, tried, hops[index]
    return child


@lean
def _score_moves(setting: Setting, space: Space, ply: int, at: Squares, all_: bool) -> int:
    moves, scores, _ = space
    n = list_steps(setting[0], moves[ply], at, all_)
    for index in range(n):
        scores[ply, index] = _worth(setting, space, _play(setting, space, at, moves[ply, index]))
    return n


@recursive
def _search(
    setting: Setting,
    space: Space,
    ply: int,
    at: Squares,
    static: float,
    depth: int,
    alpha: float,
    beta: float,
) -> float:
    if _verdict(setting[2], at) != PLAYS_ON:
        return _verdict(setting[2], at) * _WON
    if depth < -1:
        return static
    moves, scores, _ = space
    n = _score_moves(setting, space, ply, at, depth > 0)
    if not n:
        return _verdict(setting[3], at) * _WON if depth > 0 else static
    best = -_WON
    for _tried in range(min(n, _WIDTHS[max(depth, 1)])):
        index = 0
        for other in range(1, n):
            if scores[ply, other] > scores[ply, index]:
                index = other
        child, guess = _play(setting, space, at, moves[ply, index]), scores[ply, index]
        scores[ply, index] = -99.0
        floor = max(alpha, best)
        best = max(best, -_search(setting, space, ply + 1, child, -guess, depth - 1, -beta, -floor))
        if best >= beta:
            break
    return best


@jit
def _start(options: int) -> Squares:
    """The empty board or, one time in six, a random ending."""
    if np.random.randint(6):
        return 0, 0, 12 * 17, 12 * 17
    order = np.random.permutation(30)
    if options & NARROW:
        order = order[order % 6 < 5]
    own, other = np.random.randint(2, 7), np.random.randint(2, 7)
    if not options & LINES and np.random.randint(2):
        own, other = 4, 2
    return (1 << order[:own]).sum(), (1 << order[own : own + other]).sum(), own * 16, other * 16


@jit
def _choose(
    setting: Setting, space: Space, at: Squares, seen: Array, depth: int, noise: float
) -> tuple[int, float, bool]:
    """A move, the position's value, and whether the move is the best one found."""
    moves, scores, _ = space
    n = _score_moves(setting, space, 0, at, True)
    best, best_move, chosen, top = _verdict(setting[3], at) * _WON, -1, -1, -99.0
    wild = moves[0, np.random.randint(n)] if n and np.random.random() < noise / 4 else -1
    for tried in range(min(n, 6)):
        index = np.argmax(scores[0, :n])
        move, guess = moves[0, index], scores[0, index]
        scores[0, index] = -99.0
        child, ceiling = _play(setting, space, at, move), noise - (best if tried else -_WON)
        score = 0.0
        if not (seen == child[0] << 30 | child[1]).any():
            score = -_search(setting, space, 1, child, -guess, depth - 1, -_WON, ceiling)
        if score > best or not tried:
            best, best_move = score, move
        score += noise * np.random.random()
        if score > top:
            top, chosen = score, move
    chosen = wild if wild >= 0 else chosen
    return chosen, np.tanh(best), chosen == best_move


@jit
def play_round(
    setting: Setting, size: int, depth: int, most_noise: float, resigns: bool
) -> tuple[Array, Array]:
    """At least `size` positions, and the value to learn for each.

    Where a player `resigns`, most decided games end early, which leaves the time to close ones.
    """
    space = (
        np.zeros((_HOPS + 1, MOST_MOVES), np.int64),
        np.zeros((_HOPS, MOST_MOVES)),
        np.zeros(_MOST_FEATURES, np.uint32),
    )
    positions, targets = np.zeros((size + 2 * _LONGEST, 4), np.int64), np.zeros(size + 2 * _LONGEST)
    rows, followed = np.zeros(_LONGEST, np.int64), np.zeros(_LONGEST, np.bool_)
    history = np.zeros(_LONGEST, np.int64)
    filled = 0
    while filled < size:
        at, quiet, plies = _start(setting[0]), 0, 0
        noises = most_noise * np.random.random(2) ** 3
        opening = np.random.randint(8)
        while _verdict(setting[2], at) == PLAYS_ON and plies < _LONGEST and quiet < 70:
            history[plies] = at[0] << 30 | at[1]
            seen = history[plies - quiet + (quiet + 1) % 2 : plies : 2]
            noise = 4.0 if plies < opening and at[2] & 15 else noises[plies % 2]
            move, worth, followed[plies] = _choose(setting, space, at, seen, depth, noise)
            positions[filled], targets[filled], rows[plies] = at, DISCOUNT * worth, filled
            filled, plies = filled + 1, plies + 1
            if move < 0 or (quiet > 24 and abs(worth) < 0.15):
                break
            if resigns and abs(worth) > _SURE and plies > 24 and not np.random.randint(5):
                break
            # The real search also meets the moves that nobody would play.
            n = list_steps(setting[0], space[0][0], at, True)
            aside = _play(setting, space, at, space[0][0, np.random.randint(n)])
            if _verdict(setting[2], aside) == PLAYS_ON and np.random.randint(2):
                score = _search(setting, space, 1, aside, 0.0, depth - 1, -_WON, _WON)
                positions[filled], targets[filled] = aside, DISCOUNT * np.tanh(score)
                filled += 1
            child = _play(setting, space, at, move)
            still = move >= NO_REMOVAL and child[2] == at[3] and child[3] == at[2]
            at, quiet = child, quiet + 1 if still else 0
        for ply in range(plies - 2, -1, -1):
            if followed[ply]:
                later = -DISCOUNT * targets[rows[ply + 1]]
                targets[rows[ply]] += LAMBDA * (later - targets[rows[ply]])
    return positions[:filled], targets[:filled]


@jit
def seed_play(seed: int) -> None:
    np.random.seed(seed)


def setting_for(rules: Rules, weights: Array, value: Value) -> Setting:
    free, blocked = (np.array(knowledge.verdicts(rules, stuck)) for stuck in (False, True))
    return knowledge.options_of(rules), weights, free, blocked, value
