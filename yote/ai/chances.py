"""From a score to the winning chances of the side to move."""

import json
import math

from yote import datafiles
from yote.ai.scores import DECIDED
from yote.game import Game

_curves: dict[str, list[list[int]]] = {}  # by family: with empty hands, then with pieces in hand


def shares(curve: list[int], score: int) -> tuple[float, float]:
    """Of wins and of draws. Draws fall away from an even score, and a logistic splits the rest."""
    scale, even_draws, width = curve
    score = max(-30 * scale, min(score, 30 * scale))
    draws = even_draws / 100 * math.exp(-min(50, (score / width) ** 2))
    return (1 - draws) / (1 + math.exp(-score / scale)), draws


def chances(game: Game, score: int) -> int:
    """The expected result from 0 to 100, a draw counting half. Only a proof gives 0 or 100."""
    if abs(score) >= DECIDED:
        return 100 if score > 0 else 0
    if not _curves:
        _curves.update(json.loads(datafiles.load("chances.bin")))
    wins, draws = shares(_curves[game.rules.family][sum(game.position.hands) > 0], abs(score))
    ahead = min(99, int(100 * wins + 50 * draws + 0.5))
    return ahead if score > 0 else 100 - ahead
