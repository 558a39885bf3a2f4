"""The saved games."""

from web.catalogue import Problem
from web.match.match import Match
from web.storage.repository import Repository
from web.storage.store import Store
from web.storage.stored_match import decode_game, encode_match, match_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import Stamps, StoredGame


class Games(Repository):
    kind = "game"

    def __init__(self, store: Store, stamps: "Stamps") -> None:
        super().__init__(store)
        self._stamps = stamps

    def get(self, identifier: str) -> "StoredGame | None":
        """Like `load`, but with no replay."""
        text = self.text(identifier)
        return None if text is None else decode_game(text)

    def put(self, identifier: str, value: "StoredGame") -> None:
        self._write(identifier, value)

    def load(self, identifier: str) -> "Match | None":
        """None if there is no such game; a Problem if it cannot be read."""
        text = self.text(identifier)
        if text is None:
            return None
        match = match_of(decode_game(text))
        match.id, match.stored_text = identifier, text
        return match

    def need(self, identifier: str) -> Match:
        match = self.load(identifier)
        if not match:
            raise Problem("no-such-game")
        return match

    def add(self, match: Match, profile: str) -> None:
        """Stores a new game under an id of its own, unless it brings one."""
        match.id = match.id or self._new_id(match)
        match.profile, match.created = profile, self._stamps.now()
        match.seed = int(self._stamps.random_id()[:7], 16)
        self.save(match)

    def save(self, match: Match) -> bool:
        """False if another tab changed the game meanwhile: both versions are then kept."""
        there = self.text(match.id)
        alone = there is None or there == match.stored_text or _agrees(there, match)
        if not alone:
            match.id = self._new_id(match)
        match.updated = self._stamps.now()
        match.stored_text = encode_match(match)
        self.put_text(match.id, match.stored_text)
        return alone

    def ids_of(self, profile: str) -> list[str]:
        mark = f'"profile":"{profile}"'  # parsing thousands of games would freeze the page
        return [identifier for identifier in self.ids() if mark in (self.text(identifier) or "")]

    def rename(self, identifier: str, names: list[str]) -> None:
        match = self.need(identifier)
        match.names = names
        self.save(match)

    def _new_id(self, match: Match) -> str:
        return match.opponent.game_id(self._stamps.random_id(), match.side)


def _agrees(text: str, match: Match) -> bool:
    try:
        other = decode_game(text)
    except Problem:
        return False
    return (other["moves"].split(), other["declared"]) == (match.notation, match.declared)
