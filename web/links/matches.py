"""Between a match and a link's fields."""

from web.catalogue import Problem
from web.match.match import RESULTS, Match
from web.match.opponents import DISTANT, FRIEND, OPPONENTS
from web.storage.formats import is_id
from yote.board import SIDES
from yote.errors import Refusal, excerpt
from yote.game import Game
from yote.position import Position
from yote.records.record import LONGEST_GAME
from yote.rules import DEFAULT_GAME, split_house_rules
from yote.rules.common import Rules


def _one_of(fields: dict[str, str], key: str, allowed: tuple[str, ...], default: str) -> str:
    value = fields.get(key, default).lower()
    if value != default and value not in allowed:
        raise Problem("link-value", name=key, value=excerpt(value), allowed=", ".join(allowed))
    return value


def read_match(fields: dict[str, str]) -> Match:
    """The game in a link, as the person who opens it will play it."""
    rules = split_house_rules(fields.get("rules", ""))
    game = Game(fields.get("game", DEFAULT_GAME).lower(), rules, fields.get("position") or None)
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
    opponent = OPPONENTS[_one_of(fields, "opponent", tuple(sorted(OPPONENTS)), FRIEND.code)]
    match = Match(game, opponent, side)
    match.hints = _one_of(fields, "hints", ("on", "off"), "on") == "on"
    match.undo = _one_of(fields, "undo", ("on", "off"), "on") == "on"
    match.linked, match.sent = bool(moves), len(moves)
    result = _one_of(fields, "result", RESULTS, "")
    if result and game.outcome and result != game.outcome.result:
        raise Refusal("wrong-result", name=result, result=game.outcome.result)
    if result and not game.outcome:
        match.declare(result, bool(_one_of(fields, "reason", ("time",), "")))
    if opponent.by_link:
        if _one_of(fields, "offer", ("draw",), "") and not match.outcome:
            match.offer = 1 - side
        if "id" in fields:
            if not is_id(fields["id"]) or len(fields["id"]) > 40:
                raise Problem("link-damaged")
            match.id = opponent.game_id(fields["id"], side)
    return match


def position_fields(rules: Rules, position: Position) -> dict[str, str]:
    text = "" if position == rules.start() else str(position)
    return {"game": rules.name, "rules": ",".join(rules.house_rules), "position": text}


def game_fields(match: Match) -> dict[str, str]:
    """The game for anyone to look at or play on."""
    fields = position_fields(match.game.rules, match.game.positions[0])
    fields.update(moves=",".join(match.notation), result=match.declared)
    if match.outcome and match.outcome.reason == "time":
        fields["reason"] = "time"
    fields.update(hints="" if match.hints else "off", undo="" if match.undo else "off")
    if match.opponent.level:
        fields.update(opponent=match.opponent.code, side=SIDES[match.side])
    return fields


def move_fields(match: Match) -> dict[str, str]:
    """The game for the distant friend who plays the other side."""
    fields = game_fields(match)
    fields.update(opponent=DISTANT.code, side=SIDES[1 - match.side], id=match.id.rsplit("-", 1)[0])
    fields.update(offer="draw" if match.offer == match.side else "")
    return fields
