"""The saved games.

A game's id is the same on every device. When two devices or tabs play it differently, the
second version is a *branch*, whose id is a word, `--`, and the game's id.
"""

from web.catalogue import Problem
from web.match.match import Match
from web.schema.checksum import checksum
from web.schema.kinds import StoredGame
from web.storage import formats
from web.storage.repository import Repository
from web.storage.store import Store
from web.storage.stored_match import (
    decode_game,
    history_of,
    is_played,
    match_of,
    value_of,
)
from yote.records.record import UNFINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.storage.types import ClockAndIds

BRANCH = "--"
_DISCARDED = 5  # deleted games that are kept


def trunk_of(identifier: str) -> str:
    return identifier.split(BRANCH)[-1]


class Games(Repository):
    kind = "game"

    def __init__(self, store: Store, clock_and_ids: "ClockAndIds") -> None:
        super().__init__(store)
        self._clock_and_ids = clock_and_ids

    def get(self, identifier: str) -> "StoredGame | None":
        """Like `load`, but with no replay."""
        text = self.text(identifier)
        return None if text is None else decode_game(text)

    def readable(self, identifier: str) -> "StoredGame | None":
        try:
            return self.get(identifier)
        except Problem:
            return None

    def load(self, identifier: str, known: "Match | None" = None) -> "Match | None":
        """None if there is no such game; a Problem if it cannot be read."""
        text = self.text(identifier)
        if text is None:
            return None
        match = match_of(decode_game(text), known)
        match.id, match.stored_text = identifier, text
        return match

    def need(self, identifier: str) -> Match:
        match = self.load(identifier)
        if not match:
            raise Problem("no-such-game")
        return match

    def with_field(self, name: str, text: str) -> "Iterator[tuple[str, StoredGame]]":
        """The games whose field is this plain text. Parsing them all would freeze the page."""
        mark = f'"{name}":"{text}"'
        for identifier in self.ids():
            value = mark in (self.text(identifier) or "") and self.readable(identifier)
            if value:
                yield identifier, value

    def has_played(self, profile: str) -> bool:
        return any(is_played(value) for _, value in self.with_field("profile", profile))

    def place_for(self, match: Match, content: str) -> bool:
        """Gives an imported game an id made from `content`. True if it is stored already.

        If an earlier copy has been played on since, that keeps its id and this game gets another.
        """
        history, attempt = history_of(value_of(match)), 0
        while True:
            match.id, attempt = checksum(content + "+" * attempt, 16), attempt + 1
            if self.text(match.id) is None:
                return False
            there = self.readable(match.id)
            if there and there.profile == match.profile and history_of(there) == history:
                return True

    def add(self, match: Match, profile: str) -> None:
        """Stores a new game under an id of its own, unless it brings one."""
        if not match.id:
            match.invited = match.opponent.by_link
            shared = ("i" if match.invited else "") + self._clock_and_ids.random_id()
            match.id = match.opponent.game_id(shared, match.side)  # see links/game_ids.py
        match.profile, match.created = profile, self._clock_and_ids.now()
        match.seed = int(self._clock_and_ids.random_id()[:7], 16)
        self.save(match)

    def save(self, match: Match) -> bool:
        """False if another tab changed the game meanwhile: both versions are then kept."""
        there = self.text(match.id)
        alone = there is None or there == match.stored_text or self._agrees(match)
        if not alone:
            match.id = self.new_branch(match.id)
        match.updated = self._clock_and_ids.now()
        match.stored_text = formats.encode(value_of(match))
        self.put_text(match.id, match.stored_text)
        return alone

    def _agrees(self, match: Match) -> bool:
        there = self.readable(match.id)
        return there is not None and history_of(there) == history_of(value_of(match))

    def _rescue(self, identifier: str, text: str) -> None:
        """Keeps our version as a branch, unless the other tab's has its moves, even as undone."""
        ours, theirs = history_of(decode_game(text)), self.readable(identifier)
        undone = list(reversed(theirs.redo)) if theirs else []
        if not theirs or (history_of(theirs) + undone)[: len(ours)] != ours:
            self.put_text(self.new_branch(identifier), text)
            self._store.report(Problem("forked"))

    def new_branch(self, identifier: str) -> str:
        return self._clock_and_ids.random_id()[:6] + BRANCH + trunk_of(identifier)

    def rename(self, identifier: str, names: list[str]) -> None:
        value = self._need_value(identifier)
        if names != value.names:
            value.names, value.renamed = (
                names,
                self.stamp(self._clock_and_ids, value.renamed),
            )
            self._write(identifier, value)

    def annotate(self, match: Match) -> None:
        """Saves only its notes, since another tab may have played on."""
        value = self._need_value(match.id)
        value.notes, value.deleted = match.notes, match.deleted
        self._write(match.id, value)

    def note_help(self, match: Match) -> None:
        """The computer is helping with this game, so it will not be rated.

        Nor will a game that stands at its first or its last position, of which it may be a copy.
        """
        game = match.game
        ends = [game.positions[0]] + ([] if match.outcome else [game.position])
        helped = [(match.id, self.readable(match.id))]
        for text in {str(it) for it in ends if it != game.rules.start()}:
            helped += [it for it in self.with_field("final", text) if it[1].moves]
        for identifier, value in helped:
            if value and value.unaided and value.result == UNFINISHED and not value.linked:
                value.unaided = False
                self._write(identifier, value)

    def discard(self, identifier: str) -> None:
        """Deletes it. The last few are kept, if there is room, so that they can come back."""
        text = self.text(identifier) or ""
        for old, _ in self.discarded()[_DISCARDED - 1 :]:
            self._store.remove("deleted:" + old)
        self.remove(identifier)
        self._store.write_if_room("deleted:" + identifier, text)

    def discarded(self) -> list[tuple[str, StoredGame]]:
        """The last played first."""
        found = []
        for key in self._store.keys("deleted:"):
            try:
                found.append((key.partition(":")[2], decode_game(self._store.text(key) or "")))
            except Problem:
                self._store.remove(key)
        return sorted(found, key=lambda it: it[1].updated, reverse=True)

    def restore(self, identifier: str, text: str = "") -> None:
        """Unless a link has brought it back since. `text` serves if it was not kept."""
        text = self._store.text("deleted:" + identifier) or text
        self.forget(identifier)
        if text and self.text(identifier) is None:
            self.put_text(identifier, text)

    def forget(self, identifier: str) -> None:
        self._store.remove("deleted:" + identifier)

    def move(self, identifier: str, profile: str) -> None:
        value = self._need_value(identifier)
        value.profile, value.moved = profile, self.stamp(self._clock_and_ids, value.moved)
        self._write(identifier, value)

    def _need_value(self, identifier: str) -> StoredGame:
        value = self.get(identifier)
        if not value:
            raise Problem("no-such-game")
        return value
