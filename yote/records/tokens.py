"""Splitting a record into tags, comments, brackets and words.

This works on UTF-8 bytes, because MicroPython takes linear time to index a text.
"""

from yote.errors import Refusal, excerpt
from yote.notation import is_number, plain_dashes, read_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

TAG, COMMENT, OPEN, CLOSE, WORD, PAUSE = range(6)
_GAPS = b" \t\n\f\v,\0\x1a"
_STOPS = _GAPS + b"[]{}();"
_IS_GAP = bytes(code in list(_GAPS) for code in range(256))
_IS_STOP = bytes(code in list(_STOPS) for code in range(256))
_WIDE_SPACES = "\u00a0\u202f\u2002\u2003\u2007\u2009\u200b\u2028\u2029\u3000\ufeff"
_QUOTES = "\"“”„«»‘’'"
_LONGEST_SCAN = 4096


def plain_spaces(text: str) -> str:
    if len(text) != len(text.encode()):
        for space in _WIDE_SPACES:
            text = text.replace(space, " ")
    return text


def _one_line(text: str) -> str:
    """Splitting a long comment into words would take MicroPython quadratic time."""
    for space in "\n\t\f\v":
        text = text.replace(space, " ")
    while "  " in text:
        text = text.replace("  ", " ")
    return text.strip(" ")


def without_number(word: str) -> str:
    """A word without the move number that leads it: `1.c3`, `1)`, `1...` or `1`."""
    rest = word.lstrip("0123456789")
    return rest.lstrip(".…)") if not rest or rest[0] in ".…)" else word


def tokens(data: bytes) -> "Iterator[tuple[int, str, int]]":
    """Yields (kind, text, offset). A tag's text is its name, a space, and its value."""
    at, size, depth = 0, len(data), 0
    for line_start in _title_lines(data):
        at = line_start
        yield PAUSE, "", at
    while at < size:
        start, code = at, data[at]
        if _IS_GAP[code]:
            while at < size and _IS_GAP[data[at]] and at - start < _LONGEST_SCAN:
                at += 1
            if at - start == _LONGEST_SCAN:
                yield PAUSE, "", at
        elif code in (123, 59):  # { or ;
            at = data.find(b"}" if code == 123 else b"\n", at) + 1
            if not at and code == 123:
                raise Refusal("open-comment")
            at = at or size + 1
            yield COMMENT, _one_line(data[start + 1 : at - 1].decode()), at
        elif code == 91:  # [
            text, at = _read_tag(data, at)
            yield TAG, text, at
        elif code in (40, 41):  # ( or )
            at, depth = at + 1, depth + (1 if code == 40 else -1)
            yield OPEN if code == 40 else CLOSE, chr(code), at
        elif _IS_STOP[code]:
            raise Refusal("stray-bracket", name=chr(code))
        else:
            while at < size and not _IS_STOP[data[at]]:
                at += 1
            words = plain_spaces(data[start:at].decode()).split()
            # `1)` is a move number, unless it closes a variation.
            if data[at : at + 1] == b")" and words and is_number(words[-1]):
                at += not depth or _move_follows(data, at + 1)
            for word in words:
                yield WORD, word, at


def _move_follows(data: bytes, at: int) -> bool:
    words = data[at : at + 24].replace(b")", b" ").split()
    return bool(words) and max(words[0]) < 128 and read_move(words[0].decode()) is not None


def _title_lines(data: bytes) -> "Iterator[int]":
    """Yields offsets as it skips the title. The last is where the record proper begins."""
    at, first_move = 0, -1
    while at < len(data):
        end = data.find(b"\n", at) + 1 or len(data)
        line = plain_spaces(data[at:end].decode()).strip()
        if line.startswith("[") and _is_tag(line):
            yield at
            return
        if first_move < 0 and _begins_moves(line):
            first_move = at
            if data.find(b"[", at) < 0:
                break
        at = end
        yield at
    yield len(data) if first_move < 0 else first_move


def _is_tag(line: str) -> bool:
    """A title may begin with a bracket too, but then it has no quotes."""
    return any(quote in line for quote in _QUOTES[:5]) or line.lower().startswith("[game ")


def _begins_moves(line: str) -> bool:
    words = line[:60].replace(",", " ").replace("{", " { ").replace(";", " ").split()
    if not words:
        return False
    rest = without_number(words[0])
    if rest == words[0]:
        return rest == "{" or read_move(rest) is not None
    if is_number(words[0]):  # a bare number may be a year
        return len(words) > 1 and read_move(words[1]) is not None
    return not rest[:1].isdigit()  # not a date


def _read_tag(data: bytes, start: int) -> tuple[str, int]:
    """Reads `[Name "value"]`: the tag ends at the first `]` that follows a closing quote."""
    at = start + 1
    while True:
        close = data.find(b"]", at)
        if close < 0 or data.find(b"\n", at, close) >= 0:
            break
        at = close + 1
        tail = close
        while tail > start and data[tail - 1] in (32, 9):
            tail -= 1
        slashes = tail - 1
        while data[tail - 1] == 34 and data[slashes - 1] == 92:
            slashes -= 1
        if (tail - 1 - slashes) % 2 == 0 and (data[tail - 1] in (34, 39) or data[tail - 1] > 127):
            text = _split_tag(data[start + 1 : close].decode())
            if text:
                return text, at
            if at - start > _LONGEST_SCAN:
                break
    end = data.find(b"\n", start)
    raise Refusal("bad-tag", name=excerpt(data[start : len(data) if end < 0 else end].decode()))


def _split_tag(inside: str) -> str:
    inside = inside.strip(" \t" + _WIDE_SPACES)
    opening = min([inside.find(quote) for quote in _QUOTES if quote in inside] or [0])
    name, quoted = plain_spaces(inside[:opening]).strip(), inside[opening:]
    if len(name.split()) != 1 or len(quoted) < 2 or quoted[-1] not in _QUOTES:
        return ""
    value = quoted[1:-1]
    if quoted[0] == "«":
        value = value.strip(" " + _WIDE_SPACES)
    parts = [part.replace('\\"', '"') for part in value.split("\\\\")]
    return name + " " + "\\".join(parts)


_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1", "*": "*"}
_RESULTS.update(dict.fromkeys(("1/2-1/2", "1-1", "½-½"), "1/2-1/2"))


def read_result(word: str) -> "str | None":
    return _RESULTS.get(plain_dashes(word)) if word[:1] in "012*½" else None
