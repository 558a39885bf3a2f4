"""Chooses a lesson for the loser of a game, from how its pieces were lost."""

from yote import tactics
from yote.game import Game

_PLIES = 80  # only the last are looked at


def lesson_for(game: Game, loser: int) -> str:
    """The name of the lesson on what cost the most pieces, or "" if none was lost or missed."""
    rules, outcome, costs = game.rules, game.outcome, []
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
        threatened = {threat.target for threat in tactics.threats(rules, before)}
        return "double" if len(threatened) > 1 else "reach"
    if ply < 2 or game.positions[ply - 2].hand:
        return "prepare"
    if tactics.last_horse(game.until(ply + 1)):
        return "break"
    return "remove" if answered else "block"
