"""From a file's bytes to its text, in pieces, so that a page can pause between them."""

from yote.errors import Refusal
from yote.records.record import LARGEST_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_PIECE = 2048
# Windows reads these Latin-1 control codes as punctuation, and so do files saved there.
_WINDOWS = dict(zip(b"\x80\x85\x8c\x91\x92\x93\x94\x96\x97\x9c", "€…Œ‘’“”–—œ"))


def to_utf8(data: bytes) -> "Generator[None, None, bytes]":
    """Takes UTF-8, UTF-16 or Latin-1, and returns UTF-8 with LF. Yields now and then."""
    if len(data) > LARGEST_FILE:
        raise Refusal("file-size")
    head = data[:200]
    if head[:2] in (b"\xff\xfe", b"\xfe\xff") or head.count(b"\0") * 4 > len(head):
        pieces = _from_utf16(data)
    else:
        data = data[3:] if data.startswith(b"\xef\xbb\xbf") else data
        pieces = iter([data]) if _is_utf8(data) else _from_latin1(data)
    parts = []
    for piece in pieces:
        parts.append(piece)
        yield None
    return b"".join(parts).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeError:
        return False
    # MicroPython lets through surrogates and overlong forms that CPython refuses.
    return not any(bytes([lead]) in data for lead in b"\xc0\xc1\xf5\xf6\xf7") and not any(
        bytes([lead, follower]) in data
        for lead, low, high in (
            (0xE0, 128, 160),
            (0xED, 160, 192),
            (0xF0, 128, 144),
            (0xF4, 144, 192),
        )
        if bytes([lead]) in data
        for follower in range(low, high)
    )


def _from_latin1(data: bytes) -> "Iterator[bytes]":
    letters = [_WINDOWS.get(code, chr(code)) for code in range(256)]
    for start in range(0, len(data), _PIECE):
        yield "".join([letters[code] for code in data[start : start + _PIECE]]).encode()


def _from_utf16(data: bytes) -> "Iterator[bytes]":
    zeros = [sum(not byte for i, byte in enumerate(data[:200]) if i % 2 == at) for at in (0, 1)]
    little = data[:2] == b"\xff\xfe" or (data[:2] != b"\xfe\xff" and zeros[1] > zeros[0])
    high, lead = int(little), 0
    for start in range(0, len(data) - 1, _PIECE):
        letters = []
        for at in range(start, min(start + _PIECE, len(data) - 1), 2):
            code = data[at + high] << 8 | data[at + 1 - high]
            if 0xD800 <= code < 0xDC00:
                lead = code
                continue
            if 0xDC00 <= code < 0xE000:
                code = 0x10000 + (lead - 0xD800 << 10) + code - 0xDC00 if lead else 0xFFFD
            lead = 0
            if code != 0xFEFF:
                letters.append(chr(code))
        yield "".join(letters).encode()
