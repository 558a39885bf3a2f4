"""The last results against one level. They decide what the player is offered next."""

from web.match.match import Match
from web.schema.kinds import Streak
from web.storage.profiles import Profiles
from yote.teaching.losses import lesson_for


def record(profiles: Profiles, match: Match) -> None:
    """Counts a finished game once."""
    outcome = match.outcome
    if not match.opponent.level or not outcome or not match.notation:
        return
    profile, streak = profiles.active(), Streak()
    last = profile.streak or Streak()
    if last.last_game != match.id:
        streak.game, streak.level = match.game.rules.name, match.opponent.level
        streak.last_game = match.id
        if outcome.winner is not None:
            streak.run = 1 if outcome.winner == match.side else -1
        if streak.run <= 0:
            streak.lesson = lesson_for(match.game, match.side, profile.stars)
        if (last.game, last.level) == (streak.game, streak.level) and last.run * streak.run > 0:
            streak.run += last.run
        profile.streak = streak
        profiles.save(profile)


def after(profiles: Profiles, match: Match) -> Streak:
    """The run that this game has ended, or an empty one."""
    streak = profiles.active().streak
    return streak if streak and streak.last_game == match.id else Streak()
