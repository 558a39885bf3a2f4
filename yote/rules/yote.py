"""Yoté: place, step or jump; a jump earns a second piece."""

from yote.board import BIT, NEXT, NOWHERE, between
from yote.position import Position
from yote.rules.common import Rules


class Yote(Rules):
    name = "yote"
    HOUSE_RULES = ("blocked-counts", "draw-at-three")
    HANDICAP = True

    def destinations(self, position: Position, origin: int) -> int:
        reach, other = 0, position.other
        for way in range(4):
            near = NEXT[origin][way]
            reach |= BIT[NEXT[near][way] if other & BIT[near] else near]
        return reach & position.empty

    def removals(self, position: Position, origin: int, target: int) -> int:
        jumped = between(origin, target)
        return 0 if jumped == NOWHERE else position.other ^ BIT[jumped]

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        return "too-far" if between(origin, target) == NOWHERE else "nothing-to-jump"
