"""What the play screen says of its match."""

from web.catalogue import t
from web.match.match import Match
from web.storage.stored_match import is_own, value_of
from web.view import words
from yote.board import SIDES
from yote.game import Game


def subtitle(match: Match) -> str:
    game, level = match.game, match.opponent.level
    parts = [t("level.number", n=level)] if level else []
    if game.rules.name == "wali" and not match.outcome:
        parts.insert(0, t("phase.placing" if sum(game.position.hands) else "phase.moving"))
    return " · ".join(parts + [t("house-rules")] * bool(game.rules.house_rules))


def introduction(match: Match) -> str:
    """For a screen reader, when another game comes onto the board."""
    key = "say.game" if match.notation else "say.new-game"
    said = t(key, game=t(match.game.rules.name), sticks=match.name(0), pebbles=match.name(1))
    return said if match.opponent.is_here else said + " " + t("puzzle.side." + SIDES[match.side])


def taken_back(game: Game, kept: int) -> str:
    """Names each move of `game` after its first `kept`, the latest first."""
    moves = [words.spoken_move(game, ply) for ply in range(len(game.moves) - 1, kept - 1, -1)]
    return t("say.undone", moves=" ".join(moves)) if moves else t("say.resumed")


def waiting(match: Match) -> str:
    if match.opponent.level:
        return t("due.thinking", name=match.name(1 - match.side))
    return t("due.friend" if 0 < match.sent == len(match.notation) else "due.send")


def praise(match: Match) -> str:
    won = match.outcome and match.outcome.winner == match.side and not match.opponent.is_here
    return t("end.well-done") + " " if won and is_own(value_of(match)) else ""
