"""A move, which is one ply, and the steps that it is made of."""

from yote.board import BIT, HAND, NAMES, NOWHERE, between, count


class Step:
    """A piece placed, moved or jumped once, with the removal that this earns.

    `origin` is NOWHERE for a placement. `removed` is a square, HAND, or NOWHERE for none.
    """

    def __init__(self, origin: int, target: int, removed: int = NOWHERE) -> None:
        self.origin, self.target, self.removed = origin, target, removed

    @staticmethod
    def from_code(code: int) -> "Step":
        return Step(code & 31, code >> 5 & 31, code >> 10)

    @property
    def code(self) -> int:
        """The step as one integer, as the search holds it."""
        return self.origin | self.target << 5 | self.removed << 10

    @property
    def jumped(self) -> int:
        """The square that is jumped over, or NOWHERE."""
        return between(self.origin, self.target)

    @property
    def taken(self) -> int:
        """The set of squares whose pieces this step captures."""
        return BIT[between(self.origin, self.target)] | BIT[self.removed]


class Move:
    """One step or, in a chain, several by one piece."""

    _text = ""  # cached by `__str__`

    def __init__(self, *steps: Step) -> None:
        self.steps = steps

    @property
    def origin(self) -> int:
        return self.steps[0].origin

    @property
    def target(self) -> int:
        return self.steps[-1].target

    @property
    def taken(self) -> int:
        """The set of squares whose pieces this move captures."""
        taken = 0
        for step in self.steps:
            taken |= BIT[between(step.origin, step.target)] | BIT[step.removed]
        return taken

    @property
    def from_hand(self) -> int:
        """How many pieces it takes from the other side's hand."""
        pieces = 0
        for step in self.steps:
            if step.removed == HAND:
                pieces += 1
        return pieces

    @property
    def captures(self) -> int:
        """How many pieces it captures, from the board and the hand."""
        return count(self.taken) + self.from_hand

    def without_removals(self) -> "Move":
        """Only the way that the piece goes, for drawing."""
        return Move(*[Step(step.origin, step.target) for step in self.steps])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Move) or len(self.steps) != len(other.steps):
            return False
        for index in range(len(self.steps)):  # noqa: SIM110 (a generator would allocate)
            if self.steps[index].code != other.steps[index].code:
                return False
        return True

    def __hash__(self) -> int:
        mixed = 0
        for step in self.steps:
            mixed = mixed % 32749 << 15 | step.code
        return mixed

    def __str__(self) -> str:
        self._text = self._text or self._notation()
        return self._text

    def _notation(self) -> str:
        text = "" if self.origin == NOWHERE else NAMES[self.origin]
        for step in self.steps:
            text = text + "-" + NAMES[step.target] if text else NAMES[step.target]
            if step.removed != NOWHERE:
                text += "xh" if step.removed == HAND else "x" + NAMES[step.removed]
        return text

    def __repr__(self) -> str:
        return f"<Move {self}>"
