"""The tasks that web/data/lessons.json writes out.

A task's goal is one of: place, on SQUARES (place there), step, to SQUARES, capture, safe, wait (a
safe step), threat, horse (set up a double one), take PIECES, hand (take from it), gain PIECES
MOVES, win MOVES. An arrow with ! is the other side's. A task that needs a chain gives one
`answer`, since whole chains are never listed. One that is `shown` is first played for the learner.
"""

from web.screens.learn import faults
from web.screens.learn.faults import Fault
from web.screens.learn.task import Task
from yote import tactics
from yote.board import BIT, NAMES, NOWHERE
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.position import Position
from yote.teaching.goals import WIN_THE_GAME, Goal


class ScriptedTask(Task):
    def __init__(self, game: str, house_rules: tuple[str, ...], data: dict[str, str]) -> None:
        self.start = Game(game, house_rules, data["position"])
        self._answer = [parse_move(data["answer"])] if "answer" in data else []
        self.is_shown = "shown" in data
        self.arrows = [
            (parse_move(text.lstrip("!")), "bad" if text[0] == "!" else "idea")
            for text in data.get("arrows", "").split()
        ]
        self._kind, *self._terms = data["goal"].split()
        self._rules = self.start.rules
        self._goal: Goal | None = None
        if self._kind in ("gain", "win"):
            pieces = int(self._terms[0]) if self._kind == "gain" else WIN_THE_GAME
            self._goal = Goal(self._rules, self.start.position, pieces)
            self.moves, self.goal = int(self._terms[-1]), str(pieces or "win")

    def right_moves(self, game: Game) -> list[Move]:
        """Those that the task's own arrows show come first."""
        position, moves = game.position, self.moves_left(game)
        tried = self._answer or [Move(step) for step in self._rules.steps(position)]
        right = [move for move in tried if self._is_right(position, move, moves)]
        drawn = [str(move) for move, style in self.arrows if style == "idea"]
        shown = [move for start in drawn for move in right if str(move).startswith(start)]
        return shown + [move for move in right if move not in shown]

    def _is_right(self, position: Position, move: Move, moves: int) -> bool:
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

    def fault(self, game: Game, move: Move) -> "Fault | None":
        rules, position, moves = self._rules, game.position, self.moves_left(game)
        if self._is_right(position, move, moves):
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
        wanted = self.right_moves(game)[0]
        if flaw == "moved":
            return Fault(flaw, look=BIT[wanted.target])
        if flaw == "missed":
            return faults.missed(rules, position, wanted)
        if flaw == "more":
            return Fault(flaw, look=faults.concerned(rules, position, wanted))
        again = tactics.once_placed(rules, position.after(wanted)).passed()
        look = faults.concerned(rules, again, tactics.captures(rules, again)[0]) & ~position.empty
        return Fault(faults.by_means(rules, flaw) if flaw == "harmless" else flaw, look=look)

    def defence(self, game: Game, move: Move) -> "Move | None":
        after = game.position.after(move)
        if not self._goal or self._goal.is_met(after):
            return None
        return self._goal.defence(after, self.moves_left(game) - 1)
