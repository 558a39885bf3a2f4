"""Ways in and out of the page: files, the share sheet, the clipboard, pictures and paper."""

import js

from web.main import read_bytes
from web.view.picture import VIEW_BOX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PICTURE_WIDTH, _PICTURE_HEIGHT = 972, 822


def _object(**fields: object) -> "Any":
    made = js.Object.new()
    for name, value in fields.items():
        made[name] = value
    return made


def _file(name: str, content: object, kind: str) -> "Any":
    return js.File.new(js.Array.of(content), name, _object(type=kind))


def _save(file: "Any") -> None:
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    js.setTimeout(lambda: js.URL.revokeObjectURL(link.href), 60_000)


def download(name: str, pieces: list[str]) -> None:
    parts = js.Array.new()
    for piece in pieces:
        parts.push(piece)
    _save(js.File.new(parts, name, _object(type="text/plain")))


class Source:
    """Bytes that stay on JavaScript's side, and are handed to Python a piece at a time."""

    def __init__(self, array: "Any") -> None:
        self._array = array
        self.size: int = array.length

    def read(self, start: int, end: int) -> bytes:
        return read_bytes(self._array.subarray(start, end))


def text_source(text: str) -> Source:
    return Source(js.TextEncoder.new().encode(text))


def read_file(file: "Any", done: "Callable[[Source], None]", failed: "Callable[[], None]") -> None:
    file.arrayBuffer().then(lambda it: done(Source(js.Uint8Array.new(it))), lambda _: failed())


def can_share() -> bool:
    return hasattr(js.navigator, "share")


def share(link: str, done: "Callable[[bool], None]") -> None:
    js.navigator.share(_object(url=link)).then(lambda *_: done(True), lambda _: done(False))


def copy(text: str, done: "Callable[[bool], None]") -> None:
    if hasattr(js.navigator, "clipboard"):
        js.navigator.clipboard.writeText(text).then(lambda *_: done(True), lambda _: done(False))
    else:
        done(False)


def share_picture(name: str, drawing: str) -> None:
    """Turns a diagram's contents into a PNG, and shares it or else saves it."""
    art = js.XMLSerializer.new().serializeToString(js.document.querySelector("#art defs"))
    size = f'width="{_PICTURE_WIDTH}" height="{_PICTURE_HEIGHT}" viewBox="{VIEW_BOX}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}{drawing}</svg>'
    image, canvas = js.Image.new(), js.document.createElement("canvas")

    def encoded(blob: object) -> None:
        file = _file(name, blob, "image/png")
        shared = _object(files=js.Array.of(file))
        if hasattr(js.navigator, "canShare") and js.navigator.canShare(shared):
            js.navigator.share(shared).then(
                None, lambda error: None if error.name == "AbortError" else _save(file)
            )
        else:
            _save(file)

    def loaded(_: object) -> None:
        canvas.width, canvas.height = _PICTURE_WIDTH, _PICTURE_HEIGHT
        canvas.getContext("2d").drawImage(image, 0, 0)
        canvas.toBlob(encoded, "image/png")

    image.onload = loaded
    image.src = "data:image/svg+xml," + js.encodeURIComponent(svg)


def print_page() -> None:
    js.setTimeout(js.print.bind(js.window), 0)
