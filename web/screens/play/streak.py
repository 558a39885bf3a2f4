"""Runs of wins or losses against one level, after which another level is suggested."""

from web.match.match import Match
from web.match.opponents import LEVELS
from web.storage.profiles import Profiles

_RUN = 3


def record(profiles: Profiles, match: Match) -> None:
    """Counts a finished game once."""
    outcome = match.outcome
    if not match.opponent.level or not outcome or match.linked or not match.notation:
        return
    profile, against = profiles.active(), f"{match.game.rules.name} {match.opponent.level}"
    last_against, run, last_game = profile["streak"]
    if last_game != match.id:
        step = 0 if outcome.winner is None else 1 if outcome.winner == match.side else -1
        run = run + step if last_against == against and run * step > 0 else step
        profile["streak"] = (against, run, match.id)
        profiles.save(profile)


def suggestion(profiles: Profiles, match: Match) -> int:
    """The level to suggest after this game, or 0."""
    _, run, last_game = profiles.active()["streak"]
    step = (run >= _RUN) - (run <= -_RUN) if last_game == match.id else 0
    return match.opponent.level + step if step and match.opponent.level + step in LEVELS else 0
