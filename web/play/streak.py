"""Runs of wins or losses against one level, after which another level is suggested."""

from web.saving.match import LEVELS, Match
from web.saving.saves import Saves

_RUN = 3


def record(saves: Saves, match: Match) -> int:
    """Counts a finished game once. Returns the level to suggest, or 0."""
    outcome = match.outcome
    if not match.level or not outcome or match.linked:
        return 0
    against = f"{match.game.rules.name} {match.level}"
    last_against, run, last_game = saves.profile()["streak"]
    if last_game != match.id:
        step = 0 if outcome.winner is None else 1 if outcome.winner == match.side else -1
        run = run + step if last_against == against and run * step > 0 else step
        saves.update_profile(streak=[against, run, match.id])
    level = match.level + (run >= _RUN) - (run <= -_RUN)
    return level if level != match.level and str(level) in LEVELS else 0
