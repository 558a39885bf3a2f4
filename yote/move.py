"""One ply: a placement, a step or a jump, with the removal that it earns."""

from yote.board import BIT, NAMES, NOWHERE, between


class Move:
    """`origin` is NOWHERE for a placement, and `removed` is NOWHERE without a removal."""

    def __init__(self, origin: int, target: int, removed: int = NOWHERE) -> None:
        self.code = origin | target << 5 | removed << 10

    @staticmethod
    def from_code(code: int) -> "Move":
        return Move(code & 31, code >> 5 & 31, code >> 10)

    @property
    def origin(self) -> int:
        return self.code & 31

    @property
    def target(self) -> int:
        return self.code >> 5 & 31

    @property
    def removed(self) -> int:
        return self.code >> 10

    @property
    def jumped(self) -> int:
        return between(self.origin, self.target)

    @property
    def taken(self) -> int:
        """The set of squares whose pieces this move captures."""
        return BIT[self.jumped] | BIT[self.removed]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.code == other.code

    def __hash__(self) -> int:
        return self.code

    def __str__(self) -> str:
        text = NAMES[self.target]
        if self.origin != NOWHERE:
            text = NAMES[self.origin] + "-" + text
        return text if self.removed == NOWHERE else text + "x" + NAMES[self.removed]

    def __repr__(self) -> str:
        return f"<Move {self}>"
