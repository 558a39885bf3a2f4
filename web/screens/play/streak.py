"""Runs of wins or losses against one level. After a run of losses, a gentler one is offered."""

from web.match.match import Match
from web.schema.kinds import Streak
from web.storage.profiles import Profiles

_RUN = 3


def record(profiles: Profiles, match: Match) -> None:
    """Counts a finished game once."""
    outcome = match.outcome
    if not match.opponent.level or not outcome or match.linked or not match.notation:
        return
    profile, streak = profiles.active(), Streak()
    last = profile.streak or Streak()
    if last.last_game != match.id:
        streak.game, streak.level = match.game.rules.name, match.opponent.level
        streak.last_game = match.id
        if outcome.winner is not None:
            streak.run = 1 if outcome.winner == match.side else -1
        if (last.game, last.level) == (streak.game, streak.level) and last.run * streak.run > 0:
            streak.run += last.run
        profile.streak = streak
        profiles.save(profile)


def is_losing(profiles: Profiles, match: Match) -> bool:
    streak = profiles.active().streak or Streak()
    return streak.last_game == match.id and streak.run <= -_RUN
