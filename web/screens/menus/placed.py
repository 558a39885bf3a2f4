"""Wali from a placed board, one of those that tools/even_boards.py has measured as even."""

import json

from web.platform import read_file
from yote.notation import parse_position
from yote.rules.common import Rules

BOARDS: dict[str, list[str]] = json.loads(read_file("boards.json"))


def placed_board(rules: Rules, seed: int) -> str:
    """It was measured under the family's rules, and may be less even under others."""
    boards = BOARDS[rules.family]
    return str(parse_position(boards[seed // 4 % len(boards)] + " x 0 0").mirrored(seed % 4))
