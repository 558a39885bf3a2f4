"""The computer as the page's worker sees it: JSON requests in, JSON replies out, in slices.

A request has `id`, `task`, `game`, `rules`, `position` and `moves` (their codes). The tasks are
"play" (with `level` and `seed`), "offer" (of a draw, to `side`), "hint", "judge", and "analyse"
with its quick form "glance".
A reply with `needs` names a data file: install it if you can, and ask again with `fetched`.
"""

import json

from yote.ai.chances import REVIEW_NODES, chances
from yote.ai.exact import exact_result, solved_line
from yote.ai.knowledge import endings_for, wants_endings
from yote.ai.levels import KNOWS_ENDINGS, TOP_NODES, Thinking, accepts_draw
from yote.ai.search import Search
from yote.ai.tree import Tree
from yote.game import Game
from yote.move import Move
from yote.teaching.reasons import reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    Json = dict[str, Any]

SLICE = 2000  # nodes between two returns to the browser, which then collects garbage
_LINES, _LINE_PLIES = 3, 6  # what an analysis shows
_SEARCHES = {  # by task: the nodes to search, and the number of lines to give
    "offer": (REVIEW_NODES, 1),
    "judge": (REVIEW_NODES, 1),
    "hint": (TOP_NODES // 2, 1),
    "glance": (REVIEW_NODES, _LINES),
    "analyse": (3 * TOP_NODES, _LINES),
}


class Service:
    """Works on one request at a time: a new one drops the last."""

    def __init__(self) -> None:
        self._game = Game("yote")
        self._tree = Tree()
        self._setup: list[object] = []
        self._hurried = False
        self._work: Generator[Json | None, None, None] | None = None

    def handle(self, text: str) -> str:
        """Takes a request, or "more" or "hurry". Returns the reply, or "" if it needs more."""
        if text == "hurry":
            self._hurried = True
        elif text != "more":
            self._hurried, self._work = False, self._answer(json.loads(text))
        reply = next(self._work) if self._work else None
        return json.dumps(reply) if reply else ""

    def _answer(self, request: "Json") -> "Generator[Json | None, None, None]":
        yield from self._follow(request)
        game, task = self._game, request["task"]
        reply: Json = {"id": request["id"]}
        if game.outcome:
            winner = game.outcome.winner
            reply.update(chances=50 if winner is None else 100 - 100 * winner, move="", lines=[])
        elif self._lacks_endings(request):
            reply["needs"] = game.rules.name + "-endings.bin"
        elif task == "play":
            thinking = Thinking(game, request["level"], request["seed"], self._tree)
            yield from self._run(thinking.search)
            reply.update(move=str(thinking.move()), nodes=thinking.search.nodes)
        else:
            nodes, width = _SEARCHES[task]
            search = Search(game, nodes, width=width, tree=self._tree)
            yield from self._run(search)
            reply.update(self._findings(request, search))
        self._work = None
        yield reply

    def _follow(self, request: "Json") -> "Generator[None, None, None]":
        """Brings the kept game to the request's, replaying only what differs."""
        setup, moves = [request[key] for key in ("game", "rules", "position")], request["moves"]
        if setup != self._setup:
            self._game = Game(request["game"], request["rules"], request["position"])
            self._setup = setup
        game, shared = self._game, 0
        while (
            shared < min(len(moves), len(game.moves)) and game.moves[shared].code == moves[shared]
        ):
            shared += 1
        while len(game.moves) > shared:
            game.undo()
        for ply in range(shared, len(moves)):
            game.play(Move.from_code(moves[ply]))
            if ply % 200 == 199:
                yield None

    def _lacks_endings(self, request: "Json") -> bool:
        used = request.get("level", KNOWS_ENDINGS) >= KNOWS_ENDINGS and not request.get("fetched")
        return used and wants_endings(self._game) and not endings_for(self._game)

    def _run(self, search: Search) -> "Generator[None, None, None]":
        while not search.advance(SLICE) and not (self._hurried and search.depth):
            yield None

    def _findings(self, request: "Json", search: Search) -> "Json":
        game = self._game
        position, (score, move) = game.position, search.scored[0]

        def for_sticks(score: int) -> int:
            return chances(game.rules.name, -score if position.turn else score)

        found: Json = {"move": str(move), "chances": for_sticks(score)}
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
                found["lines"].append([for_sticks(score), [str(step) for step in line]])
        return found
