"""Judges a move. The hint, the review, practice and `yote review` all get their answer here.

A verdict depends only on the game and the move, so it is the same on every device, every time.
"""

from yote.ai.chances import chances
from yote.ai.exact import exact_result
from yote.ai.host import Host
from yote.ai.needs import weights_for
from yote.ai.options import STOP, game_setup
from yote.ai.scores import WHOLE_GAME
from yote.ai.search import Search, codes_of, move_of
from yote.game import Game
from yote.move import Move
from yote.teaching.marks import LEAST_MARKED
from yote.teaching.merits import merit
from yote.teaching.reasons import Comparison, Forced
from yote.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from yote.teaching.types import Verdict

# The nodes in which to find the best move. Wali's placing is the hardest to judge.
_JUMPING, _PLACING, _STEPPING = 60_000, 320_000, 80_000
_SLICE = 20_000
_LOPSIDED = 3  # once a side's chances are this low, nothing is left to find
_DOUBTFUL = 3  # a move that loses this much gets more nodes, since it may be marked
_PROOF_NODES = 150_000


def judge(
    host: Host, game: Game, move: str = "", begun: str = "", scale: int = 1
) -> "Generator[None, None, Verdict]":
    """Pauses between slices. With no `move`, it judges the best one that finishes `begun`.

    The best move is found without regard to `move`. The two are then searched to the same depth.
    """
    rules, position = game.rules, game.position
    nodes = scale * (_JUMPING if rules.JUMPS else _PLACING if position.hand else _STEPPING)
    start = Turn(rules, position)
    if begun:
        search = yield from _best(host, game, start.resume(begun).choices(), nodes, scale)
        move = str(search.scored[0][1])
    search = yield from _best(host, game, None, nodes, scale)
    score, best = search.scored[0]
    if not move or (begun and (str(best) + "-").startswith(begun)):
        move = str(best)
    verdict: Verdict = {
        "best": str(best), "chances": chances(game, score), "move": move, "loss": 0, "merit": "",
        "line": [str(it) for it in search.line(best)], "nodes": search.nodes,
    }  # fmt: skip
    played, better = (start.resume(text + "-").stop() for text in (move, str(best)))
    if played.move != best:
        pair = Search(
            host, game, 2 * nodes, width=2, choices=[better, played], shuns_repeats=False,
            afresh=False, slice_nodes=_SLICE,
        )  # fmt: skip
        while not pair.is_done and (
            pair.nodes < search.nodes // 2 or _loss(game, pair, played.move) >= _DOUBTFUL
        ):
            yield None
            pair.advance()
        verdict["loss"] = _loss(game, pair, played.move)
        verdict["nodes"] += pair.nodes
    if verdict["loss"] < LEAST_MARKED:
        verdict["merit"] = merit(rules, position, played.move)
        return verdict
    yield None
    comparison = Comparison(game, pair.line(played.move), pair.line(best))
    solved = [(exact_result(host, it) or ("", 0))[0] for it in comparison.games]
    forced = _forced(host, game, played, better)
    verdict["reason"] = comparison.reason(verdict["chances"], forced, solved)
    return verdict


def _best(
    host: Host, game: Game, choices: "list[Turn] | None", nodes: int, scale: int
) -> "Generator[None, None, Search]":
    search = Search(host, game, nodes, choices=choices, shuns_repeats=False, slice_nodes=_SLICE)
    while not search.is_done:
        is_lopsided = abs(chances(game, search.scored[0][0]) - 50) >= 50 - _LOPSIDED
        if is_lopsided and search.nodes >= scale * _SLICE:
            break
        yield None
        search.advance()
    return search


def _loss(game: Game, pair: Search, played: Move) -> int:
    (top, _), (low, worse) = pair.scored
    return chances(game, top) - chances(game, low) if worse == played else 0


def _forced(host: Host, game: Game, played: Turn, better: Turn) -> "Forced | None":
    asked = [game_setup(game, False), codes_of(played), codes_of(better), _PROOF_NODES]
    proof = host.call("compare", [weights_for(game.rules)] + asked)
    if not proof:
        return None
    moves: list[list[int]] = [[]]
    for code in proof["line"]:
        moves.append([]) if code == STOP else moves[-1].append(code)
    pieces, line = proof["pieces"], [move_of(it) for it in moves if it]
    return Forced(proof["plies"], pieces, abs(pieces) == WHOLE_GAME, line)
