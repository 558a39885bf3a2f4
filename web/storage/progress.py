"""What a player has earned: stars, wins and firsts.

Each is a text in the profile's `earned`, which only grows, so that two copies merge by union:
`stars LESSON N`, `win GAME LEVEL ID`, `first WHAT`, `mended MISTAKE`, `task KEY MARK` for a
teacher's exercise, and `same SIGN` for another device's profile of the same pupil.
"""

from web.match.opponents import OPPONENTS
from web.storage.games import trunk_of
from web.storage.profiles import Profiles
from yote.rules.common import WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredGame, StoredProfile

MOST_STARS = 3


def is_blank(profile: "StoredProfile") -> bool:
    done = profile["lessons"] + profile["puzzles"] + profile["earned"] + profile["rated"]
    return not (profile["name"] or done or profile["mistakes"])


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
    if stars > lesson_stars(profile, lesson):
        profile["earned"] = sorted(profile["earned"] + [f"stars {lesson} {stars}"])
    profiles.save(profile)


def lesson_stars(profile: "StoredProfile", lesson: str) -> int:
    """A finished lesson has at least one."""
    counts = [n for n in range(2, MOST_STARS + 1) if f"stars {lesson} {n}" in profile["earned"]]
    return max(counts + [int(lesson in profile["lessons"])])


def earns_badge(value: "StoredGame") -> bool:
    """Whether the computer was beaten, in a game that began on an empty board on this page."""
    board = value["start"].split(" ")[0]
    won = value["result"] == WINS[value["side"]] and OPPONENTS[value["opponent"]].level > 0
    return won and bool(value["moves"]) and not (value["linked"] or "x" in board or "o" in board)


def note_game(profiles: Profiles, identifier: str, value: "StoredGame") -> bool:
    """True if the game adds to the active player's wins."""
    if value["profile"] != profiles.active_id or not earns_badge(value):
        return False
    game, level = value["game"], OPPONENTS[value["opponent"]].level
    is_wanted = wins(profiles.active(), game, level) < MOST_STARS
    return is_wanted and _earn(profiles, f"win {game} {level} {trunk_of(identifier)}")


def wins(profile: "StoredProfile", game: str, level: int) -> int:
    """Against one animal, up to the most stars. The first earns its badge."""
    start = f"win {game} {level} "
    return min(MOST_STARS, len([text for text in profile["earned"] if text.startswith(start)]))


def is_first(profiles: Profiles, what: str) -> bool:
    """True once for each player."""
    return _earn(profiles, "first " + what)


def task_marks(profile: "StoredProfile") -> dict[str, int]:
    """The best that each exercise has had, by its key."""
    found = [text.split(" ") for text in sorted(profile["earned"]) if text.startswith("task ")]
    return {it[1]: int(it[2]) for it in found if it[2:] in (["1"], ["2"], ["3"])}


def task_mark(profile: "StoredProfile", key: str) -> int:
    earned = profile["earned"]
    return max([n for n in range(1, MOST_STARS + 1) if f"task {key} {n}" in earned] + [0])


def mark_task(profiles: Profiles, key: str, mark: int) -> None:
    _earn(profiles, f"task {key} {mark}")
