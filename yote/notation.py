"""Reading the text of a move or a position. `str()` writes them."""

from yote.board import BIT, FILES, NAMES, NOWHERE, RANKS, between
from yote.errors import InvalidMove, InvalidPosition, excerpt
from yote.move import Move
from yote.position import Position

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_SQUARES = {name: square for square, name in enumerate(NAMES)}
_LONGEST_MOVE = 24
_LONGEST_POSITION = 200


def plain_dashes(text: str) -> str:
    for dash in DASHES:
        text = text.replace(dash, "-")
    return text


def is_number(text: str) -> bool:
    """True for up to nine ASCII digits, which every interpreter reads alike."""
    return 0 < len(text) <= 9 and not text.strip("0123456789")


def read_move(text: str) -> "Move | None":
    """The move that a text spells, whatever the position, or None."""
    if len(text) > _LONGEST_MOVE:
        return None
    rest = text.strip().rstrip("!?").lower()
    if len(rest) != len(rest.encode()):
        rest = plain_dashes(rest).replace("\u00d7", "x")
    if len(rest) == 2 or rest.startswith("@"):
        target = _SQUARES.get(rest[1:] if rest.startswith("@") else rest)
        return None if target is None else Move(NOWHERE, target)
    joint = rest[2:3] if rest[2:3] in ("-", "x") else ""
    origin, rest = _SQUARES.get(rest[:2]), rest[2 + len(joint) :]
    target, rest = _SQUARES.get(rest[:2]), rest[2:]
    removed = NOWHERE if not rest else _SQUARES.get(rest[1:]) if rest[0] == "x" else None
    if origin is None or target is None or removed is None:
        return None
    if joint == "x" and between(origin, target) == NOWHERE:
        return None
    return Move(origin, target, removed)


def parse_move(text: object) -> Move:
    move = read_move(text) if isinstance(text, str) else None
    if move is None:
        raise InvalidMove("unreadable-move", name=excerpt(text))
    return move


def parse_position(text: object) -> Position:
    """Reads the shape alone; `Rules.check_position` says whether the position can arise."""
    fits = isinstance(text, str) and len(text) <= _LONGEST_POSITION
    fields = str(text).lower().split() if fits else []
    if not 4 <= len(fields) <= 6:
        raise InvalidPosition("position-shape")
    pieces = _parse_board(fields[0])
    if fields[1] not in ("x", "o"):
        raise InvalidPosition("position-side", name=excerpt(fields[1]))
    numbers = [0, 0, 0, 1]
    for index, field in enumerate(fields[2:]):
        if not is_number(field) or int(field) < numbers[index]:
            raise InvalidPosition("position-number", name=excerpt(field))
        numbers[index] = int(field)
    return Position(pieces, (numbers[0], numbers[1]), "xo".index(fields[1]), numbers[2], numbers[3])


def _parse_board(text: str) -> tuple[int, int]:
    rows = text.split("/")
    if len(rows) != RANKS:
        raise InvalidPosition("position-ranks")
    pieces = [0, 0]
    for index, row in enumerate(rows):
        rank = RANKS - 1 - index
        cells = "".join("-" * int(c) if c in "123456" else c if c in "xo" else "?" for c in row)
        if len(cells) != FILES or "?" in cells:
            raise InvalidPosition("position-rank", rank=rank + 1)
        for file, cell in enumerate(cells):
            if cell != "-":
                pieces["xo".index(cell)] |= BIT[rank * FILES + file]
    return pieces[0], pieces[1]
