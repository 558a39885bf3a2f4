"""What the search knows about one game under one set of house rules."""

from yote import datafiles
from yote.ai import movegen
from yote.ai.endings import Endings
from yote.ai.needs import weights_file
from yote.ai.pruning import DEEP, PLAIN, Pruning
from yote.board import PIECES
from yote.game import Game
from yote.move import Step
from yote.position import Position
from yote.rules import rules_of_variant
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yote.ai.deep.foresight import Foresight
    from yote.ai.evaluation import Evaluate
    from yote.ai.needs import Sight

    ListSteps = Callable[[list[int], int, int, int, int, bool, int], int]

ONE_PIECE = 16  # a side's stock is `pieces in all * ONE_PIECE + pieces in hand`
_COUNTED = 17  # what a piece is worth, where nothing else is
PLAYS_ON = 2  # a verdict; the others are 1, 0 and -1, for the mover's win, draw and loss
_NEAR_ENDINGS = 10  # pieces
# These change nothing once the hands are empty. Nor does counting a blocked side's pieces: with
# five or fewer on the board, it always has fewer.
SAME_ENDINGS = ("no-placed-lines", "second-from-hand", "answer-placing", "blocked-counts")
_evaluators: "dict[str, Evaluate]" = {}
_endings: dict[str, Endings] = {}


def stock(position: Position, side: int) -> int:
    return position.total(side) * ONE_PIECE + position.hands[side]


def wants_endings(game: Game) -> bool:
    """Whether the solved endings hold under the game's rules, and are near enough to matter."""
    near = game.position.total(0) + game.position.total(1) <= _NEAR_ENDINGS
    return near and all(rule in SAME_ENDINGS for rule in game.rules.house_rules)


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


def options_of(rules: Rules) -> int:
    known = sum(movegen.OPTIONS.get(rule, 0) for rule in rules.house_rules)
    return known if rules.JUMPS else known | movegen.LINES


def _piece_count(own: int, other: int, mine: int, theirs: int) -> int:
    return ((mine >> 4) - (theirs >> 4)) * _COUNTED


def evaluator_for(rules: Rules, sight: "Sight" = "plain") -> "Evaluate":
    """Here and below, a sight's code is imported late, since it comes only with its weights."""
    if sight == "count":
        return _piece_count
    name = weights_file(rules, sight)
    if name not in _evaluators:
        if sight == "deep":
            from yote.ai.deep.evaluation import evaluator
        else:
            from yote.ai.evaluation import evaluator
        _evaluators[name] = evaluator(
            options_of(rules_of_variant(rules.family)), datafiles.load(name)
        )
    return _evaluators[name]


def pruning_for(rules: Rules, sight: "Sight") -> Pruning:
    return DEEP[rules.name] if sight == "deep" else PLAIN


def foresight_for(rules: Rules, sight: "Sight") -> "Foresight | None":
    if sight != "deep":
        return None
    from yote.ai.deep.foresight import Foresight

    return Foresight(rules, evaluator_for(rules, sight))


def step_lister(rules: Rules) -> "ListSteps":
    """A quick lister. Under a house rule that those do not know, one that asks the rules."""
    if all(rule in movegen.OPTIONS for rule in rules.house_rules):
        return movegen.jump_game if rules.JUMPS else movegen.line_game

    def ask(
        moves: list[int], own: int, other: int, mine: int, theirs: int, quiet_too: bool, _: int
    ) -> int:
        steps = rules.steps(Position((own, other), (mine & 15, theirs & 15), grid=rules.grid))
        listed: list[Step] = [step for step in steps if step.taken]
        listed += [step for step in steps if quiet_too and not step.taken]
        moves[: len(listed)] = [step.code for step in listed]
        return len(listed)

    return ask


def verdicts(rules: Rules, blocked: bool) -> list[int]:
    """The rules' endings, by `the mover's pieces << 4 | the other side's`."""
    table = [PLAYS_ON] * ((PIECES + 1) << 4)
    for own in range(PIECES + 1):
        for other in range(PIECES + 1):
            outcome = rules.outcome_by_count(0, own, other, blocked)
            if outcome:
                table[own << 4 | other] = 0 if outcome.winner is None else 1 - 2 * outcome.winner
    return table
