"""What both games share. Each game says where pieces may go and what that earns."""

from yote.board import AROUND, BIT, HAND, NAMES, NOWHERE, PIECES, SIDES, SQUARES, WIDE, squares
from yote.errors import IllegalMove, InvalidPosition
from yote.move import Move, Step
from yote.position import Position

WINS = ("1-0", "0-1")  # by winning side
DRAW = "1/2-1/2"
REPETITIONS = 3
QUIET_LIMIT = 100
SHEET = "sheet"  # the way with no house rules


class Outcome:
    def __init__(self, result: str, reason: str) -> None:
        self.result = result
        self.reason = reason

    @property
    def winner(self) -> "int | None":
        return WINS.index(self.result) if self.result in WINS else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"<Outcome {self.result} {self.reason}>"


class Rules:
    name = ""
    HOUSE_RULES: tuple[str, ...] = ()  # in the order that records and links spell them
    WAYS: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each led by its most telling rule
    # A house rule that changes what good play is, and the way whose knowledge then serves.
    KIN: tuple[tuple[str, str], ...] = ()
    JUMPS = False  # whether pieces are captured by jumps, and not by lines
    PLACES_FIRST = False  # whether every piece is placed before any moves

    def __init__(self, house_rules: tuple[str, ...]) -> None:
        self.house_rules = house_rules
        self.grid = WIDE
        self.chains = False  # whether a move can have several steps

    @property
    def way(self) -> str:
        """The name of exactly these house rules, or ""."""
        chosen = set(self.house_rules)
        return "".join([name for name, rules in self.WAYS if set(rules) == chosen])

    @property
    def kin(self) -> str:
        """The way, or else the game, that these rules play most like."""
        return next((way for rule, way in self.KIN if rule in self.house_rules), self.name)

    def start(self, hands: tuple[int, int] = (PIECES, PIECES)) -> Position:
        return Position(hands=hands, grid=self.grid)

    # What each game says

    def placements(self, position: Position) -> int:
        """The squares on which the side to move may place."""
        return position.empty if position.hands[position.turn] else 0

    def why_only_place(self, position: Position) -> str:
        """The refusal's code while the side to move may do nothing but place, or ""."""
        return ""

    def destinations(self, position: Position, origin: int) -> int:
        """The squares that the mover's piece on `origin` may reach."""
        return 0 if self.why_only_place(position) else AROUND[origin] & position.empty

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        """The refusal's code for an empty `target` that a piece, or the hand, cannot reach."""
        raise NotImplementedError

    def removals(self, position: Position, origin: int, target: int) -> list[int]:
        """What a step may remove: squares, HAND, and NOWHERE if it may or must remove nothing."""
        raise NotImplementedError

    def onward(self, position: Position, last: Step) -> int:
        """The squares to which the piece may go on, in the position that its last step left."""
        return 0

    def line(self, position: Position, origin: int, target: int) -> int:
        """The squares of the capturing line that a step makes, or 0."""
        return 0

    def safe(self, pieces: int) -> int:
        """Those of a side's pieces that cannot be removed."""
        return 0

    # Moves

    def steps(self, position: Position, last: "Step | None" = None) -> list[Step]:
        """The steps that begin a move, each of which may end it too; or those that follow one."""
        found = [] if last else [Step(NOWHERE, at) for at in squares(self.placements(position))]
        for origin in [last.target] if last else squares(position.own):
            reach = self.onward(position, last) if last else self.destinations(position, origin)
            for target in squares(reach):
                for removed in self.removals(position, origin, target):
                    found.append(Step(origin, target, removed))
        return found

    def moves(self, position: Position) -> list[Move]:
        """Every move, whether or not the game has ended. Chains can make tens of thousands."""
        found = []
        pending: list[tuple[Position, tuple[Step, ...]]] = [(position, ())]
        while pending:
            position, earlier = pending.pop()
            for step in self.steps(position, earlier[-1] if earlier else None):
                found.append(Move(*earlier + (step,)))
                if self.chains and step.taken:
                    pending.append((position.during(step), earlier + (step,)))
        return found

    def barred(self, position: Position, origin: int) -> int:
        """The squares that only a house rule keeps a piece, or the hand, from."""
        if not self.house_rules or (origin != NOWHERE and self.why_only_place(position)):
            return 0
        sheet = type(self)(())
        if origin == NOWHERE:
            return sheet.placements(position) & ~self.placements(position)
        return sheet.destinations(position, origin) & ~self.destinations(position, origin)

    def check_path(
        self, position: Position, origin: int, target: int, last: "Step | None" = None
    ) -> None:
        """Raises IllegalMove unless a piece may go from `origin` (or the hand) to `target`."""
        for square in (origin, target):
            if BIT[square] & ~self.grid.squares:
                raise IllegalMove("off-board", square=NAMES[square])
        if last:
            reach = self.onward(position, last)
            if not reach:
                code = "chain-over" if self.chains else "one-jump"
                raise IllegalMove(code, square=NAMES[last.target])
            if origin != last.target or not reach & BIT[target]:
                raise IllegalMove("chain-jump", square=NAMES[last.target])
            return
        if origin != NOWHERE and not position.own & BIT[origin]:
            code = "not-yours" if position.other & BIT[origin] else "no-piece"
            raise IllegalMove(code, square=NAMES[origin])
        if not position.empty & BIT[target]:
            raise IllegalMove("occupied", square=NAMES[target])
        if origin == NOWHERE:
            reach, code = self.placements(position), "empty-hand" * (not position.hand)
        else:
            reach, code = self.destinations(position, origin), self.why_only_place(position)
        if not reach & BIT[target]:
            code = code or self.why_not_reach(position, origin, target)
            raise IllegalMove(code, square=NAMES[target])

    def check_removal(self, position: Position, step: Step) -> None:
        choices, removed = self.removals(position, step.origin, step.target), step.removed
        if removed in choices:
            return
        if choices == [NOWHERE]:
            raise IllegalMove("removal-unearned")
        if removed == NOWHERE:
            first = choices[0]
            raise IllegalMove("removal-missing", square="h" if first == HAND else NAMES[first])
        if removed == HAND:
            held = position.hands[1 - position.turn]
            raise IllegalMove("removal-hand" if held else "removal-no-hand")
        code = "removal-safe" if self.safe(position.other) & BIT[removed] else "removal-target"
        raise IllegalMove(code, square=NAMES[removed])

    def check_move(self, position: Position, move: Move) -> None:
        last = None
        for step in move.steps:
            if last:
                position = position.during(last)
            self.check_path(position, step.origin, step.target, last)
            self.check_removal(position, step)
            last = step

    # Positions and endings

    def check_position(self, position: Position) -> None:
        if position.grid.files != self.grid.files:
            raise InvalidPosition(
                "position-width", count=position.grid.files, files=self.grid.files
            )
        for side, name in enumerate(SIDES):
            if position.total(side) > PIECES:
                raise InvalidPosition("too-many-" + name, count=position.total(side))
        if not position.total(0) + position.total(1):
            raise InvalidPosition("no-pieces")

    def can_move(self, position: Position) -> bool:
        if self.placements(position):
            return True
        own = position.own
        for origin in range(SQUARES):  # noqa: SIM110 (a generator would allocate)
            if own & BIT[origin] and self.destinations(position, origin):
                return True
        return False

    def outcome_by_count(self, turn: int, own: int, other: int, blocked: bool) -> "Outcome | None":
        """The ending, if any, given how many pieces the mover and the other side have."""
        if not own or not other:
            return Outcome(WINS[turn if own else 1 - turn], "captured")
        if "ends-at-two" in self.house_rules and min(own, other) <= 2:
            return Outcome(WINS[turn if own > 2 else 1 - turn], "two-left")
        if blocked:
            if "blocked-counts" not in self.house_rules or own < other:
                return Outcome(WINS[1 - turn], "blocked")
            return Outcome(DRAW if own == other else WINS[turn], "blocked")
        if "draw-at-three" in self.house_rules and max(own, other) <= 3:
            return Outcome(DRAW, "three-each")
        return None

    def outcome(self, position: Position) -> "Outcome | None":
        """The ending that the position alone shows: all but repetition and no progress."""
        turn = position.turn
        own, other = position.total(turn), position.total(1 - turn)
        return self.outcome_by_count(turn, own, other, not self.can_move(position))
