"""Cuts a text, which arrives in chunks, into short pieces of lines. It is never held whole."""

from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

PIECE = 256  # letters. MicroPython takes linear time to index a text, so texts are kept short
_BLOCK = 4096  # letters
_HEAD = 1024  # the letters that show whether a file is plain text
_OTHER_FORMATS = ("%PDF-", "{\\rtf", "PK\3\4", "GIF8")


class Lines:
    """The pieces are the same wherever the chunks were cut."""

    def __init__(self, chunks: "Iterable[str]") -> None:
        self._blocks = _blocks(iter(chunks))
        self._read_ahead: list[str] = []  # blocks that `look_for_brace` has taken
        self._lines = [""]  # the rest of this block, last line first; `_lines[0]` is unfinished

    def pieces(self) -> "Iterator[tuple[str, bool]]":
        """Yields each piece, and whether it is the last of its line."""
        while True:
            block = self._read_ahead.pop(0) if self._read_ahead else next(self._blocks, None)
            if block is None:
                yield self._lines.pop(), True
                return
            lines = self._lines = (self._lines[0] + block).split("\n")
            lines.reverse()
            while len(lines) > 1 or len(lines[-1]) > PIECE:
                line = lines.pop()
                if len(line) > PIECE:
                    lines.append(line[PIECE:])
                yield line[:PIECE], len(line) <= PIECE

    def look_for_brace(self, piece: str) -> "Iterator[str]":
        """Yields the first brace from the last piece on, and "" for each block that has none."""
        brace = _first_brace(piece)
        for line in reversed(self._lines):
            if brace:
                break
            brace = _first_brace(line)
        index = 0
        while not brace:
            yield ""
            if index == len(self._read_ahead):
                block = next(self._blocks, None)
                if block is None:
                    return
                self._read_ahead.append(block)
            brace = _first_brace(self._read_ahead[index])
            index += 1
        yield brace


def _first_brace(text: str) -> str:
    before, brace, _ = text.partition("{")
    return "}" if "}" in before else brace


def _blocks(chunks: "Iterator[str]") -> "Iterator[str]":
    """The text in blocks that are not too long, with a line feed for every line ending."""
    head = ""
    for chunk in chunks:
        head += chunk
        if len(head) > _HEAD:
            break
    text: str | None = head[1:] if head.startswith("\ufeff") else head
    _check_plain_text(head[:_HEAD])
    after_return = False
    while text is not None:
        for start in range(0, len(text), _BLOCK):
            block = text[start : start + _BLOCK]
            if after_return and block.startswith("\n"):  # a CRLF that was cut in two
                block = block[1:]
            after_return = block.endswith("\r")
            yield block.replace("\r\n", "\n").replace("\r", "\n")
        text = next(chunks, None)


def _check_plain_text(head: str) -> None:
    if head.startswith("[Game "):
        return
    codes = (head.rstrip("\0\x1a") or head).encode()  # some tools pad the end of a file
    controls = len([code for code in codes if code < 9 or 13 < code < 32])
    if head.startswith(_OTHER_FORMATS) or controls > 2 + len(codes) // 32:
        raise Refusal("not-text")
