"""Goals, proved by exhaustive search over the plain rules.

A goal is to win the game, or to gain so many pieces, within so many moves. A gain counts only
if it still stands after every reply, and winning the game meets any goal.
"""

from yote import tactics
from yote.move import Move
from yote.position import Position
from yote.rules.common import Rules

WIN_THE_GAME = 0  # as the number of pieces


def lead(position: Position, side: int) -> int:
    """How many more pieces a side has than the other."""
    return position.total(side) - position.total(1 - side)


class Goal:
    """The goal of the solver, who is the side to move in `start`."""

    def __init__(self, rules: Rules, start: Position, pieces: int) -> None:
        self._rules, self._side = rules, start.turn
        self.wins = pieces == WIN_THE_GAME
        self._lead = lead(start, start.turn) + pieces

    def is_met(self, position: Position) -> bool:
        """Whether the goal is reached, just after the solver's move."""
        outcome = self._rules.outcome(position)
        if outcome:
            return outcome.winner == self._side
        if self.wins or lead(position, self._side) < self._lead:
            return False
        return all(self._holds(position.after(reply)) for reply in self._rules.moves(position))

    def _holds(self, position: Position) -> bool:
        outcome = self._rules.outcome(position)
        return outcome.winner == self._side if outcome else lead(position, self._side) >= self._lead

    def is_right(self, position: Position, move: Move, moves: int) -> bool:
        """Whether `move` reaches the goal within `moves` moves, counting itself."""
        after = position.after(move)
        if self.is_met(after):
            return True
        if moves == 1 or self._rules.outcome(after):
            return False
        replies = _captures_first(self._rules.moves(after))
        return all(self.can_reach(after.after(reply), moves - 1) for reply in replies)

    def can_reach(self, position: Position, moves: int) -> bool:
        outcome = self._rules.outcome(position)
        if outcome:
            return outcome.winner == self._side
        choices = _captures_first(self._rules.moves(position))
        return any(self.is_right(position, move, moves) for move in choices)

    def answers(self, position: Position, moves: int) -> list[Move]:
        return [m for m in self._rules.moves(position) if self.is_right(position, m, moves)]

    def defence(self, position: Position, moves: int) -> Move:
        """The reply that holds out longest against a solver with `moves` moves left."""
        replies = _captures_first(self._rules.moves(position))
        if not moves:
            return min(replies, key=lambda reply: self._holds(position.after(reply)))
        for allowed in range(1, moves + 1):
            stubborn = [r for r in replies if not self.can_reach(position.after(r), allowed)]
            if not stubborn:
                break
            replies = stubborn
        return self._clearest_first(position, replies)[0]

    def refutation(self, position: Position, moves: int) -> Move:
        """After a wrong move: a reply that leaves the goal out of reach for `moves` more moves."""
        replies = self._clearest_first(position, self._rules.moves(position))
        for reply in replies:
            after = position.after(reply)
            if not (self.can_reach(after, moves) if moves else self._holds(after)):
                return reply
        return replies[0]

    def _clearest_first(self, position: Position, replies: list[Move]) -> list[Move]:
        """Captures, then the replies that leave the solver the fewest places to capture on."""
        ranked = []
        for index, reply in enumerate(replies):
            left = [] if reply.taken else tactics.captures(self._rules, position.after(reply))
            ranked.append((not reply.taken, len({move.target for move in left}), index))
        return [replies[index] for _, _, index in sorted(ranked)]


def _captures_first(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.taken] + [move for move in moves if not move.taken]
