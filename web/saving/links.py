"""Links: a game, written after the `#` of the page's address.

A link that the page writes begins with `check`, a checksum of the rest, so that a cut-off link
is never taken for a shorter game.
"""

from web.saving.formats import checksum, is_id
from web.saving.match import DISTANT, FRIEND, OPPONENTS, RESULTS, Match, distant_id
from web.texts import Problem
from yote.board import SIDES
from yote.errors import Refusal, excerpt
from yote.game import Game
from yote.position import Position
from yote.records.record import LONGEST_GAME
from yote.rules import split_house_rules

LONGEST_LINK = 100_000
KEYS = (
    "game", "rules", "position", "opponent", "side", "id", "result", "offer", "hints", "undo",
    "puzzle", "lang", "moves",
)  # fmt: skip
_TRAILING = ".,;:!?)]}>\"'*_~»”’… \t\r\n\u00a0"
_HEX = b"0123456789abcdefABCDEF"


def _unquote(text: str) -> str:
    first, *parts = text.encode().split(b"%")
    pieces = [first]
    for part in parts:
        coded = len(part) >= 2 and not part[:2].strip(_HEX)
        pieces.append(bytes([int(part[:2].decode(), 16)]) + part[2:] if coded else b"%" + part)
    try:
        return b"".join(pieces).decode()
    except UnicodeError:
        return text


def read_fields(link: str) -> dict[str, str]:
    """The known keys of a link, whatever a chat app has done to it. Empty if there are none."""
    if len(link) > LONGEST_LINK:
        raise Problem("link-long")
    link = link[max(0, link.find("#")) :]
    for _ in range(3):
        link = _unquote(link) if "%" in link else link
    fragment = link.split("#")[1] if "#" in link else ""
    fields: dict[str, str] = {}
    for part in fragment.replace("&amp;", "&").replace("+", " ").split("&"):
        key, _, value = part.partition("=")
        if "?" in value and "=" in value:  # an added query
            value = value[: value.rfind("?", 0, value.find("="))]
        if key in KEYS or key == "check":
            fields.setdefault(key, value.strip().rstrip(_TRAILING))
    if "check" in fields and fields.pop("check") != _check(fields):
        raise Problem("link-damaged")
    return {key: value for key, value in fields.items() if value}


def _check(fields: dict[str, str]) -> str:
    """The language and a teacher's switches may be added by hand, so they are left out."""
    signed = [fields.get(key, "") for key in KEYS if key not in ("lang", "hints", "undo")]
    return checksum("&".join(signed), 6)


def write_fields(fields: dict[str, str]) -> str:
    pairs = [key + "=" + fields[key] for key in KEYS if fields.get(key)]
    text = "&".join(["check=" + _check(fields)] + pairs)
    return "#" + text.replace(" ", "%20").replace("/", "%2F")


def _one_of(fields: dict[str, str], key: str, allowed: tuple[str, ...], default: str) -> str:
    value = fields.get(key, default).lower()
    if value != default and value not in allowed:
        raise Problem("link-value", name=key, value=excerpt(value), allowed=", ".join(allowed))
    return value


def read_match(fields: dict[str, str]) -> Match:
    """The game in a link, as the person who opens it will play it."""
    rules = split_house_rules(fields.get("rules", ""))
    game = Game(fields.get("game", "yote").lower(), rules, fields.get("position"))
    moves = fields.get("moves", "").replace(",", " ").split()
    if len(moves) > LONGEST_GAME:
        raise Refusal("long-game")
    for text in moves:
        try:
            game.play(text)
        except Refusal as refusal:
            number = game.position.number
            raise Refusal("bad-move", number=number, move=excerpt(text), cause=refusal) from None
    side = SIDES.index(_one_of(fields, "side", SIDES, "sticks"))
    match = Match(game, _one_of(fields, "opponent", OPPONENTS, FRIEND), side)
    match.hints = _one_of(fields, "hints", ("on", "off"), "on") == "on"
    match.undo = _one_of(fields, "undo", ("on", "off"), "on") == "on"
    match.linked, match.sent = bool(moves), len(moves)
    result = _one_of(fields, "result", RESULTS, "")
    if result and game.outcome and result != game.outcome.result:
        raise Refusal("wrong-result", name=result, result=game.outcome.result)
    match.declared = "" if game.outcome else result
    if match.opponent == DISTANT:
        if _one_of(fields, "offer", ("draw",), "") and not match.outcome:
            match.offer = 1 - side
        if "id" in fields:
            if not is_id(fields["id"]) or len(fields["id"]) > 40:
                raise Problem("link-damaged")
            match.id = distant_id(fields["id"], side)
    return match


def position_fields(game: Game, position: Position) -> dict[str, str]:
    text = "" if position == Position() else str(position)
    return {"game": game.rules.name, "rules": ",".join(game.rules.house_rules), "position": text}


def game_fields(match: Match) -> dict[str, str]:
    """The game for anyone to look at or play on."""
    fields = position_fields(match.game, match.game.positions[0])
    fields.update(moves=",".join(match.texts), result=match.declared)
    fields.update(hints="" if match.hints else "off", undo="" if match.undo else "off")
    if match.level:
        fields.update(opponent=match.opponent, side=SIDES[match.side])
    return fields


def move_fields(match: Match) -> dict[str, str]:
    """The game for the distant friend who plays the other side."""
    fields = game_fields(match)
    fields.update(opponent=DISTANT, side=SIDES[1 - match.side], id=match.id.rsplit("-", 1)[0])
    fields.update(offer="draw" if match.offer == match.side else "")
    return fields
