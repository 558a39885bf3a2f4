"""The backup file: a header line, then one stored value a line, as `key<TAB>JSON`."""

import json

from web.catalogue import Problem
from web.storage import formats
from web.storage.games import Games
from web.storage.profiles import Profiles
from web.storage.repository import Repository
from web.storage.settings import Settings
from web.storage.stored_match import decode_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from web.storage.types import Source, Stamps, StoredGame, StoredProfile

MARK = "yote-wali-backup"
VERSION = 1  # of the file's layout; each value has its own
_SLICE = 50  # lines between two reports of progress
_PIECE = 16 * 1024


def is_backup(source: "Source") -> bool:
    return source.read(0, 40).lstrip(b"\xef\xbb\xbf \r\n").startswith(MARK.encode())


class Backups:
    def __init__(
        self, settings: Settings, profiles: Profiles, games: Games, stamps: "Stamps"
    ) -> None:
        self._settings, self._profiles, self._games = settings, profiles, games
        self._stamps = stamps

    def file_name(self) -> str:
        return f"yote-wali-{self._stamps.now()[:10]}.txt"

    def write(self) -> "Generator[int, None, list[str]]":
        """Yields the percentage done, and returns the text in pieces.

        Values that cannot be read here are written all the same.
        """
        listed = [(kept, kept.ids()) for kept in (self._games, self._profiles, self._settings)]
        total, done, pieces = sum(len(ids) for _, ids in listed), 0, []
        for repository, ids in listed:
            for start in range(0, len(ids), _SLICE):
                pieces.append("".join([_line(repository, i) for i in ids[start : start + _SLICE]]))
                yield 100 * (done + start) // total
            done += len(ids)
        return [f"{MARK}\t{json.dumps({'v': VERSION, 'lines': total})}\n"] + pieces + ["end\n"]

    def merge(self, source: "Source") -> "Generator[int, None, tuple[int, int]]":
        """Yields the percentage done, and returns how many games were added and lines left out."""
        if source.size > formats.LARGEST_BACKUP:
            raise Problem("backup-size")
        count = yield from _check_whole(source)
        added = skipped = 0
        for index, (line, percent) in enumerate(_lines(source)):
            if not 0 < index <= count:
                continue
            try:
                key, _, text = line.decode().partition("\t")
                added += self._merge(key, text)
            except (Problem, UnicodeError):
                skipped += 1
            if index % _SLICE == 0:
                yield 10 + percent * 9 // 10
        return added, skipped

    def _merge(self, key: str, text: str) -> bool:
        """True if this adds a game."""
        kind, _, identifier = key.partition(":")
        if kind == "game" and formats.is_id(identifier):
            return self._merge_game(identifier, decode_game(text))
        if kind == "profile" and formats.is_id(identifier):
            self._merge_profile(identifier, formats.decode(kind, text))
        elif key != "settings":
            raise Problem("stored-corrupt")
        elif not self._settings.ids():  # this device's own settings stand, and its player stays
            settings = formats.decode(kind, text)
            settings["profile"] = self._profiles.active_id
            self._settings.put(settings)
        return False

    def _merge_profile(self, identifier: str, value: "StoredProfile") -> None:
        here = self._profiles.get(identifier)
        if here:
            here["lessons"] = sorted(set(here["lessons"] + value["lessons"]))
            here["puzzles"] = sorted(set(here["puzzles"] + value["puzzles"]))
            here["skill"] = [max(pair) for pair in zip(here["skill"], value["skill"])]
            here["name"] = here["name"] or value["name"]
        self._profiles.put(identifier, here or value)

    def _merge_game(self, identifier: str, value: "StoredGame") -> bool:
        """Of one game played on further, the longer stays. Two that have parted are both kept."""
        games = self._games
        if games.text(identifier) is None:
            games.put(identifier, value)
            return True
        try:
            here = games.get(identifier)
        except Problem:
            here = None
        ours, theirs = _story(here) if here else [], _story(value)
        if here and ours[: len(theirs)] == theirs:
            if ours == theirs and value["updated"] > here["updated"]:
                games.put(identifier, value)
        elif here and theirs[: len(ours)] == ours:
            games.put(identifier, value)
        else:
            side = "-" + identifier.rsplit("-", 1)[1] if "-" in identifier else ""
            parted = formats.checksum(games.key(identifier) + " ".join(theirs))
            return self._merge_game(parted + side, value)
        return False


def _line(repository: Repository, identifier: str) -> str:
    text = (repository.text(identifier) or "").replace("\r", " ").replace("\n", " ")
    return repository.key(identifier) + "\t" + text + "\n"


def _lines(source: "Source") -> "Iterator[tuple[bytes, int]]":
    """Each line that is not blank, and the percentage read. MicroPython cannot hold a megabyte."""
    begun: list[bytes] = []
    for start in range(0, source.size + 1, _PIECE):
        end = b"\n" if start + _PIECE > source.size else b""
        parts = (source.read(start, start + _PIECE) + end).split(b"\n")
        for part in parts[:-1]:
            line, begun = b"".join(begun + [part]).strip(), []
            if line:
                yield line, 100 * start // source.size
        begun.append(parts[-1])


def _check_whole(source: "Source") -> "Generator[int, None, int]":
    """Returns how many values the backup holds."""
    header, last, count = b"", b"", -2
    for last, percent in _lines(source):
        header, count = header or last, count + 1
        if count % _SLICE == 0:
            yield percent // 10
    try:
        stated = formats.parse_object(header.decode().partition("\t")[2].strip(), VERSION)
    except UnicodeError:
        raise Problem("backup-damaged") from None
    except Problem as problem:
        raise Problem(
            "backup-newer" if problem.code == "stored-newer" else "backup-damaged"
        ) from None
    if stated.get("lines") != count or last != b"end":
        raise Problem("backup-damaged")
    return count


def _story(value: "StoredGame") -> list[str]:
    story: list[str] = [value["game"], ",".join(value["rules"]), value["start"]]
    story += value["moves"].split()
    return story + [value["declared"]] * bool(value["declared"])
