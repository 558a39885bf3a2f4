"""Runs of wins or losses against one level. After a run of losses, a gentler one is offered."""

from web.match.match import Match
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


def is_losing(profiles: Profiles, match: Match) -> bool:
    _, run, last_game = profiles.active()["streak"]
    return last_game == match.id and run <= -_RUN
