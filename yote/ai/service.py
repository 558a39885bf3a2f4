"""The computer as the page's worker sees it: JSON requests in, JSON replies out, in slices.

yote/ai/messages.py says what each holds.
"""

import json

from yote.ai.chances import REVIEW_NODES, chances
from yote.ai.exact import exact_result, solved_line
from yote.ai.knowledge import endings_for, wants_endings
from yote.ai.levels import KNOWS_ENDINGS, TOP_NODES, Thinking, accepts_draw
from yote.ai.search import Search
from yote.ai.tree import Tree
from yote.game import Game
from yote.rules import DEFAULT_GAME
from yote.teaching.reasons import reason
from yote.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from yote.ai.messages import Reply, Request, Task

SLICE = 2000  # nodes between two returns to the browser, which then collects garbage
_LINES, _LINE_PLIES = 3, 6  # what an analysis shows
_SEARCHES: "dict[Task, tuple[int, int]]" = {  # the nodes to search, and the lines to give
    "offer": (REVIEW_NODES, 1),
    "judge": (REVIEW_NODES, 1),
    "hint": (TOP_NODES // 2, 1),
    "glance": (REVIEW_NODES, _LINES),
    "analyse": (3 * TOP_NODES, _LINES),
}


class Service:
    """Works on one request at a time: a new one drops the last."""

    def __init__(self) -> None:
        self._game = Game(DEFAULT_GAME)
        self._tree = Tree()
        self._setup: tuple[str, list[str], str] | None = None
        self._played: list[str] = []  # the kept game's moves
        self._hurried = False
        self._work: Generator[Reply | None, None, None] | None = None

    def handle(self, text: str) -> str:
        """Takes a request, or "more" or "hurry". Returns the reply, or "" if it needs more."""
        if text == "hurry":
            self._hurried = True
        elif text != "more":
            self._hurried, self._work = False, self._answer(json.loads(text))
        reply = next(self._work) if self._work else None
        return json.dumps(reply) if reply else ""

    def _answer(self, request: "Request") -> "Generator[Reply | None, None, None]":
        yield from self._follow(request)
        game, task = self._game, request["task"]
        reply: Reply = {"id": request["id"]}
        if game.outcome:
            winner = game.outcome.winner
            reply["chances"] = 50 if winner is None else 100 - 100 * winner
            reply["move"], reply["lines"] = "", []
        elif self._lacks_endings(request):
            reply["needs"] = game.rules.name + "-endings.bin"
        elif task == "play":
            thinking = Thinking(game, request["level"], request["seed"], self._tree)
            yield from self._run(thinking.search)
            reply["move"], reply["nodes"] = str(thinking.move()), thinking.search.nodes
        else:
            nodes, width = _SEARCHES[task]
            choices = Turn(game.rules, game.position).resume(request.get("begun", "")).choices()
            search = Search(game, nodes, width=width, choices=choices, tree=self._tree)
            yield from self._run(search)
            reply = self._findings(request, search)
        self._work = None
        yield reply

    def _follow(self, request: "Request") -> "Generator[None, None, None]":
        """Brings the kept game to the request's, replaying only what differs."""
        setup, moves = (request["game"], request["rules"], request["position"]), request["moves"]
        if setup != self._setup:
            self._game = Game(*setup)
            self._setup, self._played = setup, []
        game, played, shared = self._game, self._played, 0
        while shared < min(len(moves), len(played)) and played[shared] == moves[shared]:
            shared += 1
        while len(played) > shared:
            game.undo()
            played.pop()
        for ply in range(shared, len(moves)):
            game.play(moves[ply])
            played.append(moves[ply])
            if ply % 200 == 199:
                yield None

    def _lacks_endings(self, request: "Request") -> bool:
        used = request.get("level", KNOWS_ENDINGS) >= KNOWS_ENDINGS and not request.get("fetched")
        return used and wants_endings(self._game) and not endings_for(self._game)

    def _run(self, search: Search) -> "Generator[None, None, None]":
        while not search.advance(SLICE) and not (self._hurried and search.depth):
            yield None

    def _findings(self, request: "Request", search: Search) -> "Reply":
        game = self._game
        position, (score, move) = game.position, search.scored[0]

        def for_sticks(score: int) -> int:
            return chances(game.rules.kin, -score if position.turn else score)

        found: Reply = {"id": request["id"], "move": str(move), "chances": for_sticks(score)}
        if request["task"] == "offer":
            found["accepts"] = accepts_draw(
                game, score if request["side"] == position.turn else -score
            )
        elif request["task"] == "hint":
            found["reason"] = reason(game.rules, position, move)
        elif request["task"] in ("glance", "analyse"):
            found["exact"], found["lines"] = exact_result(game), []
            for score, move in search.scored[:_LINES]:
                if found["exact"]:
                    line = solved_line(game, move, _LINE_PLIES)
                else:
                    line = search.line(move, _LINE_PLIES)
                found["lines"].append((for_sticks(score), [str(step) for step in line]))
        return found
