"""Adding the games of a record file to a profile, each once."""

import json

from web.match.match import Match
from web.schema.checksum import checksum
from web.screens.library.conversion import match_from, record_text
from web.storage.games import Games
from web.storage.merging import ImportReport
from web.storage.stored_match import match_of, value_of
from yote.errors import Refusal
from yote.records.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable

_SLICE = 40
_MOST_SHOWN = 10  # refusals, and warnings


class RecordImport(ImportReport):
    def __init__(self, games: Games, profile: str, identity: str, now: str) -> None:
        super().__init__()
        self._games, self._profile, self._identity, self._now = games, profile, identity, now
        self._own: dict[int, list[str]] = {}  # the profile's games, by the hash of their moves
        self.good = self.bad = self.warned = 0
        self.last: Match | None = None  # the last good game, stored or not
        self.refusals: list[Refusal] = []
        self.warnings: list[Refusal] = []

    def run(
        self, items: "Iterable[Record | Refusal | int]"
    ) -> "Generator[int, None, RecordImport]":
        yield from self._index()
        for item in items:
            if isinstance(item, Record):
                self._add(item)
            elif isinstance(item, Refusal):
                self.bad += 1
                self.refusals += [item][: _MOST_SHOWN - len(self.refusals)]
                self._warn(getattr(item, "warnings", []))
            else:
                yield item
        return self

    def _index(self) -> "Generator[int, None, None]":
        for index, identifier in enumerate(self._games.ids()):
            value = self._games.readable(identifier)
            if value and value.profile == self._profile:
                self._own.setdefault(hash(value.moves), []).append(identifier)
            if index % _SLICE == 0:
                yield 0

    def _warn(self, warnings: list[Refusal]) -> None:
        self.warned += len(warnings)
        self.warnings += warnings[: _MOST_SHOWN - len(self.warnings)]

    def _add(self, record: Record) -> None:
        self.good += 1
        self._warn(record.warnings)
        self.last = match = match_from(record, self._profile, self._now)
        match.rank = self.good
        content = _content(self._identity, match)
        if self._games.place_for(match, content):
            return
        known = self._known_as(match)
        if known:
            match.id = known
        else:
            self.count(self._profile, self._games.put_if_room(match.id, value_of(match)))

    def _known_as(self, match: Match) -> str:
        """The id of the stored game from which this record was exported, or ""."""
        moves = " ".join(match.notation)
        for identifier in self._own.get(hash(moves), ()):
            value = self._games.readable(identifier)
            if value and value.moves == moves and _is_record_of(match, match_of(value)):
                return identifier
        return ""


def _content(identity: str, match: Match) -> str:
    value = value_of(match)
    fields = [value.game, value.rules, value.start, value.moves, value.declared, value.names]
    notes = [[ply, [checksum(word) for word in note]] for ply, note in match.notes]
    return json.dumps([identity, fields, match.tags, notes])


def _is_record_of(read: Match, saved: Match) -> bool:
    """A side with no name is written as "Player" or the like, in whichever language was in use."""
    saved.names = [ours or theirs for ours, theirs in zip(saved.names, read.names)]
    if not any(tag[0] == "Date" for tag in read.tags):
        saved.created = read.created
    return record_text(saved) == record_text(read)
