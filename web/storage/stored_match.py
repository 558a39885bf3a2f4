"""Between a match and the value that stores it."""

from web.catalogue import Problem
from web.match.match import Match
from web.match.opponents import OPPONENTS
from web.schema.kinds import GameDetails, StoredGame
from web.storage import formats
from yote.board import STICKS
from yote.game import Game
from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.records.tree import GameTree

STUDY = ["Study", "yes"]  # a tag


def decode_game(text: str) -> StoredGame:
    """Makes every check that needs no replay."""
    value: StoredGame = formats.decode("game", text)
    if len(value.players) not in (0, 2):
        raise Problem("stored-corrupt")
    return value


def _game_of(value: StoredGame, known: "Match | None") -> Game:
    if known and history_of(value_of(known)) == history_of(value):
        return known.game.until(len(known.notation))
    try:
        game = Game(value.game, value.rules, value.start)
        for text in value.moves.split():
            game.play(text)
    except ValueError:
        raise Problem("stored-corrupt") from None
    return game


def match_of(value: StoredGame, known: "Match | None" = None) -> Match:
    """The moves are not replayed if they are those of the `known` match."""
    match = Match(_game_of(value, known), OPPONENTS[value.opponent])
    match.take_fields(value, GameDetails)
    return match


def value_of(match: Match) -> StoredGame:
    value, game = StoredGame(), match.game
    value.take_fields(match, GameDetails)
    value.game, value.rules = game.rules.name, list(game.rules.house_rules)
    value.start, value.moves = str(game.positions[0]), " ".join(match.notation)
    value.final, value.result = str(game.position), match.result
    value.opponent = match.opponent.code
    return value


def notes_of(tree: "GameTree", old: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """The tree's notes, and any `old` notes on undone moves, since those are not in the tree."""
    return sorted(tree.notes().items()) + [it for it in old if it[0] >= len(tree.played)]


def history_of(value: StoredGame) -> list[str]:
    """A game's rules, start, moves and declared result. A later version starts with the same."""
    history = [value.game, ",".join(value.rules), value.start] + value.moves.split()
    return history + [value.declared] if value.declared else history


def is_played(value: StoredGame) -> bool:
    """Whether someone has moved in it, analysed it, brought it or been invited to it."""
    if value.moves or value.redo or value.pending or value.linked or value.notes:
        return True
    by_link = OPPONENTS[value.opponent].by_link
    return value.kept and bool(by_link or value.declared or value.start != str(Position()))


def is_own(value: StoredGame) -> bool:
    """False for a game that was brought, and in which the person has made no move since."""
    if not value.linked or OPPONENTS[value.opponent].by_link:
        return True
    plies = len(value.moves.split()) - value.sent
    moved_last = (" o " in value.final) == (value.side == STICKS)
    return plies > 1 or (plies == 1 and moved_last)


def is_study(value: StoredGame) -> bool:
    """Whether nobody played it, so that its main line may change."""
    return STUDY in value.tags and not is_own(value)
