"""A sequential probability ratio test between two mean scores, fed with pairs of games."""

import math
import statistics

_ERROR = 0.05  # how often it may choose either score when the other is the truth
_BOUND = math.log((1 - _ERROR) / _ERROR)
_IMAGINED = [0.0, 1.0]  # pairs that count towards the variance, which a few alike would understate


class Sprt:
    """The likelihoods are those of normal distributions with the variance that has been seen."""

    def __init__(self, low: float, high: float) -> None:
        if not 0 <= low < high <= 1:
            raise ValueError("A sequential test needs two scores from 0 to 100, the lower first.")
        self._low, self._high = low, high
        self._scores: list[float] = []
        self.evidence = 0.0  # the logarithm of how much likelier the higher score is

    def add(self, score: float) -> bool:
        """Takes a pair's mean score. True once the test is decided."""
        self._scores.append(score)
        lead = sum(self._scores) - len(self._scores) * (self._low + self._high) / 2
        seen = self._scores + _IMAGINED
        variance = statistics.fmean(it * it for it in seen) - statistics.fmean(seen) ** 2
        self.evidence = (self._high - self._low) * lead / variance
        return abs(self.evidence) >= _BOUND

    def __str__(self) -> str:
        low, high = f"{self._low:.1%}", f"{self._high:.1%}"
        verdict = f"{high} rather than {low}" if self.evidence > 0 else f"{low} rather than {high}"
        verdict = verdict if abs(self.evidence) >= _BOUND else f"undecided between {low} and {high}"
        return f"SPRT: {verdict} (log-likelihood ratio {self.evidence:.2f}, bounds ±{_BOUND:.2f})"
