"""Between saved games and records."""

import json

from web.catalogue import t
from web.match.match import Match
from web.storage.formats import checksum
from web.storage.stored_match import value_of
from yote.records.record import UNFINISHED, Record, declared_outcome
from yote.records.writing import write_record

_IDENTITY = ("profile", "game", "rules", "start", "moves", "declared", "names", "tags", "notes")
_PLAYERS = ("Sticks", "Pebbles")


def record_text(match: Match) -> str:
    tags = [(name, value) for name, value in match.tags]
    if not any(name == "Date" for name, _ in tags):
        tags.append(("Date", match.created[:10].replace("-", ".")))
    for side, tag in enumerate(_PLAYERS):
        computer = match.opponent.level and side != match.side
        unnamed = t("player.computer", n=match.opponent.level) if computer else t("player.person")
        tags.append((tag, match.names[side] or unnamed))
    notes = {ply: note for ply, note in match.notes if ply <= len(match.notation)}
    return write_record(
        Record(match.game, tags, notes, declared_outcome(match.declared or UNFINISHED))
    )


def match_from(record: Record, profile: str, now: str) -> Match:
    """Its id comes from its content, so importing a record again adds nothing."""
    match = Match(record.game)
    match.profile, match.created, match.updated, match.linked = profile, now, now, True
    match.sent = len(match.notation)
    match.names = [dict(record.tags).get(tag, "") for tag in _PLAYERS]
    match.tags = [[name, value] for name, value in record.tags if name not in _PLAYERS]
    match.notes = sorted(record.notes.items())
    match.declared = record.declared.result if record.declared else ""
    value = dict(value_of(match))
    match.id = checksum(json.dumps([value[name] for name in _IDENTITY]), 16)
    return match
