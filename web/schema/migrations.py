"""All that the page knows about older versions of what is stored.

A value is migrated as it is read, from storage or from a backup, and is written in the new version
when it next changes. So a migration cannot be cut off, and needs no room.
"""

from web.schema.checksum import checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]


def _game_1_to_2(game: "Json") -> None:
    """The first release listed every game and rated none. Two lists of numbers get names."""
    game.setdefault("kept", True)
    game.setdefault("unaided", False)
    clock, talk = game.pop("clock", []), game.pop("talk", [])
    if clock:
        game["clock"] = {"seconds": clock[0], "increment": clock[1], "left": clock[2:]}
    if talk:
        game["talk"] = {"offered": talk[:2], "answered": talk[2:4], "claimed": talk[4:]}


def _profile_1_to_2(profile: "Json") -> None:
    """Each kind of text in `earned`, such as "win yote 3 ID", becomes a field of its own."""
    stars = dict.fromkeys(profile.pop("lessons"), 1)
    profile.update(stars=stars, wins={}, marks={}, firsts=[], mended=[], aliases=[])
    for text in sorted(profile.pop("earned", [])):  # so the most stars come last
        kind, *terms = text.split(" ")
        if kind in ("stars", "task"):
            profile["stars" if kind == "stars" else "marks"][terms[0]] = int(terms[1])
        elif kind == "win":
            profile["wins"].setdefault(terms[0], {}).setdefault(terms[1], []).append(terms[2])
        else:
            profile[{"first": "firsts", "mended": "mended", "same": "aliases"}[kind]] += terms
    against, run, last_game = profile.pop("streak")
    if against:
        game, level = against.split(" ")
        profile["streak"] = {"game": game, "level": int(level), "run": run, "last_game": last_game}


def _class_2_to_3(value: "Json") -> None:
    """It becomes several records, which one value cannot do. So it is wrapped until then."""
    earlier = value.copy()
    value.clear()
    value["earlier"] = earlier


def _game_2_to_3(game: "Json") -> None:
    """All that had been said by link was taken to have been sent."""
    if "talk" in game:
        game["told"] = game["talk"]


def _settings_2_to_3(settings: "Json") -> None:
    settings["has_earlier_class"] = settings.get("teaching", False)


# Step N changes a value of version N, in place, into one of version N + 1. A kind that is not
# named stays as it is.
STEPS: "dict[int, dict[str, Callable[[Json], None]]]" = {
    1: {"game": _game_1_to_2, "profile": _profile_1_to_2},
    2: {"game": _game_2_to_3, "class": _class_2_to_3, "settings": _settings_2_to_3},
}


def current_version() -> int:
    return len(STEPS) + 1


def migrate(kind: str, value: "Json", version: int) -> None:
    for step in range(version, current_version()):
        if kind in STEPS[step]:
            STEPS[step][kind](value)


# Two things of the first release cannot be migrated one value at a time. Merging a backup asks
# for them here.

FIRST_RELEASE = "main-"  # starts the identity of a first profile that had none


def first_release_mark(name: str) -> str:
    """The prefix of a first-release profile's identity: a marker, and its name's checksum."""
    return FIRST_RELEASE + checksum(name, 8) + "-"


def first_release_branch(identifier: str, history: list[str]) -> str:
    """The id under which the first release kept a version of a game that differed from its own."""
    side = "-" + identifier.rsplit("-", 1)[1] if "-" in identifier else ""
    return checksum("game:" + identifier + " ".join(history)) + side
