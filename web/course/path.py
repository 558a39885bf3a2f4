"""A game's path: its stops, and how far a player has come. web/data/path.json lists the stops."""

import json

from web.course.collection import Collection
from web.platform import read_file
from web.schema.kinds import LEVELS, StoredProfile
from web.storage import progress

SET = 5  # puzzles

PATHS: dict[str, list[str]] = json.loads(read_file("path.json"))


class Stop:
    """A "lesson" by name, a set of "puzzles" by their length, or an "animal" by level."""

    def __init__(self, kind: str, name: str, stars: int, is_done: bool) -> None:
        self.kind, self.name, self.stars, self.is_done = kind, name, stars, is_done


def lesson_stop(game: str, name: str, profile: StoredProfile) -> Stop:
    stars = progress.lesson_stars(profile, game + "." + name)
    return Stop("lesson", name, stars, stars > 0)


def stops(puzzles: Collection, profile: StoredProfile) -> list[Stop]:
    """Every solved puzzle counts, wherever it was opened. The first five fill the first set."""
    game, found = puzzles.game, []
    unspent: dict[str, int] = {}
    for entry in PATHS[game]:
        kind, name = entry.split()
        if kind == "lesson":
            found.append(lesson_stop(game, name, profile))
        elif kind == "animal":
            wins = progress.wins(profile, game, int(name))
            found.append(Stop(kind, name, wins, wins > 0))
        else:
            if name not in unspent:
                unspent[name] = puzzles.solved(int(name), profile.puzzles)
            solved = min(SET, unspent[name])
            unspent[name] -= solved
            found.append(Stop(kind, name, (solved + 1) // 2, solved == SET))
    return found


def next_stop(game: str, path: list[Stop], profile: StoredProfile) -> int:
    """Where the main button leads: the first unfinished stop, or else the last.

    After a loss come the lesson that bears on it and then the same animal, as after a draw. An
    animal that the player has yet to reach is not offered again.
    """
    places, last = [(stop.kind, stop.name) for stop in path], profile.streak
    first = ([at for at, stop in enumerate(path) if not stop.is_done] + [len(path) - 1])[0]
    if not last or last.game != game or last.run > 0:
        return first
    if ("lesson", last.lesson) in places:
        return places.index(("lesson", last.lesson))
    animal = places.index(("animal", str(last.level))) if last.level in LEVELS else first
    weaker = [stop.is_done for stop in path[:animal] if stop.kind == "animal"]
    return animal if animal <= first or weaker[-1:] == [True] else first
