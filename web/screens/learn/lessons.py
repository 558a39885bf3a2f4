"""The lessons of web/data/lessons.json, by game and name.

A lesson has its `tasks` written out, or the kind of `drill` that deals them. One with a `variant`
is played by that variant's rules.
"""

import json

from web.platform import read_file
from yote.rules import GAMES
from yote.rules.common import SHEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LESSONS: "dict[str, dict[str, Any]]" = {
    game: {lesson["name"]: lesson for lesson in listed}
    for game, listed in json.loads(read_file("lessons.json")).items()
}


def house_rules_of(game: str, lesson: "Any") -> tuple[str, ...]:
    return dict(GAMES[game].VARIANTS)[lesson.get("variant", SHEET)]


def length_of(lesson: "Any") -> int:
    """In tasks. Those of an ending are long."""
    return 3 if lesson.get("drill") in ("win", "hold") else 5
