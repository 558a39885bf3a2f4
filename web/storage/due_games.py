"""The games by link that wait for a player here, listed so that start-up need read no game.

The list can be made again from the games, and My games does so.
"""

from web.match.correspondence import Correspondence
from web.schema.kinds import StoredGame
from web.storage.current_game import CurrentGame
from web.storage.games import Games
from yote.board import STICKS
from yote.records.record import UNFINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import WebStorage

_KEY = "yote-wali:turns-1"  # it holds `PROFILE/GAME` words


def is_due(value: StoredGame) -> bool:
    """Whether the person is to move, to answer an offer, or to send a move or a result."""
    if value.opponent != "distant":
        return False
    is_own_turn = (" x " in value.final) == (value.side == STICKS)
    plies, is_over = len(value.moves.split()), value.result != UNFINISHED
    return Correspondence(value, plies, is_over, is_own_turn).is_due


class DueGames:
    def __init__(self, games: Games, storage: "WebStorage") -> None:
        self._games, self._storage = games, storage
        self._due = self._stored()
        games.watch(self.note)

    def _stored(self) -> list[str]:
        return (self._storage.get(_KEY) or "").split()

    def note(self, identifier: str) -> None:
        is_listed = any(it.endswith("/" + identifier) for it in self._due)
        if identifier and not is_listed and "-" not in identifier:  # no game by link
            return
        value, before = self._games.readable(identifier), self._stored()
        self._due = [it for it in before if not it.endswith("/" + identifier)]
        self._due += [value.profile + "/" + identifier] if value and is_due(value) else []
        if set(self._due) != set(before):
            self._storage.set(_KEY, " ".join(self._due))

    def count(self, current: CurrentGame, but_this_one: bool = False) -> int:
        """Of the player's games, with or without the one on the board."""
        if not self._due:
            return 0
        own = [it for it in self._due if it.startswith(current.profile + "/")]
        return len(own) - (but_this_one and current.profile + "/" + current.match.id in own)
