"""From a score to winning chances: the expected result, a draw counting half, from 0 to 100."""

import json
import math

from yote import datafiles
from yote.ai.levels import TOP_NODES
from yote.ai.scores import DECIDED

REVIEW_NODES = TOP_NODES // 5  # a position: a 60-ply game then costs about twelve top moves


def chances(kin: str, score: int) -> int:
    """A logistic curve whose scale was fitted on engine games. Only a proof gives 0 or 100."""
    if abs(score) >= DECIDED:
        return 100 if score > 0 else 0
    scale: float = json.loads(datafiles.load("chances.bin"))[kin]
    return min(99, max(1, int(100 / (1 + math.exp(-score / scale)) + 0.5)))
