"""A player's rating in each game, on the scale that web/data/ratings.json gives the levels.

The profile's `rated` holds the latest results, each as `GAME INSTANT ID LEVEL HALF-POINTS BEFORE
COUNT`. The last two are the rating and the number of games before it. They count only in the
earliest result, so two copies merge by union.
"""

import json

from web.match.match import Match
from web.platform import read_file
from web.storage.games import trunk_of
from web.storage.profiles import Profiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredProfile

SCALE: dict[str, list[int]] = json.loads(read_file("ratings.json"))

SETTLED = 3  # games, before which no opponent is suggested
_KEPT = 60  # results in each game
_FIRST_STEP, _LEAST_STEP = 400, 40  # the most that one game can move a rating
_LOWEST = 100


def expected(rating: float, other: float) -> float:
    share: float = 1 / (1 + 10 ** ((other - rating) / 400))
    return share


def _results(profile: "StoredProfile", game: str) -> list[list[str]]:
    found = [text.split(" ") for text in sorted(profile["rated"]) if text.startswith(game + " ")]
    whole = [it for it in found if len(it) == 7 and "".join(it[3:]).isdigit()]
    ids = [it[2] for it in whole]  # a game may have been ended on two devices
    return [it for at, it in enumerate(whole) if ids.index(it[2]) == at]


def history(profile: "StoredProfile", game: str) -> list[int]:
    """The rating before the earliest result that is kept, then after each. Empty with none."""
    results = _results(profile, game)
    ratings = [int(it[5]) for it in results[:1]]
    for index, result in enumerate(results):
        step = max(_LEAST_STEP, 4 * _FIRST_STEP // (4 + int(results[0][6]) + index))
        level = SCALE[game][max(1, min(int(result[3]), len(SCALE[game]))) - 1]
        surprise = int(result[4]) / 2 - expected(ratings[-1], level)
        ratings.append(max(_LOWEST, int(ratings[-1] + step * surprise + 0.5)))
    return ratings


def games_rated(profile: "StoredProfile", game: str) -> int:
    results = _results(profile, game)
    return int(results[0][6]) + len(results) if results else 0


def suggestion(profile: "StoredProfile", game: str) -> int:
    """The level nearest to the player's rating, or 0 while it is too soon to say."""
    if games_rated(profile, game) < SETTLED:
        return 0
    rating = history(profile, game)[-1]
    return min([(abs(it - rating), level + 1) for level, it in enumerate(SCALE[game])])[1]


def record(profiles: Profiles, match: Match, instant: str) -> None:
    """Counts a whole game against the computer, unaided and under the sheet's rules, once.

    A player starts at the rating of the first animal that they meet, unless they lose to it.
    """
    game, level, outcome = match.game, match.opponent.level, match.outcome
    is_fair = game.positions[0] == game.rules.start() and not game.rules.house_rules
    is_own = match.profile == profiles.active_id and not match.linked and len(game.moves) > 1
    if not (level and outcome and match.unaided and is_fair and is_own):
        return
    profile, name, identifier = profiles.active(), game.rules.name, trunk_of(match.id)
    results = _results(profile, name)
    if any(result[2] == identifier for result in results):
        return
    points = 1 if outcome.winner is None else 2 * (outcome.winner == match.side)
    ratings = history(profile, name) or [SCALE[name][level - 1 if points else 0]]
    count = games_rated(profile, name)
    results.append([name, instant, identifier, str(level), str(points), "", ""])
    for back in range(1, len(results) + 1):  # a merge may have changed what came before each
        results[-back][5:] = [str(ratings[-back]), str(count + 1 - back)]
    others = [text for text in profile["rated"] if not text.startswith(name + " ")]
    profile["rated"] = sorted(others + [" ".join(result) for result in results[-_KEPT:]])
    profiles.save(profile)
