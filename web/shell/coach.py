"""The page's judge. The computer answers its questions, and the tab keeps the verdicts."""

import json

from web.shell.engine import TIME_CAP, Engine
from web.shell.loop import Scope
from yote.game import Game
from yote.teaching.judge import SURE, Judge, continues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.shell.types import Action
    from web.storage.types import WebStorage
    from yote.ai.messages import Reply
    from yote.teaching.types import Question, Verdict

_KEY = "yote-wali:verdict:1:"  # and a position's key. Alone, it holds the letters written so far
_MOST_LETTERS = 1_500_000
_MOST_IN_MEMORY = 600


class Coach(Judge):
    def __init__(self, engine: Engine, tab: "WebStorage") -> None:
        super().__init__()
        self._engine, self._tab = engine, tab
        self._letters = int(tab.get(_KEY) or "0")

    def find(self, key: str) -> "Verdict | None":
        text = None if key in self.verdicts else self._tab.get(_KEY + key)
        if text:
            self._remember(key, json.loads(text))
        return self.verdicts.get(key)

    def keep(self, key: str, verdict: "Verdict") -> None:
        text = json.dumps(verdict)
        if self._letters > _MOST_LETTERS:  # any of them can be found again
            self._letters = 0
            for old in self._tab.keys(_KEY):
                self._tab.remove(old)
        self._letters += len(text)
        self._tab.set(_KEY, str(self._letters))
        self._tab.set(_KEY + key, text)
        self._remember(key, verdict)

    def _remember(self, key: str, verdict: "Verdict") -> None:
        if len(self.verdicts) >= _MOST_IN_MEMORY:
            self.verdicts.clear()
        self.verdicts[key] = verdict

    def ask(
        self, scope: Scope, game: Game, question: "Question | None", done: "Action", cap: int = 0
    ) -> None:
        """Asks the engine, then calls `done`. If `question` is None, it calls `done` at once."""

        def heard(reply: "Reply") -> None:
            self.learn(asked, reply["verdict"])
            done()

        asked = game.until(len(game.moves))
        if question:
            self._engine.weigh(scope, asked, question, cap, heard)
        else:
            done()

    def hint(
        self, scope: Scope, game: Game, begun: str, show: "Callable[[str, str], None]"
    ) -> None:
        """Shows the best move and its reason or, of a half-made move, the best way to finish."""

        def found() -> None:
            verdict = self.verdict(game)
            if verdict and continues(verdict["best"], begun):
                show(verdict["best"], verdict["why"])
            else:
                self.ask(scope, game, self.question(game, SURE, begun=begun), finished, TIME_CAP)

        def finished() -> None:
            show(self.ranked(game, begun)[0][1], "")

        self.ask(scope, game, self.question(game, SURE), found, TIME_CAP)
