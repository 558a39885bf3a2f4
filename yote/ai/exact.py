"""The exact result of a position, where the solved endings prove it."""

from yote.ai.host import Host
from yote.ai.options import position_setup
from yote.ai.scores import LOSS, SOLVED_PIECES
from yote.game import Game
from yote.move import Move
from yote.position import Position
from yote.rules.common import DRAW, QUIET_LIMIT, WINS


def _endings(host: Host, game: Game) -> str:
    """The file that holds the game's position, or ""."""
    position = game.position
    is_small = not sum(position.hands) and position.total(0) + position.total(1) <= SOLVED_PIECES
    return host.load_endings(game) if is_small and not game.outcome else ""


def _entry(host: Host, game: Game, position: Position) -> int:
    return int(
        host.call("ending_entry", [_endings(host, game), position_setup(game.rules, position)])
    )


def longest_sure_win(host: Host, game: Game) -> int:
    """The tables know nothing of repetition. A win of up to so many plies cannot be spoilt by it.

    A win only passes through positions that are nearer to the next capture, so only those can end
    it by standing a third time.
    """
    repeated = game.repeated() if _endings(host, game) else []
    return min([_entry(host, game, it) % LOSS or QUIET_LIMIT for it in repeated] + [QUIET_LIMIT])


def exact_result(host: Host, game: Game) -> "tuple[str, int] | None":
    """The result with best play, and the winner's moves to the next capture or the end."""
    if not _endings(host, game):
        return None
    position = game.position
    entry = _entry(host, game, position)
    if not entry:
        return DRAW, 0
    plies = entry % LOSS
    if position.quiet + plies > QUIET_LIMIT or plies > longest_sure_win(host, game):
        return None
    return WINS[position.turn if entry < LOSS else 1 - position.turn], (plies + 1) // 2


def _prospects(host: Host, game: Game) -> "list[tuple[tuple[int, int], Move]]":
    """Each move with its result, 1, 0 or -1, and how soon a win or how late a loss it is."""
    found, mover = [], game.position.turn
    for move in game.legal_moves():
        game.play(move)
        ended = (game.outcome.result, 0) if game.outcome else None
        result, moves = ended or exact_result(host, game) or (DRAW, 0)
        game.undo()
        sign = 0 if result == DRAW else 1 if result == WINS[mover] else -1
        found.append(((sign, 0 if move.taken and sign > 0 else -sign * (moves + 1)), move))
    return found


def best_moves(host: Host, game: Game) -> tuple[list[Move], int]:
    """The moves that keep a solved ending's result, the quickest win or slowest loss first.

    Also how many are as good as the first.
    """
    prospects = _prospects(host, game)
    best = max([worth for worth, _ in prospects])
    ranked = [(-pace, at) for at, ((result, pace), _) in enumerate(prospects) if result == best[0]]
    return [prospects[at][1] for _, at in sorted(ranked)], [it[0] for it in prospects].count(best)


def hardest_move(host: Host, game: Game) -> Move:
    """Perfect play. In a drawn ending, it leaves the other side the most ways to go wrong."""

    def traps(move: Move) -> int:
        game.play(move)
        results = [result for (result, _), _ in _prospects(host, game)]
        game.undo()
        return 100 * results.count(-1) // max(1, len(results))

    moves, _ = best_moves(host, game)
    return max(moves, key=traps) if exact_result(host, game) == (DRAW, 0) else moves[0]
