"""Between a match and the value that stores it."""

from web.catalogue import Problem
from web.match.match import NOBODY, RESULTS, Match
from web.match.opponents import OPPONENTS
from web.storage import formats
from yote.board import STICKS
from yote.game import Game
from yote.position import Position
from yote.records.record import UNFINISHED
from yote.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredGame
    from yote.records.tree import GameTree


def decode_game(text: str) -> "StoredGame":
    """Makes every check that needs no replay."""
    value: StoredGame = formats.decode("game", text)
    if (
        value["opponent"] not in OPPONENTS
        or value["game"] not in GAMES
        or value["side"] not in (0, 1)
        or value["offer"] not in (NOBODY, 0, 1)
        or value["declared"] not in RESULTS + ("",)
        or len(value["clock"]) not in (0, 4)
        or len(value["talk"]) not in (0, 6)
        or len(value["players"]) not in (0, 2)
        or value["result"] not in RESULTS + (UNFINISHED,)
    ):
        raise Problem("stored-corrupt")
    return value


def _game_of(value: "StoredGame", known: "Match | None") -> Game:
    if known and history_of(value_of(known)) == history_of(value):
        return known.game.until(len(known.notation))
    try:
        game = Game(value["game"], value["rules"], value["start"])
        for text in value["moves"].split():
            game.play(text)
    except ValueError:
        raise Problem("stored-corrupt") from None
    return game


def match_of(value: "StoredGame", known: "Match | None" = None) -> Match:
    """The moves are not replayed if they are those of the `known` match."""
    match = Match(_game_of(value, known), OPPONENTS[value["opponent"]])
    match.profile, match.side, match.names = value["profile"], value["side"], value["names"]
    match.declared, match.redo, match.pending = value["declared"], value["redo"], value["pending"]
    match.seed, match.hints, match.undo = value["seed"], value["hints"], value["undo"]
    match.linked, match.offer, match.sent = value["linked"], value["offer"], value["sent"]
    match.created, match.updated = value["created"], value["updated"]
    match.tags, match.notes = value["tags"], value["notes"]
    match.renamed, match.moved = value["renamed"], value["moved"]
    match.kept, match.rank = value["kept"], value["rank"]
    match.unaided, match.clock = value["unaided"], value["clock"]
    match.talk, match.players = value["talk"], value["players"]
    match.later_fields = {k: v for k, v in value.items() if k not in formats.SHAPES["game"]}
    return match


def value_of(match: Match) -> "StoredGame":
    game = match.game
    return {
        "profile": match.profile,
        "game": game.rules.name,
        "rules": list(game.rules.house_rules),
        "start": str(game.positions[0]),
        "moves": " ".join(match.notation),
        "final": str(game.position),
        "result": match.result,
        "declared": match.declared,
        "redo": match.redo,
        "pending": match.pending,
        "opponent": match.opponent.code,
        "side": match.side,
        "names": match.names,
        "seed": match.seed,
        "hints": match.hints,
        "undo": match.undo,
        "linked": match.linked,
        "offer": match.offer,
        "sent": match.sent,
        "created": match.created,
        "updated": match.updated,
        "tags": match.tags,
        "notes": match.notes,
        "renamed": match.renamed,
        "moved": match.moved,
        "kept": match.kept,
        "rank": match.rank,
        "unaided": match.unaided,
        "clock": match.clock,
        "talk": match.talk,
        "players": match.players,
    }


def notes_of(tree: "GameTree", old: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """A tree's notes, and those of the `old` that are on undone moves, which no tree holds."""
    return sorted(tree.notes().items()) + [it for it in old if it[0] >= len(tree.played)]


def encode_match(match: Match) -> str:
    return formats.encode("game", dict(match.later_fields, **value_of(match)))


def history_of(value: "StoredGame") -> list[str]:
    """What was played. Of two versions of a game, one's history may begin with the other's."""
    told = [value["game"], ",".join(value["rules"]), value["start"]] + value["moves"].split()
    return told + [value["declared"]] * bool(value["declared"])


def is_played(value: "StoredGame") -> bool:
    """Whether someone has moved in it, analysed it, brought it or been invited to it.

    Every game of the first release is `kept`: it listed all but a plain empty board.
    """
    if value["moves"] or value["redo"] or value["pending"] or value["linked"] or value["notes"]:
        return True
    by_link = OPPONENTS[value["opponent"]].by_link
    return value["kept"] and bool(by_link or value["declared"] or value["start"] != str(Position()))


def is_own(value: "StoredGame") -> bool:
    """False for a game that was brought, and in which the person has made no move since."""
    if not value["linked"] or OPPONENTS[value["opponent"]].by_link:
        return True
    plies = len(value["moves"].split()) - value["sent"]
    moved_last = (" o " in value["final"]) == (value["side"] == STICKS)
    return plies > 1 or (plies == 1 and moved_last)
