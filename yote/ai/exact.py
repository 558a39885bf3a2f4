"""The exact result of a position, where the solved endings prove it."""

from yote.ai.host import Host
from yote.ai.options import position_setup
from yote.ai.scores import LOSS, SOLVED_PIECES
from yote.game import Game
from yote.position import Position
from yote.rules.common import DRAW, QUIET_LIMIT, WINS


def is_small(position: Position) -> bool:
    return not sum(position.hands) and position.total(0) + position.total(1) <= SOLVED_PIECES


def exact_result(host: Host, game: Game) -> "tuple[str, int] | None":
    """The result with best play, and the winner's moves to the next capture or the end."""

    def entry_of(position: Position) -> int:
        return int(host.call("ending_entry", [endings, position_setup(game.rules, position)]))

    position = game.position
    endings = host.load_endings(game) if is_small(position) and not game.outcome else ""
    if not endings:
        return None
    entry = entry_of(position)
    if not entry:
        return DRAW, 0
    # The win must come before the no-progress limit. It only passes through positions that are
    # nearer to the next capture, so only those can end it by a third repetition.
    plies = entry % LOSS
    if position.quiet + plies > QUIET_LIMIT:
        return None
    if any(0 < entry_of(twice) % LOSS < plies for twice in game.repeated()):
        return None
    return WINS[position.turn if entry < LOSS else 1 - position.turn], (plies + 1) // 2
