"""Why a marked move is bad: the play that punishes it, and the idea in that play.

An idea that promises a capture has been checked against every answer.
"""

from yote import tactics
from yote.board import NOWHERE, count, squares
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.position import Position
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Verdict

# Each idea's lessons: one for Yoté, where jumps capture, and one for Wali, where lines do.
LESSONS = {
    "shut-in": ("edges", "shut"), "ends": ("reach", "block"), "missed-win": ("jump", "line"),
    "solved-lost": ("hunt", "shut"), "solved-drawn": ("hunt", "shut"),
    "removal": ("second", "remove"), "missed": ("jump", "line"), "jumped": ("reach", ""),
    "line": ("", "block"), "double-horse": ("", "double"), "horse": ("", "single"),
    "double": ("double", "block"), "trap": ("double", "block"), "ready": ("", "prepare"),
    "cramped": ("edges", "shut"), "costs": ("reach", "block"), "weaker": ("hand", "prepare"),
}  # fmt: skip
_CRAMPED = 2  # steps


class Punishment:
    """`idea` is a key of LESSONS, `line` the play after the move, and `pieces` its cost."""

    def __init__(self, game: Game, move: Move, verdict: "Verdict") -> None:
        self._rules, self._before = game.rules, game.position
        self._move, self._best = move, parse_move(verdict["best"])
        self._game = game.until(len(game.moves))
        self._game.play(move)
        self._loss, _, follow_up = verdict["moves"][str(move)]
        self.line = [parse_move(text) for text in follow_up.split()]
        self.pieces = 0
        self.idea = (
            self._at_once()
            or self._in_the_ending(verdict)
            or self._by_force()
            or self._in_the_line()
        )
        for_jumps, for_lines = LESSONS[self.idea]
        self.lesson = for_jumps if game.rules.JUMPS else for_lines
        keeps_hand = self._best.origin != NOWHERE or not game.rules.JUMPS
        if self.idea == "weaker" and not (move.origin == NOWHERE and keeps_hand):
            self.lesson = ""  # both of its lessons are on placing

    def _at_once(self) -> str:
        rules, game, move, best = self._rules, self._game, self._move, self._best
        reply, side = self.line[0] if self.line else None, self._before.turn
        won = rules.outcome(self._before.after(best))
        lost = rules.outcome(game.position.after(reply)) if reply else game.outcome
        if lost and lost.winner == 1 - side:
            self.line = self.line[:1]
            return "shut-in" if lost.reason == "blocked" else "ends"
        if won and won.winner == side:
            self.line = []
            return "missed-win"
        if best.captures > move.captures:
            self.line, self.pieces = self.line[:1], best.captures
            return "missed"
        if move.taken and (best.origin, best.target) == (move.origin, move.target):
            self.line = self.line[:3]
            return "removal"
        if not (reply and reply.taken):
            return ""
        self.line, self.pieces = [reply], reply.captures
        if tactics.horse(rules, game.position, reply) == "double" and tactics.must_lose_a_piece(
            rules, game.position.after(reply)
        ):
            return "double-horse"
        return "jumped" if rules.JUMPS else "line"

    def _in_the_ending(self, verdict: "Verdict") -> str:
        if not verdict["exact"]:
            return ""
        chances_left = verdict["chances"] - self._loss
        return "solved-drawn" if chances_left else "solved-lost"

    def _by_force(self) -> str:
        """A quiet reply, after which no answer saves a piece."""
        rules, position = self._rules, self._game.position
        if not self.line or not tactics.must_lose_a_piece(rules, position.after(self.line[0])):
            return ""
        reply = self.line[0]
        self._end_in_a_capture(position.after(reply))
        if tactics.horse(rules, position, reply):
            return "horse"
        threats = tactics.threats(rules, position.after(reply))
        return "double" if len({threat.target for threat in threats}) > 1 else "trap"

    def _end_in_a_capture(self, threatened: Position) -> None:
        if len(self.line) < 3 or not self.line[2].taken:
            answer = (self.line[1:] or self._rules.moves(threatened))[0]
            steps = self._rules.steps(threatened.after(answer))
            self.line[1:] = [answer] + [Move(step) for step in steps if step.taken][:1]
        del self.line[3:]

    def _in_the_line(self) -> str:
        """An idea taken from the expected play. It is not proved, so its text says "may"."""
        rules, side, before = self._rules, self._before.turn, self._before
        position, lead = self._game.position, before.total(side) - before.total(1 - side)
        positions = []
        for move in self.line:
            position = position.after(move)
            positions.append(position)
        self.pieces = lead - position.total(side) + position.total(1 - side)
        if self.pieces > 0:
            while not self.line[-1].taken:
                self.line.pop()
            return "costs"
        for plies in range(1, len(positions) + 1, 2):  # the other side has just moved
            shown = positions[plies - 1]
            if rules.PLACES_FIRST and _lines(rules, shown) > _lines(rules, before):
                del self.line[plies:]
                return "ready"
            if not shown.hand and _steps(rules, shown) <= min(_CRAMPED, _steps(rules, before) - 1):
                del self.line[plies:]
                return "cramped"
        del self.line[3:]
        return "weaker"


def _lines(rules: Rules, position: Position) -> int:
    """How many lines the waiting side has ready."""
    return count(tactics.danger(rules, position))


def _steps(rules: Rules, position: Position) -> int:
    """How many steps the side to move has."""
    placed = tactics.once_placed(rules, position)
    return sum([count(rules.destinations(placed, origin)) for origin in squares(placed.own)])
