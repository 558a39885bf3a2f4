"""Proves a goal in slices, so that the page can check an exercise that a teacher has made.

Each search is a generator that yields the percentage of its limit of positions that it has used.
"""

from yote.errors import Refusal
from yote.move import Move
from yote.position import Position
from yote.rules.common import Rules
from yote.teaching.goals import Goal, lead

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from yote.move import Step

    Proving = Generator[int, None, bool]

_SLICE = 250  # positions


class Proof(Goal):
    """After a move has failed, `foil` is a reply that defeats it, if one had to be found."""

    def __init__(
        self, rules: Rules, start: Position, pieces: int, most: int, refusal: Refusal
    ) -> None:
        """Raises `refusal` once it has looked at more than `most` positions."""
        super().__init__(rules, start, pieces)
        self._most, self._refusal, self._seen = most, refusal, 0
        self.foil: Move | None = None

    def moves(self, position: Position) -> "Iterator[Move]":
        """The legal moves, captures first. Chains are generated lazily."""
        rules, quiet = self._rules, []
        pending: list[tuple[Position, tuple[Step, ...]]] = [(position, ())]
        while pending:
            position, earlier = pending.pop()
            for step in rules.steps(position, earlier[-1] if earlier else None):
                if not step.taken:
                    quiet.append(step)
                    continue
                yield Move(*earlier + (step,))
                if rules.chains:
                    pending.append((position.during(step), earlier + (step,)))
        for step in quiet:
            yield Move(step)

    def _is_time_to_pause(self) -> bool:
        self._seen += 1
        if self._seen > self._most:
            raise self._refusal
        return self._seen % _SLICE == 0

    def meets(self, position: Position) -> "Proving":
        outcome, self.foil = self._rules.outcome(position), None
        if outcome or self.wins or lead(position, self._side) < self._lead:
            return outcome is not None and outcome.winner == self._side
        for reply in self.moves(position):
            if self._is_time_to_pause():
                yield 100 * self._seen // self._most
            if not self._holds(position.after(reply)):
                self.foil = reply
                return False
        return True

    def works(self, position: Position, move: Move, moves: int) -> "Proving":
        if self._is_time_to_pause():
            yield 100 * self._seen // self._most
        after = position.after(move)
        is_met = yield from self.meets(after)
        if is_met or moves == 1 or self._rules.outcome(after):
            return is_met
        for reply in self.moves(after):
            if not (yield from self._reaches(after.after(reply), moves - 1)):
                self.foil = reply
                return False
        return True

    def _reaches(self, position: Position, moves: int) -> "Proving":
        outcome = self._rules.outcome(position)
        if outcome:
            return outcome.winner == self._side
        for move in self.moves(position):
            if (yield from self.works(position, move, moves)):
                return True
        return False

    def quickest(self, position: Position, moves: int) -> "Generator[int, None, Move | None]":
        for allowed in range(1, moves + 1):
            for move in self.moves(position):
                if (yield from self.works(position, move, allowed)):
                    return move
        return None

    def stubborn(self, position: Position, moves: int) -> "Generator[int, None, Move | None]":
        """After a right move: the reply that holds out longest, or None if the goal is met."""
        if (yield from self.meets(position)):
            return None
        for allowed in range(moves - 1, 0, -1):
            for reply in self.moves(position):
                if not (yield from self._reaches(position.after(reply), allowed)):
                    return reply
        return next(self.moves(position))

    def line(self, position: Position, moves: int) -> "Generator[int, None, list[Move]]":
        """The quickest solution against the longest defence, or [] if there is none."""
        found: list[Move] = []
        while not self._rules.outcome(position):
            if len(found) % 2:
                moves -= 1
                move = yield from self.stubborn(position, moves)
            else:
                move = yield from self.quickest(position, moves)
            if not move:
                break
            found.append(move)
            position = position.after(move)
        return found
