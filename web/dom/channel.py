"""One interface to the engine, whether a worker carries it or the page itself."""

import asyncio

from pyscript import create_named_worker, document, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.shell.types import Heard


class PageChannel:
    """Runs the engine on the page."""

    def __init__(
        self,
        heard: "Heard",
        install: "Callable[[str, object], None]",
        answer: "Callable[[str], str]",
    ) -> None:
        self._heard, self._install, self._answer = heard, install, answer
        window.setTimeout(lambda: heard(""), 0)

    def send(self, text: str) -> None:
        window.setTimeout(lambda: self._heard(self._answer(text)), 0)

    def install(self, name: str, data: object) -> None:
        self._install(name, data)
        window.setTimeout(lambda: self._heard(""), 0)

    def close(self) -> None:
        pass


class WorkerChannel:
    """Calls what start.py exports, in PyScript's worker or in the one-file game's classic one."""

    _made = 0

    def __init__(self, heard: "Heard") -> None:
        self._heard = heard
        self._worker: Any = None
        self._exports: Any = None
        script = window.bridge.url("start.py")
        if window.bridge.classicWorker:
            window.bridge.classicWorker(script, self._watch).then(self._ready, self._fail)
            return
        WorkerChannel._made += 1
        asyncio.create_task(self._start(script, f"computer-{WorkerChannel._made}"))

    async def _start(self, script: str, name: str) -> None:
        def made() -> None:
            worker = getattr(document.querySelector(f"script[name={name}]"), "xworker", None)
            self._watch(worker) if worker else self._fail(None)

        window.setTimeout(made, 0)  # PyScript has seen the worker's script element by then
        try:
            exports = await create_named_worker(script, name, type="mpy")
        except Exception:
            self._fail(None)
        else:
            self._ready(exports)

    def _watch(self, worker: "Any") -> None:
        self._worker = worker
        worker.addEventListener("error", self._fail)

    def _ready(self, exports: "Any") -> None:
        self._exports = exports
        self._heard("")

    def _fail(self, _: object) -> None:
        self._heard(None)

    def send(self, text: str) -> None:
        self._exports.answer(text).then(self._heard, self._fail)

    def install(self, name: str, data: object) -> None:
        self._exports.install(name, data).then(lambda *_: self._heard(""), self._fail)

    def close(self) -> None:
        if self._worker:
            self._worker.terminate()
