"""A player's own marked moves, which wait to be practised until they are solved.

Each is a text in the profile's `mistakes`: `GAME|HOUSE RULES|POSITION|MOVE`.
"""

from web.storage.profiles import Profiles, mended
from yote.game import Game
from yote.move import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredProfile

_MOST = 100  # more wait for a later review


def spelt(game: Game, move: Move) -> str:
    rules = game.rules
    return "|".join([rules.name, ",".join(rules.house_rules), str(game.position), str(move)])


def waiting(profile: "StoredProfile", game: str) -> list[str]:
    return [text for text in profile["mistakes"] if text.startswith(game + "|")]


def add(profiles: Profiles, found: list[str]) -> None:
    profile = profiles.active()
    kept = profile["mistakes"]
    new = [it for it in found if it not in kept and mended(it) not in profile["earned"]]
    if new and len(kept) < _MOST:
        profile["mistakes"] = (kept + new)[:_MOST]
        profiles.save(profile)


def mend(profiles: Profiles, mistake: str) -> None:
    profile = profiles.active()
    if mistake in profile["mistakes"]:
        profile["mistakes"].remove(mistake)
        profile["earned"] = sorted(profile["earned"] + [mended(mistake)])
        profiles.save(profile)
