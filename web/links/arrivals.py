"""What opening a link does to the saved games. A bad link raises, and changes nothing."""

from web.links import talk
from web.links.fields import write_fields
from web.links.matches import game_fields, read_match
from web.match.match import Match
from web.schema.kinds import Talk
from web.storage.games import Games
from web.storage.profiles import Profiles
from web.storage.stored_match import history_of, value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Verdict = Literal[
        "new", "moved", "declined", "crossed", "same", "own", "old", "ahead", "diverges"
    ]


def receive(
    games: Games, profiles: Profiles, fields: dict[str, str], catches_up: bool
) -> "tuple[Match, Verdict]":
    """The saved game to show, and what the link did to it."""
    incoming, profile = read_match(fields), profiles.active_id
    incoming.profile = profile
    saved = games.load(incoming.id) if incoming.id else None
    if saved:
        verdict = _apply(saved, incoming, catches_up)
        if verdict in ("moved", "declined", "crossed"):
            games.save(saved)
        return saved, verdict
    if incoming.id:
        sender = games.load(incoming.opponent.game_id(fields["id"], 1 - incoming.side))
        if sender and sender.opponent.by_link and sender.profile == profile:
            return sender, "own"
        incoming.kept = incoming.linked = True
        talk.settle(incoming, incoming.talk or talk.talk_in_long_link(incoming, Talk(), False))
    elif incoming.linked and not incoming.opponent.by_link:
        known = _known_as(games, profiles.identity(profile), incoming)
        if known:
            return games.need(known), "new"
    games.add(incoming, profile)
    return incoming, "new"


def _known_as(games: Games, identity: str, incoming: Match) -> str:
    """The id under which this game is stored already, from the same link or from play, or ""."""
    if games.place_for(incoming, identity + write_fields(game_fields(incoming))):
        return incoming.id
    value = value_of(incoming)
    for identifier, here in games.with_field("moves", value.moves) if incoming.outcome else ():
        if here.profile == incoming.profile and history_of(here) == history_of(value):
            return identifier
    return ""


def _apply(saved: Match, incoming: Match, catches_up: bool) -> "Verdict":
    """Adds what a link says to the saved game: at most one move, the friend's, and their offers.

    With `catches_up` it takes more, since the player has said that they played on another device.
    """
    ours, theirs, own = saved.game, incoming.game, saved.side
    more = len(incoming.notation) - len(saved.notation)
    known = talk.talk_of(saved)
    heard = incoming.talk or talk.talk_in_long_link(incoming, known, more > 0)
    if (
        (ours.rules.name, ours.rules.house_rules) != (theirs.rules.name, theirs.rules.house_rules)
        or ours.positions[0] != theirs.positions[0]
        or saved.notation[: len(incoming.notation)] != incoming.notation[: len(saved.notation)]
    ):
        return "diverges"
    is_theirs = ours.position.turn != own
    if more > is_theirs and not catches_up:
        return "ahead"
    if more < -is_theirs:  # the friend has moved since, so we have heard all that it says
        return "old"
    if not (catches_up or talk.is_fair(known, heard, own)):
        return "diverges"
    united, before = talk.united(known, heard), saved.outcome and saved.result
    if more <= 0 and talk.numbers(united) == talk.numbers(known):
        return "same" if (more, incoming.result) == (0, saved.result) else "old"
    for text in incoming.notation[len(saved.notation) :]:
        saved.play(text)
        saved.sent, saved.redo = len(saved.notation), []
    if incoming.names[1 - own] and not (saved.renamed and saved.names[1 - own]):
        saved.names[1 - own] = incoming.names[1 - own]
    talk.settle(saved, united)
    if saved.outcome:
        results = (before, incoming.outcome and incoming.result)
        return "crossed" if any(it and it != saved.result for it in results) else "moved"
    return "declined" if talk.is_open(known, own) and not talk.is_open(united, own) else "moved"
