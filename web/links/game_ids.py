"""The id that both ends of a game by link share. Each end stores it with its own side after it.

| Id | Is |
| `iX` | an invitation, which anyone may answer |
| `jXK` | the game of the one who answered it, whose key is K |
| `IDrN` | the Nth game played again after the game `ID` |

An onlooker's copy has an id of its own, which starts with `w`.

An id of an earlier release has none of these letters. Whoever opens its link plays it.
"""

from web.match.match import Match
from web.schema.checksum import checksum
from web.storage.games import trunk_of

_KEY = 4  # letters


def shared_id(match: Match) -> str:
    return trunk_of(match.id).rsplit("-", 1)[0]


def is_invitation(shared: str) -> bool:
    return shared.startswith("i") and "r" not in shared


def is_private(shared: str) -> bool:
    """Whether its two players are settled."""
    return shared.startswith("j") or shared.partition("r")[2].isdigit()


def answered(invitation: str, identity: str) -> str:
    return "j" + invitation[1:] + checksum(identity, _KEY)


def first_game(shared: str) -> str:
    return shared.partition("r")[0]


def invitation_of(shared: str) -> str:
    first = first_game(shared)
    return "i" + first[1:-_KEY] if first.startswith("j") else first


def rematch(shared: str) -> str:
    """Both ends give it the same id, so they play one rematch even if both start it."""
    number = shared.partition("r")[2]
    return first_game(shared) + "r" + str(int(number) + 1 if number.isdigit() else 1)
