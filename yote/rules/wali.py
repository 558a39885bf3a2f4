"""Wali: place everything, then step into a line of three to remove a piece."""

from yote.board import AROUND, BIT, NEXT, NOWHERE, STICKS, STRIDE, between, count, squares
from yote.errors import InvalidPosition
from yote.position import Position
from yote.rules.common import SHEET, Rules


def line_through(pieces: int, square: int, shortest: int = 3, longest: int = STRIDE) -> int:
    """The squares of the lines of such a length that a piece on `square` makes with `pieces`."""
    lines = 0
    for axis in range(2):
        run = BIT[square]
        for way in range(2 * axis, 2 * axis + 2):
            near = NEXT[square][way]
            while pieces & BIT[near]:
                run |= BIT[near]
                near = NEXT[near][way]
        if shortest <= count(run) <= longest:
            lines |= run
    return lines


def _clear_of_lines(pieces: int, targets: int, shortest: int) -> int:
    return sum([BIT[at] for at in squares(targets) if not line_through(pieces, at, shortest)])


class Wali(Rules):
    name = "wali"
    HOUSE_RULES = (
        "blocked-counts", "no-placed-lines", "exactly-three", "ends-at-two", "safe-lines",
        "no-fours",
    )  # fmt: skip
    WAYS = (
        (SHEET, ()),
        ("no-early-lines", ("no-placed-lines",)),
        ("dara", ("safe-lines", "no-fours", "ends-at-two")),
        ("dili", ("no-placed-lines", "safe-lines", "no-fours", "ends-at-two")),
    )
    KIN = (("safe-lines", "dara"),)
    PLACES_FIRST = True

    def placements(self, position: Position) -> int:
        free = super().placements(position)
        for rule, shortest in (("no-fours", 4), ("no-placed-lines", 3)):
            if rule in self.house_rules:
                free = _clear_of_lines(position.own, free, shortest) or free
        return free

    def why_only_place(self, position: Position) -> str:
        return "still-placing" if position.hand else ""

    def destinations(self, position: Position, origin: int) -> int:
        reach = super().destinations(position, origin)
        if "no-fours" in self.house_rules:
            return _clear_of_lines(position.own ^ BIT[origin], reach, 4)
        return reach

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        if origin == NOWHERE:
            four = "no-fours" in self.house_rules and line_through(position.own, target, 4)
            return "four" if four else "placed-line"
        if AROUND[origin] & BIT[target]:
            return "four"
        return "too-far" if between(origin, target) == NOWHERE else "no-jumps"

    def line(self, position: Position, origin: int, target: int) -> int:
        if origin == NOWHERE:
            return 0
        longest = 3 if "exactly-three" in self.house_rules else STRIDE
        return line_through(position.own ^ BIT[origin], target, 3, longest)

    def safe(self, pieces: int) -> int:
        exposed = _clear_of_lines(pieces, pieces, 3) if "safe-lines" in self.house_rules else 0
        return pieces ^ exposed if exposed else 0

    def removals(self, position: Position, origin: int, target: int) -> list[int]:
        if not self.line(position, origin, target):
            return [NOWHERE]
        return squares(position.other ^ self.safe(position.other)) or [NOWHERE]

    def check_position(self, position: Position) -> None:
        super().check_position(position)
        sticks, pebbles = position.hands
        if pebbles and position.turn != STICKS:
            pebbles -= 1
        if sticks != pebbles:
            raise InvalidPosition("wali-hands")
