"""A player's own marked moves, which wait to be practised until they are solved.

Each is a text in the profile's `mistakes`: `GAME|HOUSE RULES|POSITION|MOVES`. The last of the moves
is the mistake. Earlier ones are there only where a repetition may matter.
"""

from web.schema.kinds import StoredProfile
from web.storage.profiles import Profiles, mistake_key
from yote.game import Game
from yote.move import Move
from yote.rules import split_house_rules

_MOST = 100  # more wait for a later review


def text_of(game: Game, ply: int) -> str:
    rules, before = game.rules, game.until(ply)
    first = max(0, ply - before.position.quiet) if before.repeated() else ply
    moves = " ".join([str(move) for move in game.moves[first : ply + 1]])
    return "|".join([rules.name, ",".join(rules.house_rules), str(game.positions[first]), moves])


def read(mistake: str) -> "tuple[Game, Move] | None":
    """The game before it, and the move. None for one that this release cannot play."""
    try:
        name, rules, position, moves = mistake.split("|")
        game = Game(name, split_house_rules(rules), position)
        for move in moves.split(" "):
            game.play(move)
    except ValueError:
        return None
    return game.until(len(game.moves) - 1), game.moves[-1]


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
