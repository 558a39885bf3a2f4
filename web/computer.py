"""The page's side of the worker: one request at a time, a slice at a time."""

import json

from yote.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app import App
    from web.dom.channel import PageChannel, WorkerChannel
    from web.saving.formats import Json

TIME_CAP = 6000  # milliseconds: a slow device plays the best move found by then
_SILENCE = 6000  # a worker that says nothing for this long is dead
_STARTING = 20_000
_WORKER_TRIES = 2


class Computer:
    """Only the latest request is ever answered. A failed worker is replaced; if that fails too,
    the same slices run on the page itself.
    """

    def __init__(self, app: "App") -> None:
        self._app = app
        self._channel: PageChannel | WorkerChannel | None = None
        self._installed: list[str] = []
        self._failures = 0
        self._request: Json | None = None
        self._done: Callable[[Json], None] = lambda _: None
        self._serial = 0
        self._asked = False  # whether the channel has been given the request
        self._hurried = False
        self._busy = False
        self._alarm = 0  # the timer that goes off if the channel stays silent
        self._game = ""

    @property
    def thinking(self) -> bool:
        return self._request is not None

    def ask(self, game: Game, task: str, done: "Callable[[Json], None]", **more: object) -> None:
        self._serial += 1
        serial, rules = self._serial, game.rules
        request: Json = dict(more, id=serial, task=task, game=rules.name, rules=rules.house_rules)
        request.update(position=str(game.positions[0]), moves=[move.code for move in game.moves])
        self._request, self._done, self._asked, self._hurried = request, done, False, False
        self._app.browser.later(TIME_CAP, lambda: self.hurry() if serial == self._serial else None)
        self.prepare(rules.name)

    def prepare(self, game: str) -> None:
        """Starts the worker and gives it what this game needs."""
        self._game = game
        self._advance()

    def cancel(self) -> None:
        self._request = None

    def hurry(self) -> None:
        self._hurried = True

    def _advance(self) -> None:
        if self._busy:
            return
        wanted = ("rules.pack", "engine.pack", "chances.bin", self._game + "-weights.bin")
        missing = [name for name in wanted if name not in self._installed]
        if not self._channel:
            self._start()
        elif missing:
            self._install(missing[0], essential=True)
        elif self._request:
            text = (
                ("hurry" if self._hurried else "more") if self._asked else json.dumps(self._request)
            )
            self._asked = True
            self._wait()
            self._channel.send(text)

    def _start(self) -> None:
        self._installed, self._asked = [], False

        def heard(text: "str | None") -> None:
            if channel is self._channel:
                self._fail() if text is None else self._hear(text)

        in_worker = self._failures < _WORKER_TRIES
        self._channel = channel = self._app.browser.open_channel(heard, in_worker)
        self._wait(_STARTING)

    def _install(self, name: str, essential: bool) -> None:
        channel, self._busy = self._channel, True

        def arrived(data: object) -> None:
            if channel and channel is self._channel:
                self._installed.append(name)
                self._wait()
                channel.install(name, data)

        def failed() -> None:
            if essential and self._request:
                self._app.notify_once("notice.computer-offline")
                self._app.browser.later(3000, lambda: self._hear(""))
            elif essential:
                self._busy = False
            else:
                self._hear("")

        self._app.browser.fetch(name, arrived, failed)

    def _wait(self, patience: int = _SILENCE) -> None:
        self._busy = True
        self._alarm = self._app.browser.later(patience, self._fail)

    def _hear(self, text: str) -> None:
        self._app.browser.cancel(self._alarm)
        self._busy = False
        reply, request = json.loads(text) if text else None, self._request
        if reply and request and reply["id"] == request["id"]:
            if "needs" in reply:
                request["fetched"], self._asked = True, False
                self._install(reply["needs"], essential=False)
                return
            self._request = None
            self._failures = 0  # a tab frozen in mid-search looks like a failure, and may be often
            self._app.handle(lambda: self._done(reply))
        self._advance()

    def _fail(self) -> None:
        if self._channel:
            self._channel.close()
        self._failures += 1
        self._app.browser.cancel(self._alarm)
        self._channel, self._busy = None, False
        if self._failures == _WORKER_TRIES:
            self._app.notify_once("notice.no-worker")
        if self._failures > _WORKER_TRIES + 1:
            self._app.notify_once("notice.computer-broken")
        elif self._request:
            self._advance()
