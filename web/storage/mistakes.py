"""A player's own marked moves, which wait to be practised until they are solved.

Each is a text in the profile's `mistakes`: `GAME|HOUSE RULES|POSITION|MOVE`.
"""

from web.schema.kinds import StoredProfile
from web.storage.profiles import Profiles, mistake_key
from yote.game import Game
from yote.move import Move

_MOST = 100  # more wait for a later review


def text_of(game: Game, move: Move) -> str:
    rules = game.rules
    return "|".join([rules.name, ",".join(rules.house_rules), str(game.position), str(move)])


def waiting(profile: StoredProfile, game: str) -> list[str]:
    return [text for text in profile.mistakes if text.startswith(game + "|")]


def add(profiles: Profiles, found: list[str]) -> None:
    profile = profiles.active()
    kept = profile.mistakes
    new = [it for it in found if it not in kept and mistake_key(it) not in profile.mended]
    if new and len(kept) < _MOST:
        profile.mistakes = (kept + new)[:_MOST]
        profiles.save(profile)


def mend(profiles: Profiles, mistake: str) -> None:
    profile = profiles.active()
    if mistake in profile.mistakes:
        profile.mistakes.remove(mistake)
        profile.mended.append(mistake_key(mistake))
        profiles.save(profile)
