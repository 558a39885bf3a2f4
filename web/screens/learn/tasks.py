"""The lessons, and the judging of their tasks.

A task's goal is one of: place, on SQUARES (place there), step, to SQUARES, capture, safe, wait (a
safe step), threat, horse (set up a double one), take PIECES, hand (take from it), gain PIECES
MOVES, win MOVES. An arrow with ! is the other side's. A task that needs a chain gives one
`answer`, since whole chains are never listed. A lesson with a `variant` is played by its rules.
"""

import json

from web.platform import read_file
from web.screens.learn import faults
from web.screens.learn.faults import Fault
from yote import tactics
from yote.board import BIT, NAMES, NOWHERE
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

LESSONS: "dict[str, list[Any]]" = json.loads(read_file("lessons.json"))


def house_rules_of(game: str, lesson: "Any") -> tuple[str, ...]:
    return dict(GAMES[game].VARIANTS)[lesson.get("variant", SHEET)]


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
        """The right moves. Those that the task's own arrows show come first."""
        tried = self._answer or [Move(step) for step in self._rules.steps(position)]
        right = [move for move in tried if self.is_right(position, move, moves)]
        drawn = [str(move) for move, style in self.arrows if style == "idea"]
        shown = [move for start in drawn for move in right if str(move).startswith(start)]
        return shown + [move for move in right if move not in shown]

    def is_right(self, position: Position, move: Move, moves: int) -> bool:
        if self._goal:
            return self._goal.is_right(position, move, moves)
        return not self._flaw(position, move)

    def _flaw(self, position: Position, move: Move) -> str:
        """What a move lacks for a goal that needs no search, or ""."""
        kind, rules, placed = self._kind, self._rules, move.origin == NOWHERE
        if kind in ("place", "on") and not placed:
            return "moved"
        if kind in ("step", "wait") and placed:
            return "placed"
        if kind in ("on", "to") and NAMES[move.target] not in self._terms:
            return "elsewhere"
        if kind in ("capture", "take", "hand") and not move.taken:
            return "missed"
        if kind == "take" and str(move.captures) not in self._terms:
            return "more"
        if kind == "hand" and not move.from_hand:
            return "hand"
        if kind not in ("safe", "wait", "threat", "horse"):
            return ""
        after = tactics.once_placed(rules, position.after(move))
        if tactics.captures(rules, after):
            return "exposed"
        if kind == "threat" and not tactics.threats(rules, after):
            return "harmless"
        if kind == "horse":
            again = after.passed()
            if not any(tactics.horse(rules, again, m) == "double" for m in rules.moves(again)):
                return "no-horse"
        return ""

    def fault(self, position: Position, move: Move, moves: int) -> "Fault | None":
        """None for a right move."""
        rules = self._rules
        if self.is_right(position, move, moves):
            return None
        if self._goal:
            return faults.refuted(rules, self._goal, position, move, moves - 1)
        flaw = self._flaw(position, move)
        if flaw == "exposed":
            return faults.exposed(rules, position.after(move))
        if flaw == "hand":
            return Fault(flaw)
        if flaw == "placed":
            return Fault(flaw, look=position.own)
        if flaw == "elsewhere":
            return Fault(flaw, look=sum([BIT[NAMES.index(name)] for name in self._terms]))
        wanted = self.answers(position, moves)[0]
        if flaw == "moved":
            return Fault(flaw, look=BIT[wanted.target])
        if flaw == "missed":
            return faults.missed(rules, position, wanted)
        if flaw == "more":
            return Fault(flaw, look=faults.concerned(rules, position, wanted))
        again = tactics.once_placed(rules, position.after(wanted)).passed()
        look = faults.concerned(rules, again, tactics.captures(rules, again)[0]) & ~position.empty
        return Fault(faults.by_means(rules, flaw) if flaw == "harmless" else flaw, look=look)

    def defence(self, position: Position, moves: int) -> "Move | None":
        """The answer to a right move, with `moves` more to come. None if the task is over."""
        if not self._goal or self._goal.is_met(position):
            return None
        return self._goal.defence(position, moves)
