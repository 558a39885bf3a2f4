"""The exact result of a position, where the solved endings prove it."""

from yote.ai.endings import LOSS, MOST_PIECES, UNKNOWN, Endings
from yote.ai.knowledge import endings_for
from yote.game import Game
from yote.move import Move, Step
from yote.position import Position
from yote.rules.common import DRAW, QUIET_LIMIT, WINS, Rules


def entry_of(rules: Rules, endings: Endings, position: Position) -> int:
    """A table's entry for either side to move: the side with fewer pieces looks one move on."""
    if rules.outcome(position):
        return LOSS
    turn = position.turn
    entry = endings.probe(
        position.own, position.other, position.total(turn), position.total(1 - turn)
    )
    if entry != UNKNOWN:
        return entry
    return _best(rules, endings, position)[0]


def _best(rules: Rules, endings: Endings, position: Position) -> tuple[int, Move]:
    """The quickest win, else a draw, else the slowest loss: its entry and its move."""
    choices = []
    for move in rules.moves(position):
        reply = entry_of(rules, endings, position.after(move))
        plies = 1 if move.taken else reply % LOSS + 1
        if not reply:
            rank, entry = 0, 0
        elif reply >= LOSS:
            rank, entry = plies - LOSS, plies
        else:
            rank, entry = LOSS - plies, LOSS + plies
        choices.append((rank, move.steps[0].code, entry))
    _, code, entry = min(choices)
    return entry, Move(Step.from_code(code))


def solved_line(game: Game, move: Move, length: int) -> list[Move]:
    """A move and the best play after it, if `exact_result` has an answer after that move."""
    rules, endings = game.rules, endings_for(game)
    line, position = [move], game.position.after(move)
    while endings and len(line) < length and not rules.outcome(position):
        line.append(_best(rules, endings, position)[1])
        position = position.after(line[-1])
    return line


def exact_result(game: Game) -> "tuple[str, int] | None":
    """The result with best play, and the winner's moves to the next capture or the end."""
    position = game.position
    small = not sum(position.hands) and position.total(0) + position.total(1) <= MOST_PIECES
    endings = endings_for(game) if small and not game.outcome else None
    if endings is None:
        return None
    entry = entry_of(game.rules, endings, position)
    if not entry:
        return DRAW, 0
    # The win must come before the no-progress limit. It only passes through positions that are
    # nearer to the next capture, so only those can end it by a third repetition.
    plies, rules = entry % LOSS, game.rules
    if position.quiet + plies > QUIET_LIMIT:
        return None
    if any(0 < entry_of(rules, endings, twice) % LOSS < plies for twice in game.repeated()):
        return None
    return WINS[position.turn if entry < LOSS else 1 - position.turn], (plies + 1) // 2
