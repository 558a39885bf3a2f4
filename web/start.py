"""The script that PyScript runs, on the page and in the worker. It makes the packs importable.

The page then starts the app. A worker waits for calls to `install` and `answer`.
"""

import io
import sys

import js
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOLDER, _FILE = 0x4000, 0x8000


class Packs:
    """A file system in memory. Importing from it is much quicker than from Emscripten's."""

    def __init__(self) -> None:
        self._files: dict[str, bytes | None] = {}  # None for a folder

    def install(self, name: str, array: "Any") -> None:
        """Adds a data file, or each file of a pack (see yote/site/packs.py)."""
        data = self.to_bytes(array)
        if not name.endswith(".pack"):
            self._files["/yote/data/" + name] = data
            return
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

    @staticmethod
    def to_bytes(array: "Any") -> bytes:
        """Copies a Uint8Array in one go."""
        js.Module.FS.writeFile("/copy", array)
        with open("/copy", "rb") as copy:
            return copy.read(array.length)


def answer(text: str) -> str:
    from web.worker import service

    return service.handle(text)


def _start_page(fetched: "Any") -> None:
    install("rules.pack", fetched[0])
    install("page.pack", fetched[1])
    from web.dom.events import start

    start(fetched[2], _packs, answer)


_packs = Packs()
vfs.mount(_packs, "/packs")
sys.path[:] = ["/packs", ".frozen"]  # each miss in Emscripten's own folders is slow
install = _packs.install
__export__ = ["install", "answer"]
if hasattr(js, "bridge"):
    js.bridge.firstFiles.then(_start_page, js.bridge.fail)
