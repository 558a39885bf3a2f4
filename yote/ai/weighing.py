"""Answers the judge's questions. The same question always gets the same verdict."""

from yote.ai.chances import chances, odds
from yote.ai.exact import exact_result
from yote.ai.host import Host
from yote.ai.scores import DECIDED, UNLIMITED
from yote.ai.search import Search
from yote.game import Game
from yote.move import Move
from yote.teaching.judge import EVERY, FEW, QUICK, SURE
from yote.teaching.reasons import reason
from yote.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from yote.teaching.types import Question, Verdict

# Where pieces are captured by lines, and by jumps: the nodes after which a quick search ends with
# its depth, and those in which to find the best move. Yoté's games are longer, but plainer.
_NODES = ((3000, 125_000), (1500, 45_000))
_LINE = 6  # plies


class Weighing:
    """`steps` yields each search, for the caller to carry on as it likes. Then `verdict` is whole.

    A move is weighed in a search of it and the best alone, from the same position to the same
    depth. `nodes` stands in for the effort's.
    """

    def __init__(self, host: Host, game: Game, question: "Question", nodes: int = 0) -> None:
        self._host, self._game, self._question = host, game, question
        self._glance, sure = _NODES[game.rules.JUMPS]
        self._nodes = nodes or sure * 3 ** max(0, question["effort"] - SURE)
        self._searches = 0
        self._exact = exact_result(host, game)
        effort, width = question["effort"], 1 if question["begun"] else question["width"]
        self.verdict: Verdict = {
            "effort": effort, "depth": 0, "best": question.get("best", ""), "why": "",
            "chances": 50, "glance": 50, "odds": (0, 100, 0), "is_proved": False,
            "exact": self._exact,
            "widths": [effort if width >= it else -1 for it in (FEW, EVERY)], "moves": {},
        }  # fmt: skip

    def finish(self) -> int:
        """Does all the work at once, and returns the nodes that it took."""
        nodes = 0
        for search in self.steps():
            nodes += search.finish().nodes
        return nodes

    def steps(self) -> "Generator[Search, None, None]":
        question, verdict, effort = self._question, self.verdict, self._question["effort"]
        is_quick = effort == QUICK
        if not verdict["best"] or question["move"]:  # the same table must lie ready for each move
            search = self._search(1, None, self._glance if is_quick else UNLIMITED, self._nodes)
            yield search
            if not verdict["best"]:
                self._conclude(search)
        best, move, width = self._whole(verdict["best"]), question["move"], question["width"]
        enough = self._glance if is_quick else self._nodes // 2
        if move not in ("", verdict["best"]):
            search = self._search(2, [best, self._whole(move)], enough, 4 * enough)
            yield search
            self._note(search, effort)
        if width > 1 or question["begun"]:
            game = self._game
            choices = Turn(game.rules, game.position).resume(question["begun"]).choices()
            choices = [best] + [it for it in choices if it.stage != "whole" or it.move != best.move]
            enough *= 6 if width == EVERY else 2
            search = self._search(max(2, width), choices, enough, 4 * enough)
            yield search
            # Where so many moves share the nodes, the effort counts for less.
            self._note(search, effort - (width == EVERY and not self._exact))

    def _whole(self, move: str) -> Turn:
        return Turn(self._game.rules, self._game.position).resume(move + "-").stop()

    def _search(self, width: int, choices: "list[Turn] | None", enough: int, most: int) -> Search:
        self._searches += 1
        return Search(
            self._host, self._game, most, enough=enough, width=width, choices=choices,
            shuns_repeats=False, afresh=self._searches == 1,
        )  # fmt: skip

    def _conclude(self, search: Search) -> None:
        game, verdict, (score, best) = self._game, self.verdict, search.scored[0]
        verdict["best"], verdict["depth"] = str(best), search.depth
        verdict["why"] = reason(game.rules, game.position, best)
        verdict["is_proved"] = bool(self._exact) or abs(score) >= DECIDED
        glances = [early for nodes, early in search.iterations if nodes >= self._glance]
        verdict["glance"] = chances(game, (glances + [score])[0])
        if score or not self._exact:  # or it is a solved draw
            verdict["chances"], verdict["odds"] = chances(game, score), odds(game, score)
        verdict["moves"][str(best)] = (0, verdict["effort"], self._replies(search, best))

    def _note(self, search: Search, effort: int) -> None:
        """If the best move is not among those scored, they are all at least as good."""
        game, moves = self._game, self.verdict["moves"]
        scores = {str(move): score for score, move in search.scored}
        top = chances(game, scores.get(self.verdict["best"], search.scored[-1][0]))
        for score, move in search.scored:
            if str(move) not in moves:
                lost = max(0, top - chances(game, score))
                moves[str(move)] = (lost, effort, self._replies(search, move))

    def _replies(self, search: Search, move: Move) -> str:
        return " ".join([str(reply) for reply in search.line(move)[1:_LINE]])
