"""The script that both interpreters run: it mounts the packs, then starts the page or the engine.

A message to the worker is a text for the engine's service, or [name, bytes] for a file to
install. Every message gets one text in answer.
"""

import io
import sys

import js
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yote.ai.service import Service

_FOLDER, _FILE = 0x4000, 0x8000
_services: "list[Service]" = []


class Packs:
    """A file system in memory. Importing from it is much quicker than from Emscripten's."""

    def __init__(self) -> None:
        self._files: dict[str, bytes | None] = {}  # None for a folder

    def install(self, name: str, array: "Any") -> None:
        """Adds a data file, or each file of a pack (see yote/site/packs.py)."""
        data = read_bytes(array)
        if not name.endswith(".pack"):
            self._files["/yote/data/" + name] = data
            return
        if data[0] == 0x1F:  # still compressed: this browser has no DecompressionStream
            import gzip

            data = gzip.decompress(data)
        start = data.find(b"\n") + 1
        for entry in data[:start].decode().split():
            path, size = ("/" + entry).split(":")
            self._files[path[: path.rfind("/")]] = None
            self._files[path] = data[start : start + int(size)]
            start += int(size)

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path not in self._files:
            raise OSError(2)
        return (_FOLDER if self._files[path] is None else _FILE,) + (0,) * 9

    def open(self, path: str, mode: str) -> io.BytesIO:
        self.stat(path)
        return io.BytesIO(self._files[path] or b"")


def read_bytes(array: "Any") -> bytes:
    """Copies a Uint8Array in one go."""
    js.Module.FS.writeFile("/copy", array)
    with open("/copy", "rb") as copy:
        return copy.read(array.length)


def answer(message: "Any") -> str:
    if not isinstance(message, str):
        packs.install(message[0], message[1])
        return ""
    if not _services:
        from yote.ai.service import Service

        _services.append(Service())
    return _services[0].handle(message)


def _start_page(fetched: "Any") -> None:
    packs.install("rules.pack", fetched[0])
    packs.install("page.pack", fetched[1])
    from web.dom.events import start

    start(fetched[2])


packs = Packs()
vfs.mount(packs, "/packs")
sys.path.insert(0, "/packs")
if hasattr(js, "document"):
    sys.modules["web.main"] = __import__("__main__")
    js.bridge.firstFiles.then(_start_page, js.bridge.fail)
else:
    # A port of our own keeps these messages apart from PyScript's.
    channel = js.MessageChannel.new()
    channel.port1.onmessage = lambda event: channel.port1.postMessage(answer(event.data))
    js.postMessage("port", js.Array.of(channel.port2))
