"""Wali from a placed board, one of those that tools/even_boards.py has measured as even."""

import json

from web.platform import read_file
from yote.notation import parse_position
from yote.rules.common import Rules

BOARDS: dict[str, list[str]] = json.loads(read_file("boards.json"))


def has_boards(rules: Rules) -> bool:
    """Under other house rules than a variant's, they may not be even."""
    return rules.PLACES_FIRST and bool(rules.variant)


def placed_board(rules: Rules, seed: int) -> str:
    boards = BOARDS[rules.family]
    return str(parse_position(boards[seed // 4 % len(boards)] + " x 0 0").mirrored(seed % 4))
