"""What a player has earned: stars, wins and firsts.

Each is a text in the profile's `earned`, which only grows, so that two copies merge by union:
`stars LESSON N`, `win GAME LEVEL ID` and `first WHAT`.
"""

from web.storage.profiles import Profiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredProfile

MOST_STARS = 3


def _earn(profiles: Profiles, text: str) -> bool:
    """False if it had been earned before."""
    profile = profiles.active()
    if text in profile["earned"]:
        return False
    profile["earned"] = sorted(profile["earned"] + [text])
    profiles.save(profile)
    return True


def finish_lesson(profiles: Profiles, lesson: str, stars: int) -> None:
    """`lesson` is GAME.NAME. Its best number of stars stands."""
    profile = profiles.active()
    profile["lessons"] = sorted(set(profile["lessons"]) | {lesson})
    profiles.save(profile)
    if stars > lesson_stars(profile, lesson):
        _earn(profiles, f"stars {lesson} {stars}")


def lesson_stars(profile: "StoredProfile", lesson: str) -> int:
    """A finished lesson has at least one."""
    counts = [n for n in range(2, MOST_STARS + 1) if f"stars {lesson} {n}" in profile["earned"]]
    return max(counts + [int(lesson in profile["lessons"])])


def add_win(profiles: Profiles, game: str, level: int, identifier: str) -> None:
    if wins(profiles.active(), game, level) < MOST_STARS:
        _earn(profiles, f"win {game} {level} {identifier}")


def wins(profile: "StoredProfile", game: str, level: int) -> int:
    """Against one animal, up to the most stars. The first earns its badge."""
    start = f"win {game} {level} "
    return min(MOST_STARS, len([text for text in profile["earned"] if text.startswith(start)]))


def is_first(profiles: Profiles, what: str) -> bool:
    """True once for each player."""
    return _earn(profiles, "first " + what)
