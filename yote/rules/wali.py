"""Wali: place everything, then step into a line of three to remove a piece."""

from yote.board import BIT, NEXT, NOWHERE, STICKS, between, count, squares
from yote.errors import InvalidPosition
from yote.position import Position
from yote.rules.common import Rules


def line_through(pieces: int, square: int, exact: bool) -> int:
    """The squares of the lines that a piece on `square` makes with `pieces`, or 0."""
    lines = 0
    for axis in range(2):
        run = BIT[square]
        for way in range(2 * axis, 2 * axis + 2):
            near = NEXT[square][way]
            while pieces & BIT[near]:
                run |= BIT[near]
                near = NEXT[near][way]
        length = count(run)
        if length == 3 or (length > 3 and not exact):
            lines |= run
    return lines


class Wali(Rules):
    name = "wali"
    HOUSE_RULES = ("blocked-counts", "no-placed-lines", "exactly-three", "ends-at-two")

    def placements(self, position: Position) -> int:
        free = super().placements(position)
        if "no-placed-lines" not in self.house_rules:
            return free
        own = position.own
        return sum(BIT[at] for at in squares(free) if not line_through(own, at, False)) or free

    def destinations(self, position: Position, origin: int) -> int:
        return 0 if position.hands[position.turn] else super().destinations(position, origin)

    def line(self, position: Position, origin: int, target: int) -> int:
        """The capturing line that a step makes, or 0."""
        if origin == NOWHERE:
            return 0
        return line_through(position.own ^ BIT[origin], target, "exactly-three" in self.house_rules)

    def removals(self, position: Position, origin: int, target: int) -> int:
        return position.other if self.line(position, origin, target) else 0

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        if position.hands[position.turn]:
            return "still-placing"
        return "too-far" if between(origin, target) == NOWHERE else "no-jumps"

    def check_position(self, position: Position) -> None:
        super().check_position(position)
        sticks, pebbles = position.hands
        if pebbles and position.turn != STICKS:
            pebbles -= 1
        if sticks != pebbles:
            raise InvalidPosition("wali-hands")
