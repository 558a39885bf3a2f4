"""The computer's side of the worker. If no worker can start, the page runs this itself."""

import json

import js

from web.platform import load_library
from yote.ai.host import Host
from yote.ai.service import Service

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BrowserHost(Host):
    def __init__(self) -> None:
        super().__init__()
        self._kernel = load_library("kernel.js").Kernel.new()

    def call(self, method: str, arguments: "list[Any]", file: "bytes | None" = None) -> "Any":
        values = js.JSON.parse(json.dumps(arguments))
        if file:  # Emscripten's file system copies it into a Uint8Array in one go
            with open("/copy", "wb") as copy:
                copy.write(file)
            values.push(js.Module.FS.readFile("/copy"))
        result = js.Reflect.apply(js.Reflect.get(self._kernel, method), self._kernel, values)
        return json.loads(js.JSON.stringify(result))


service = Service(BrowserHost())
