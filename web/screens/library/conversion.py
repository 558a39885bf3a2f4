"""Between saved games and records."""

from web.catalogue import t
from web.match.match import Match
from web.view.words import level_number
from yote.records.notes import depth_of
from yote.records.record import DEEPEST_VARIATION, Record
from yote.records.tree import GameTree
from yote.records.writing import record_pieces

_PLAYERS = ("Sticks", "Pebbles")


def record_text(match: Match) -> list[str]:
    """The game as a record, in pieces that may be too long for MicroPython to join."""
    tags = [(name, value) for name, value in match.tags]
    if not any(name == "Date" for name, _ in tags):
        tags.append(("Date", match.created[:10].replace("-", ".")))
    for side, tag in enumerate(_PLAYERS):
        computer = match.opponent.level and side != match.side
        unnamed = (
            t("player.computer", number=level_number(match.opponent.level))
            if computer
            else t("player.person")
        )
        tags.append((tag, match.names[side] or unnamed))
    notes = {ply: note for ply, note in match.notes if ply <= len(match.notation)}
    if any(depth_of(note) > DEEPEST_VARIATION for note in notes.values()):
        notes = GameTree(match.game, notes).notes()
    if match.clock:
        tags.append(("TimeControl", f"{match.clock.seconds}+{match.clock.increment}"))
    return record_pieces(
        Record(match.game, tags, notes, None if match.game.outcome else match.outcome)
    )


def match_from(record: Record, profile: str, now: str) -> Match:
    match = Match(record.game)
    match.profile, match.created, match.updated, match.linked = profile, now, now, True
    match.sent = len(match.notation)
    match.names = [dict(record.tags).get(tag, "") for tag in _PLAYERS]
    match.tags = [[name, value] for name, value in record.tags if name not in _PLAYERS]
    match.notes = sorted(record.notes.items())
    match.declared = record.declared.result if record.declared else ""
    if record.declared and record.declared.reason == "time":  # however the record words it
        match.tags = [[name, "time" if name == "Termination" else it] for name, it in match.tags]
    return match
