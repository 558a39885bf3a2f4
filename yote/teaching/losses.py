"""Chooses a lesson for a side that has not won, from how its pieces or its lead were lost."""

from yote import tactics
from yote.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

_PLIES = 80  # only the last are looked at
_DEEPER = {
    "reach": "border", "double": "shapes", "second": "pick", "hunt": "finish", "single": "finish",
    "prepare": "spoil", "break": "spoil", "remove": "take", "shut": "room",
}  # fmt: skip


def lesson_for(game: Game, loser: int, finished: "Container[str]" = ()) -> str:
    """The name of the lesson on what cost the most pieces, or "" if none was lost or missed.

    If that is `finished`, as GAME.NAME, the drill that goes deeper into the same idea is given.
    """
    name = _costliest(game, loser)
    return _DEEPER.get(name, name) if game.rules.name + "." + name in finished else name


def _costliest(game: Game, loser: int) -> str:
    rules, outcome, costs = game.rules, game.outcome, []
    if outcome and outcome.winner is None:  # a draw needs a lesson only if it threw away a lead
        is_ahead = game.position.total(loser) > game.position.total(1 - loser)
        return ("hunt" if rules.JUMPS else "single") if is_ahead else ""
    if outcome and outcome.reason == "blocked" and not rules.JUMPS:
        return "shut"
    for ply in range(max(0, len(game.moves) - _PLIES), len(game.moves)):
        move, position = game.moves[ply], game.positions[ply]
        if position.turn != loser:
            if move.taken:
                costs += [_cause(game, ply)] * move.captures  # once for each piece
        elif not move.taken and tactics.captures(rules, position):
            costs.append("jump" if rules.JUMPS else "line")
    return max(sorted(set(costs)), key=costs.count) if costs else ""


def _cause(game: Game, ply: int) -> str:
    """The lesson that would have prevented the capture at `ply`."""
    rules, before = game.rules, game.positions[max(0, ply - 1)]
    answered = ply > 0 and game.moves[ply - 1].taken  # the loser had just chosen a removal
    if rules.JUMPS:
        if answered:
            return "second"
        if not tactics.must_lose_a_piece(rules, before):
            return "reach"  # a safe move was there
        return "double" if tactics.threats(rules, before) else "squeeze"
    if ply < 2 or game.positions[ply - 2].hand:
        return "prepare"
    if tactics.last_horse(game.until(ply + 1)):
        return "break"
    return "remove" if answered else "block"
