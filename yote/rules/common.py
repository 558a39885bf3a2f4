"""What both games share. Each game says where pieces may go and what that earns."""

from yote.board import AROUND, BIT, NAMES, NOWHERE, PIECES, SIDES, SQUARES, squares
from yote.errors import IllegalMove, InvalidPosition
from yote.move import Move
from yote.position import Position

WINS = ("1-0", "0-1")  # by winning side
DRAW = "1/2-1/2"
REPETITIONS = 3
QUIET_LIMIT = 100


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
    HOUSE_RULES: tuple[str, ...] = ()
    HANDICAP = False  # whether the sides may start with unequal hands

    def __init__(self, house_rules: tuple[str, ...]) -> None:
        self.house_rules = house_rules

    def placements(self, position: Position) -> int:
        """The squares on which the side to move may place."""
        return position.empty if position.hands[position.turn] else 0

    def destinations(self, position: Position, origin: int) -> int:
        """The squares that the mover's piece on `origin` may reach."""
        return AROUND[origin] & position.empty

    def removals(self, position: Position, origin: int, target: int) -> int:
        """The pieces of which one must be removed after moving from `origin` to `target`."""
        raise NotImplementedError

    def why_not_reach(self, position: Position, origin: int, target: int) -> str:
        """The refusal's code for an empty `target` that is not among the destinations."""
        raise NotImplementedError

    def moves(self, position: Position) -> list[Move]:
        """Every move of the side to move, whether or not the game has ended."""
        found = [Move(NOWHERE, target) for target in squares(self.placements(position))]
        for origin in squares(position.own):
            for target in squares(self.destinations(position, origin)):
                choices = self.removals(position, origin, target)
                for removed in squares(choices) if choices else (NOWHERE,):
                    found.append(Move(origin, target, removed))
        return found

    def check_path(self, position: Position, origin: int, target: int) -> None:
        """Raises IllegalMove unless a piece may go from `origin` (or the hand) to `target`."""
        if origin != NOWHERE and not position.own & BIT[origin]:
            code = "not-yours" if position.other & BIT[origin] else "no-piece"
            raise IllegalMove(code, square=NAMES[origin])
        if not position.empty & BIT[target]:
            raise IllegalMove("occupied", square=NAMES[target])
        if origin == NOWHERE:
            if not self.placements(position) & BIT[target]:
                code = "placed-line" if position.hands[position.turn] else "empty-hand"
                raise IllegalMove(code, square=NAMES[target])
        elif not self.destinations(position, origin) & BIT[target]:
            raise IllegalMove(self.why_not_reach(position, origin, target), square=NAMES[target])

    def check_move(self, position: Position, move: Move) -> None:
        origin, target, removed = move.origin, move.target, move.removed
        self.check_path(position, origin, target)
        choices = 0 if origin == NOWHERE else self.removals(position, origin, target)
        if removed == NOWHERE:
            if choices:
                raise IllegalMove("removal-missing", square=NAMES[squares(choices)[0]])
        elif not choices:
            raise IllegalMove("removal-unearned")
        elif not choices & BIT[removed]:
            raise IllegalMove("removal-target", square=NAMES[removed])

    def check_position(self, position: Position) -> None:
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
