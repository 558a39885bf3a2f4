"""The lessons, and the judging of their tasks.

A task's goal is one of: place, step, to SQUARES, capture, safe, wait (a safe step), threat,
horse (set up a double one), take PIECES, hand (take from it), gain PIECES MOVES, win MOVES. An
arrow with ! is the other side's. A task that needs a chain gives one `answer`, since whole chains
are never listed. A lesson with a `way` is played by its rules.
"""

import json

from yote import tactics
from yote.board import NAMES, NOWHERE
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.position import Position
from yote.rules import GAMES
from yote.rules.common import SHEET
from yote.teaching.goals import WIN_THE_GAME, Goal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

with open(__file__[: __file__.rfind("screens")] + "data/lessons.json", "rb") as _file:
    LESSONS: "dict[str, list[Any]]" = json.load(_file)


def house_rules_of(game: str, lesson: "Any") -> tuple[str, ...]:
    return dict(GAMES[game].WAYS)[lesson.get("way", SHEET)]


def course(game: str) -> "list[Any]":
    """The lessons that follow one another: those of the rule sheet."""
    return [lesson for lesson in LESSONS[game] if "way" not in lesson]


class Task:
    def __init__(self, game: str, lesson: "Any", data: dict[str, str]) -> None:
        self.start = Game(game, house_rules_of(game, lesson), data["position"])
        self._answer = [parse_move(data["answer"])] if "answer" in data else []
        self.demo = parse_move(data["demo"]) if "demo" in data else None
        self.arrows = [
            (parse_move(text.lstrip("!")), "bad" if text[0] == "!" else "idea")
            for text in data.get("arrows", "").split()
        ]
        self._kind, *self._terms = data["goal"].split()
        self._rules = self.start.rules
        self._goal: Goal | None = None
        self.moves = 1
        if self._kind in ("gain", "win"):
            pieces = int(self._terms[0]) if self._kind == "gain" else WIN_THE_GAME
            self._goal, self.moves = (
                Goal(self._rules, self.start.position, pieces),
                int(self._terms[-1]),
            )

    def answers(self, position: Position, moves: int) -> list[Move]:
        tried = self._answer or [Move(step) for step in self._rules.steps(position)]
        return [move for move in tried if self.is_right(position, move, moves)]

    def is_right(self, position: Position, move: Move, moves: int) -> bool:
        if self._goal:
            return self._goal.is_right(position, move, moves)
        rules, after, placed = (
            self._rules,
            self._moving(position.after(move)),
            move.origin == NOWHERE,
        )
        safe = not tactics.captures(rules, after)
        if self._kind == "horse":
            again = after.passed()
            return safe and any(
                tactics.horse(rules, again, m) == "double" for m in rules.moves(again)
            )
        return {
            "place": placed,
            "step": not placed,
            "to": NAMES[move.target] in self._terms,
            "capture": bool(move.taken),
            "take": str(move.captures) in self._terms,
            "hand": bool(move.from_hand),
            "safe": safe,
            "wait": safe and not placed,
            "threat": safe and bool(tactics.threats(rules, after)),
        }[self._kind]

    def is_met(self, position: Position) -> bool:
        """After a right move: whether the task is over."""
        return not self._goal or self._goal.is_met(position)

    def reply(self, position: Position, moves: int) -> "Move | None":
        """The other side's best answer, when the learner has `moves` moves left."""
        if self._rules.outcome(position):
            return None
        if self._goal:
            return self._goal.defence(position, moves)
        return next((Move(step) for step in self._rules.steps(position) if step.taken), None)

    def _moving(self, position: Position) -> Position:
        """Where all is placed first, that is judged by what could be captured once pieces move."""
        if not self._rules.PLACES_FIRST:
            return position
        return Position(position.pieces, (0, 0), position.turn, grid=position.grid)
