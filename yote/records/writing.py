"""Writing records: UTF-8 text with LF, wrapped at 80 columns."""

from yote.board import STICKS
from yote.position import Position
from yote.records.record import Record

_WIDTH = 80
_LEADING = ("Date", "Sticks", "Pebbles")


def write_record(record: Record) -> str:
    tags = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in _tags(record))
    return tags + "\n" + _wrapped(_words(record))


def _tags(record: Record) -> list[tuple[str, str]]:
    game, rules = record.game, record.game.rules
    tags = [("Game", rules.name[0].upper() + rules.name[1:])]
    tags += [tag for name in _LEADING for tag in record.tags if tag[0] == name]
    tags.append(("Result", record.result))
    if rules.house_rules:
        tags.append(("HouseRules", ",".join(rules.house_rules)))
    if game.positions[0] != Position():
        tags.append(("Position", str(game.positions[0])))
    if record.outcome and not any(name == "Termination" for name, _ in record.tags):
        tags.append(("Termination", record.outcome.reason))
    return tags + [tag for tag in record.tags if tag[0] not in _LEADING]


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"').replace("\r", " ").replace("\n", " ")


def _words(record: Record) -> list[str]:
    """The pieces of the move text, between which a line may break."""
    game = record.game
    words: list[str] = []
    for ply, position in enumerate(game.positions):
        for note in record.notes.get(ply, ()):
            words += note.split(" ")
        if ply == len(game.moves):
            break
        move = str(game.moves[ply])
        if position.turn == STICKS:
            move = f"{position.number}. {move}"
        elif not ply:
            move = f"{position.number}... {move}"
        words.append(move)
    return words + [record.result]


def _wrapped(words: list[str]) -> str:
    lines, line = [], words[0]
    for word in words[1:]:
        if len(line) + 1 + len(word) > _WIDTH:
            lines.append(line)
            line = word
        else:
            line += " " + word
    return "\n".join(lines + [line]) + "\n"
