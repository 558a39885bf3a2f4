"""One message interface to the engine, whether a worker carries it or the page itself."""

import js

from web.main import answer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Heard = Callable[[str | None], None]


class Channel:
    """Runs the engine on the page. `heard` gets "" once ready, each answer, or None on failure."""

    def __init__(self, heard: "Heard") -> None:
        self._heard = heard
        js.setTimeout(lambda: heard(""), 0)

    def send(self, message: "Any") -> None:
        js.setTimeout(lambda: self._heard(answer(message)), 0)

    def install(self, name: str, data: object) -> None:
        self.send(js.Array.of(name, data))

    def close(self) -> None:
        pass


class WorkerChannel(Channel):
    def __init__(self, heard: "Heard") -> None:
        self._heard = heard
        self._port: Any = None
        self._worker = js.bridge.attempt(
            js.bridge.classicWorker or _pyscript_worker(), js.bridge.url("main.py")
        )
        if not self._worker:
            js.setTimeout(lambda: heard(None), 0)
            return
        self._worker.addEventListener("message", self._connect)
        self._worker.addEventListener("error", lambda _: heard(None))

    def _connect(self, event: "Any") -> None:
        if event.data == "port":
            self._port = event.ports[0]
            self._port.onmessage = lambda reply: self._heard(reply.data)
            self._heard("")

    def send(self, message: "Any") -> None:
        self._port.postMessage(message)

    def close(self) -> None:
        if self._worker:
            self._worker.terminate()


def _pyscript_worker() -> "Any":
    from _pyscript import PyWorker

    # The worker is handed its files by message, so its configuration names none.
    options = js.JSON.parse('{"type": "micropython", "config": {"sync_main_only": true}}')
    options.version = js.URL.new(js.bridge.url("micropython.mjs"), js.location.href).href
    return js.bridge.withOptions(PyWorker, options)
