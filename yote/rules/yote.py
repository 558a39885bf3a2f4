"""Yoté: place, step or jump; a jump earns a second piece."""

from yote.board import AROUND, BIT, HAND, NARROW, NEXT, NOWHERE, between, squares
from yote.move import Step
from yote.position import Position
from yote.rules.common import SHEET, Rules


def _jumps(position: Position, origin: int) -> int:
    reach, other = 0, position.other
    for way in range(4):
        near = NEXT[origin][way]
        if other & BIT[near]:
            reach |= BIT[NEXT[near][way]]
    return reach & position.empty


class Yote(Rules):
    name = "yote"
    HOUSE_RULES = (
        "blocked-counts", "draw-at-three", "optional-second", "second-from-hand", "chain-jumps",
        "five-files", "answer-placing",
    )  # fmt: skip
    WAYS = (
        (SHEET, ()),
        ("choko", ("five-files", "answer-placing")),
        ("chains", ("chain-jumps", "blocked-counts", "draw-at-three")),
        ("from-hand", ("second-from-hand", "blocked-counts")),
    )
    KIN = (("five-files", "choko"), ("chain-jumps", "chains"))
    JUMPS = True

    def __init__(self, house_rules: tuple[str, ...]) -> None:
        super().__init__(house_rules)
        self.chains = "chain-jumps" in house_rules
        if "five-files" in house_rules:
            self.grid = NARROW

    def why_only_place(self, position: Position) -> str:
        must = "answer-placing" in self.house_rules and position.hand > min(position.hands)
        return "must-answer" if must else ""

    def destinations(self, position: Position, origin: int) -> int:
        if self.why_only_place(position):
            return 0
        return AROUND[origin] & position.empty | _jumps(position, origin)

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        return "too-far" if between(origin, target) == NOWHERE else "nothing-to-jump"

    def removals(self, position: Position, origin: int, target: int) -> list[int]:
        jumped = between(origin, target)
        if jumped == NOWHERE:
            return [NOWHERE]
        choices = squares(position.other ^ BIT[jumped])
        if "second-from-hand" in self.house_rules and position.hands[1 - position.turn]:
            choices.append(HAND)
        if "optional-second" in self.house_rules or not choices:
            choices.append(NOWHERE)
        return choices

    def onward(self, position: Position, last: Step) -> int:
        return _jumps(position, last.target) if self.chains and last.jumped != NOWHERE else 0
