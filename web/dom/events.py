"""Starts the app, and attaches the page's few delegated listeners, once."""

import json

from pyscript import document, window

from web import texts
from web.app import App
from web.dom.board_input import BoardInput
from web.dom.browser import Browser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STEPS = {"ArrowLeft": "step -1", "ArrowRight": "step 1"}


def start(catalogue: str, packs: "Any", answer: "Any") -> None:
    texts.use(json.loads(catalogue))
    app = App(Browser(packs, answer))
    BoardInput(app)
    _Listeners(app)
    app.handle(app.start)
    window.bridge.started(lambda accept: app.handle(lambda: app.offer_update(accept)))


class _Listeners:
    def __init__(self, app: App) -> None:
        self._app = app
        for name in ("click", "change", "submit", "keydown", "paste", "drop"):
            document.addEventListener(name, getattr(self, "_" + name))
        document.addEventListener("dragover", lambda event: event.preventDefault())
        document.defaultView.addEventListener("popstate", lambda _: app.handle(app.on_history))
        document.defaultView.addEventListener("storage", self._storage)

    def _act(self, command: str) -> None:
        self._app.handle(lambda: self._app.act(command))

    def _ready(self) -> bool:
        return bool(self._app.navigation.screen_route)

    def _click(self, event: "Any") -> None:
        control = event.target.closest("[data-do]")
        if event.target.id == "shade":
            self._act("close")
        elif control and not control.matches("input, form, [aria-disabled]"):
            self._act(control.getAttribute("data-do"))

    def _change(self, event: "Any") -> None:
        control = event.target
        if control.type == "file":
            self._take_files(control.files)
            control.value = ""
        elif control.hasAttribute("data-do"):
            self._act(control.getAttribute("data-do"))

    def _submit(self, event: "Any") -> None:
        event.preventDefault()
        command = event.target.getAttribute("data-do")
        if command == "type":
            box = document.getElementById("typed-move")
            command, box.value = "type " + box.value, ""
        if self._ready():
            self._act(command)

    def _keydown(self, event: "Any") -> None:
        key = getattr(event, "key", "")  # autofill sends events with no key
        if not self._ready():
            return
        if key == "Escape":
            self._app.handle(self._app.on_escape)
        elif key in _STEPS and not (event.altKey or event.target.closest("#board, #sheet, input")):
            self._act(_STEPS[key])

    def _paste(self, event: "Any") -> None:
        if not event.target.closest("input, textarea"):
            self._take(event, event.clipboardData)

    def _drop(self, event: "Any") -> None:
        self._take(event, event.dataTransfer)

    def _take(self, event: "Any", transfer: "Any") -> None:
        event.preventDefault()
        text = transfer.getData("text")
        if transfer.files.length:
            self._take_files(transfer.files)
        elif text.strip():
            self._app.handle(lambda: self._app.receive("take_text", text))

    def _take_files(self, files: "Any") -> None:
        if files.length:
            file = files[0]
            self._app.handle(lambda: self._app.receive("take_file", file))

    def _storage(self, event: "Any") -> None:
        key = event.key
        if key and self._ready():
            self._app.handle(lambda: self._app.on_storage(key))
