"""Sentences about a game: what is due, what was played, and how it ended."""

from web.catalogue import t
from yote.board import NAMES, NOWHERE, SIDES, squares
from yote.game import Game
from yote.rules.common import QUIET_LIMIT, REPETITIONS, Outcome

_WARNING_PLIES = 20


def side_name(side: int) -> str:
    return t(SIDES[side])


def prompt(game: Game, selected: bool, removing: bool) -> str:
    position = game.position
    own, other = SIDES[position.turn], SIDES[1 - position.turn]
    if removing:
        return t(f"due.remove.{game.rules.name}.{other}")
    if selected:
        return t("due.target")
    if not position.hands[position.turn]:
        return t("due.move." + own)
    return t(("due.either." if game.rules.name == "yote" and position.own else "due.place.") + own)


def ending(outcome: Outcome, game: Game) -> str:
    winner = outcome.winner
    if winner is None:
        return t("end.draw") + " " + t("end.draw." + outcome.reason)
    stuck = outcome.reason == "blocked" and winner == game.position.turn  # under blocked-counts
    why = "end.outnumbered" if stuck else f"end.{outcome.reason}.{SIDES[1 - winner]}"
    return t("end.won." + SIDES[winner]) + " " + t(why)


def draw_warning(game: Game) -> str:
    left = QUIET_LIMIT - game.position.quiet
    if left <= _WARNING_PLIES:
        return t("warn.no-progress", n=left)
    return t("warn.repetition") if game.occurrences() == REPETITIONS - 1 else ""


def spoken_move(game: Game, ply: int) -> str:
    """A game's move in words, with every piece that it removes."""
    move = game.moves[ply]
    name, target = side_name(game.positions[ply].turn), NAMES[move.target]
    if move.origin == NOWHERE:
        return t("say.place", side=name, target=target)
    key = "say.step" if move.jumped == NOWHERE else "say.jump"
    said = t(key, side=name, origin=NAMES[move.origin], target=target)
    taken = [NAMES[square] for square in squares(move.taken)]
    return said + " " + t("say.taken", squares=", ".join(taken)) if taken else said
