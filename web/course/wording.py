"""What a puzzle or an exercise asks, in words."""

from web.catalogue import t
from yote.board import SIDES


def goal(pieces: int, moves: int) -> str:
    """With no pieces to win, it is the game."""
    within = t("puzzle.within", n=moves)
    return t("puzzle.gain", n=pieces, within=within) if pieces else t("puzzle.win", within=within)


def instruction(side: int, pieces: int, moves: int) -> str:
    return t("puzzle.side." + SIDES[side]) + " " + goal(pieces, moves)
