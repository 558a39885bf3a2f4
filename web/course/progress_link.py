"""A pupil's progress as a short link, and merging that into a profile.

Its parts have dots between them: the name; for each game the lessons' stars and the animals' wins,
two bits each, and a bit for each puzzle; the exercises' marks; and a checksum of the identity.
"""

from web.catalogue import Problem
from web.course.collection import collection
from web.links import encoding
from web.links.fields import write_fields
from web.schema.checksum import checksum
from web.schema.kinds import LEVELS, StoredProfile
from web.storage import progress
from web.view.people import namesake

# In the order of their bits. Only ever add to the end of each.
LESSON_BITS = (
    (
        "yote",
        "place step jump second reach edges double hand hunt choko chains from-hand "
        "border shapes pick tempo finish reserve squeeze offer hold",
    ),
    (
        "wali",
        "place step line block remove prepare single double break shut no-early-lines dara dili "
        "build spoil take centre finish room first hold",
    ),
)
_MARK = 7  # letters: a task's key and its mark


def _write(values: list[int], bits: int) -> str:
    return encoding.write_number(sum([value << bits * at for at, value in enumerate(values)]))


def _read(text: str, bits: int, count: int) -> list[int]:
    number = encoding.read_number(text)
    if number >> bits * count:
        raise Problem("link-newer")
    return [number >> bits * at & (1 << bits) - 1 for at in range(count)]


def _sign_of(profile: StoredProfile) -> str:
    return checksum(profile.identity, 8)


def link_of(profile: StoredProfile) -> str:
    parts, solved = [encoding.write_name(profile.name)], set(profile.puzzles)
    for game, names in LESSON_BITS:
        stars = [progress.lesson_stars(profile, game + "." + name) for name in names.split()]
        wins = [progress.wins(profile, game, level) for level in LEVELS]
        puzzles = [int(key in solved) for key in collection(game).keys]
        parts += [_write(stars, 2), _write(wins, 2), _write(puzzles, 1)]
    marks = profile.marks
    parts += ["".join([key + str(marks[key]) for key in sorted(marks)]), _sign_of(profile)]
    return write_fields({"v": "2", "progress": ".".join(parts)})


class ProgressLink:
    def __init__(self, text: str) -> None:
        self.lessons: dict[str, int] = {}
        self.wins: dict[tuple[str, int], int] = {}
        self.puzzles: list[str] = []
        try:
            self._read(text.split("."))
        except Problem:
            raise
        except (ValueError, LookupError):
            raise Problem("link-damaged") from None

    def _read(self, parts: list[str]) -> None:
        self.name, marks, self._sign = encoding.read_name(parts[0]), parts[7], parts[8]
        for at, (game, listed) in enumerate(LESSON_BITS):
            (stars, wins, solved), names = parts[1 + 3 * at : 4 + 3 * at], listed.split()
            for name, count in zip(names, _read(stars, 2, len(names))):
                if count:
                    self.lessons[game + "." + name] = count
            for level, count in zip(LEVELS, _read(wins, 2, len(LEVELS))):
                self.wins[game, level] = count
            keys = collection(game).keys
            self.puzzles += [key for key, bit in zip(keys, _read(solved, 1, len(keys))) if bit]
        self.marks = {marks[at : at + 6]: int(marks[at + 6]) for at in range(0, len(marks), _MARK)}

    def is_of(self, profile: StoredProfile) -> bool:
        """Whether this link comes from that profile, or from one that was added to it before."""
        return self._sign == _sign_of(profile) or self._sign in profile.aliases

    def is_named(self, name: str) -> bool:
        """Compares only the start of a long name, since a link holds no more."""
        return bool(namesake(self.name, [encoding.read_name(encoding.write_name(name))]))

    def add_to(self, profile: StoredProfile) -> None:
        """Nothing is taken away, and adding it again changes nothing."""
        sent = StoredProfile()
        sent.stars, sent.puzzles, sent.marks = self.lessons, self.puzzles, self.marks
        sent.aliases = [] if self.is_of(profile) else [self._sign]
        profile.unite(sent)
        for (game, level), wins in self.wins.items():
            for number in range(progress.wins(profile, game, level), wins):
                progress.add_win(profile, game, level, f"sent-{number}")
