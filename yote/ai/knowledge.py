"""What the search knows about one game under one set of house rules."""

from yote import datafiles
from yote.ai import movegen
from yote.ai.endings import Endings
from yote.ai.evaluation import ONE_PIECE, evaluator
from yote.board import PIECES
from yote.game import Game
from yote.position import Position
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yote.ai.evaluation import Evaluate

    ListMoves = Callable[[list[int], int, int, int, bool], int]

PLAYS_ON = 2  # a verdict; the others are 1, 0 and -1, for the mover's win, draw and loss
_NEAR_ENDINGS = 10  # pieces
_evaluators: "dict[str, Evaluate]" = {}
_endings: dict[str, Endings] = {}


def stock(position: Position, side: int) -> int:
    return position.total(side) * ONE_PIECE + position.hands[side]


def wants_endings(game: Game) -> bool:
    """Whether the solved endings hold under the game's rules, and are near enough to matter."""
    near = game.position.total(0) + game.position.total(1) <= _NEAR_ENDINGS
    return near and all(rule == "no-placed-lines" for rule in game.rules.house_rules)


def endings_for(game: Game) -> "Endings | None":
    """The solved endings, where they are wanted and their file is at hand."""
    rules = game.rules
    if not wants_endings(game):
        return None
    if rules.name not in _endings:
        try:
            _endings[rules.name] = Endings(rules.name)
        except OSError:
            return None
    return _endings[rules.name]


def evaluator_for(rules: Rules) -> "Evaluate":
    name = rules.name
    if name not in _evaluators:
        _evaluators[name] = evaluator(name == "wali", datafiles.load(name + "-weights.bin"))
    return _evaluators[name]


def move_lister(rules: Rules) -> "ListMoves":
    if rules.name == "yote":
        return movegen.yote_moves
    no_placed_lines = "no-placed-lines" in rules.house_rules
    exactly_three = "exactly-three" in rules.house_rules

    def list_moves(moves: list[int], own: int, other: int, hand: int, quiet_too: bool) -> int:
        n = movegen.wali_moves(moves, own, other, hand, quiet_too)
        if hand:
            return movegen.without_placed_lines(moves, n, own) if no_placed_lines else n
        return movegen.without_long_lines(moves, n, own, quiet_too) if exactly_three else n

    return list_moves if no_placed_lines or exactly_three else movegen.wali_moves


def verdicts(rules: Rules, blocked: bool) -> list[int]:
    """The rules' endings, by `the mover's pieces << 4 | the other side's`."""
    table = [PLAYS_ON] * ((PIECES + 1) << 4)
    for own in range(PIECES + 1):
        for other in range(PIECES + 1):
            outcome = rules.outcome_by_count(0, own, other, blocked)
            if outcome:
                table[own << 4 | other] = 0 if outcome.winner is None else 1 - 2 * outcome.winner
    return table
