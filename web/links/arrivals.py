"""What opening a link does to the saved games. A bad link raises, and changes nothing."""

from web.links.fields import write_fields
from web.links.matches import game_fields, read_match
from web.match.match import Match
from web.storage.games import Games
from web.storage.profiles import Profiles
from web.storage.stored_match import story, value_of
from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Verdict = Literal["new", "moved", "same", "own", "old", "diverges"]


def receive(games: Games, profiles: Profiles, fields: dict[str, str]) -> "tuple[Match, Verdict]":
    """The saved game to show, and what the link did to it."""
    incoming, profile = read_match(fields), profiles.active_id
    incoming.profile = profile
    saved = games.load(incoming.id) if incoming.id else None
    if saved:
        verdict = _compare(saved, incoming)
        if verdict == "moved":
            for text in incoming.notation[len(saved.notation) :]:
                saved.play(text)
            saved.declared, saved.offer = incoming.declared, incoming.offer
            saved.sent, saved.redo = len(saved.notation), []
            games.save(saved)
        return saved, verdict
    if incoming.id:
        sender = games.load(incoming.opponent.game_id(fields["id"], 1 - incoming.side))
        if sender and sender.opponent.by_link and sender.profile == profile:
            return sender, "own"
        incoming.kept = True
    elif incoming.linked and not incoming.opponent.by_link:
        known = _known_as(games, profiles.identity(profile), incoming)
        if known:
            return games.need(known), "new"
    games.add(incoming, profile)
    return incoming, "new"


def _known_as(games: Games, identity: str, incoming: Match) -> str:
    """The id of the same game, if it is here: from this link before, or played to this end."""
    if games.place_for(incoming, identity + write_fields(game_fields(incoming))):
        return incoming.id
    value = value_of(incoming)
    for identifier, here in games.with_field("moves", value["moves"]) if incoming.outcome else ():
        if here["profile"] == incoming.profile and story(here) == story(value):
            return identifier
    return ""


def _compare(saved: Match, incoming: Match) -> "Verdict":
    ours, theirs = saved.game, incoming.game
    known, told = len(saved.notation), len(incoming.notation)
    if (
        (ours.rules.name, ours.rules.house_rules) != (theirs.rules.name, theirs.rules.house_rules)
        or ours.positions[0] != theirs.positions[0]
        or saved.notation[:told] != incoming.notation[:known]
    ):
        return "diverges"
    if told == known - 1 and incoming.declared == WINS[saved.side] and not saved.outcome:
        return "moved"  # their resignation crossed our move
    if told < known or (told == known and saved.declared and not incoming.declared):
        return "old"
    offers = incoming.offer != saved.offer and incoming.offer == 1 - saved.side
    if told == known and incoming.declared == saved.declared and not offers:
        return "same"
    # A friend can make their own move, resign, offer a draw, or accept ours. Nothing else.
    endings = ("", WINS[saved.side], DRAW if saved.offer == saved.side else "")
    theirs_to_make = told == known or (told == known + 1 and saved.waits)
    fair = theirs_to_make and not saved.outcome and incoming.declared in endings
    return "moved" if fair else "diverges"
