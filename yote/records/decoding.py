"""From a file's bytes to its lines, in small pieces: the file is never held whole."""

from yote.errors import Refusal
from yote.records.record import LARGEST_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Protocol

    class Source(Protocol):
        @property
        def size(self) -> int: ...
        def read(self, start: int, end: int) -> bytes: ...


PIECE = 256  # MicroPython takes linear time to index a text, so texts are kept short
_BLOCK = 2048
# Windows reads these Latin-1 control codes as punctuation, and so do files saved there.
_WINDOWS = dict(zip(b"\x80\x85\x8c\x91\x92\x93\x94\x96\x97\x9c", "€…Œ‘’“”–—œ"))
_LATIN1 = [_WINDOWS.get(code, chr(code)).encode() for code in range(256)]
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF-", b"PK\3\4", b"\x1f\x8b", b"{\\rtf")
# MicroPython lets through surrogates and overlong forms. These bytes may not follow these.
_FORBIDDEN = [(b"\xe0", 128, 160), (b"\xed", 160, 192), (b"\xf0", 128, 144), (b"\xf4", 144, 192)]
_FORBIDDEN += [(bytes([lead]), 0, 256) for lead in b"\xc0\xc1\xf5\xf6\xf7"]


class Text:
    """A file in UTF-8, UTF-16 or Latin-1. Run `examine`, then read `pieces` as often as needed."""

    def __init__(self, source: "Source") -> None:
        if source.size > LARGEST_FILE:
            raise Refusal("file-size")
        self._source, self._head = source, source.read(0, min(source.size, 1024))
        self._start = 3 if self._head.startswith(b"\xef\xbb\xbf") else 0
        self._high = _high_byte(self._head)
        self._latin1 = False

    def examine(self) -> "Generator[int, None, None]":
        """Refuses what is not text, and tells UTF-8 from Latin-1."""
        head = self._head if self._high is None else _from_utf16(self._head, self._high)
        if not head.startswith(b"[Game ") and _is_binary(head):
            raise Refusal("not-text")
        if self._high is None:
            for block, _ in self._blocks(8 * _BLOCK):
                if not _is_utf8(block):
                    self._latin1 = True
                    return
                yield 0

    def pieces(self) -> "Iterator[tuple[str, bool, int]]":
        """Yields a piece of a line, whether it is the line's last, and the percentage read."""
        after_return = False
        for block, percent in self._blocks(_BLOCK):
            if self._high is not None:
                block = _from_utf16(block, self._high)
            elif self._latin1:
                block = b"".join([_LATIN1[code] for code in block])
            halved, after_return = after_return and block[:1] == b"\n", block[-1:] == b"\r"
            lines = block[int(halved) :].replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
            for index, line in enumerate(lines):
                while len(line) > PIECE:
                    cut = _letter_start(line, PIECE)
                    yield line[:cut].decode(), False, percent
                    line = line[cut:]
                yield line.decode(), index < len(lines) - 1, percent
        yield "", True, 100

    def _blocks(self, length: int) -> "Iterator[tuple[bytes, int]]":
        """The file's bytes, cut between letters."""
        size, at = self._source.size, self._start
        while at < size:
            block, cut = self._source.read(at, min(at + length + 2, size)), length
            if len(block) > length:
                if self._high is None:
                    cut = _letter_start(block, length)
                elif 0xDC <= block[length + self._high - (len(block) & self._high)] < 0xE0:
                    cut -= 2
            yield block[:cut], at * 100 // size
            at += cut


def _letter_start(data: bytes, at: int) -> int:
    for back in range(4):
        if data[at - back] & 0xC0 != 0x80:
            return at - back
    return at


def _high_byte(head: bytes) -> "int | None":
    """For UTF-16, which byte of each pair is the high one."""
    if head[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return int(head[0] == 0xFF)
    head = head[:200]
    zeros = [sum(not head[at] for at in range(first, len(head), 2)) for first in (0, 1)]
    return int(zeros[1] > zeros[0]) if abs(zeros[1] - zeros[0]) * 8 > len(head) else None


def _is_binary(head: bytes) -> bool:
    unpadded = head.rstrip(b"\0\x1a") or head
    controls = sum(code < 9 or 13 < code < 32 for code in unpadded)
    signed = any(head.startswith(signature) for signature in _SIGNATURES)
    return signed or controls > 2 + len(unpadded) // 32


def _is_utf8(data: bytes) -> bool:
    try:
        if len(data.decode()) == len(data):
            return True
    except UnicodeError:
        return False
    for lead, low, high in _FORBIDDEN:
        at = data.find(lead)
        while at >= 0:
            if low <= data[at + 1] < high:
                return False
            at = data.find(lead, at + 1)
    return True


def _from_utf16(data: bytes, high: int) -> bytes:
    letters, lead = [], 0
    for at in range(0, len(data) - 1, 2):
        code = data[at + high] << 8 | data[at + 1 - high]
        if 0xD800 <= code < 0xDC00:
            lead = code
            continue
        if 0xDC00 <= code < 0xE000:
            code = 0x10000 + (lead - 0xD800 << 10) + code - 0xDC00 if lead else 0xFFFD
        lead = 0
        if code != 0xFEFF:
            letters.append(_LATIN1[code] if code < 128 else chr(code).encode())
    return b"".join(letters)
