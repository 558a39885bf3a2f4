"""The text of a file that was brought, whether it is UTF-8, UTF-16 or Windows-1252."""

import js

from web.platform import js_object, load_library
from web.storage.brought_file import BroughtFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_UNICODE = ("UTF-16LE", "UTF-16BE", "UTF-8")
_PIECE = 2000  # bytes: MicroPython is slow to index a long text


class FileText:
    def __init__(self, file: BroughtFile) -> None:
        possible = [match.name for match in load_library("chardet.js").analyse(file.array)]
        self._encoding = next((it for it in _UNICODE if it in possible), "windows-1252")
        self._file = file
        self.percent_read = 0

    def pieces(self) -> "Iterator[str]":
        decoder, size = js.TextDecoder.new(self._encoding), self._file.size
        for start in range(0, size, _PIECE):
            self.percent_read = 100 * start // size
            piece = self._file.array.subarray(start, start + _PIECE)
            yield decoder.decode(piece, js_object(stream=start + _PIECE < size))
