"""A class list as it is pasted, and a table as a spreadsheet wants it."""

from web.platform import tidy

_LONGEST_NAME = 40
_NUMBERING = "0123456789.)°ºª-*"
_BULLETS = "-–—•*·"
_FORMULAS = "=+-@＝＋－＠"  # spreadsheets take the full-width forms too
_TRUTHS = ("true", "false", "vrai", "faux", "verdadeiro", "falso")


def names_in(text: str) -> list[str]:
    """One name a line, or commas between names on a single line. A row's cells are one name."""
    lines = [line for line in text.replace("\r", "\n").split("\n") if tidy(line)]
    if len(lines) == 1:
        lines = lines[0].replace(";", ",").split(",")
    names = []
    for line in lines:
        for gap in ';,"':
            line = line.replace(gap, " ")
        words = tidy(line).split()
        if len(words) > 1 and all(letter in _NUMBERING for letter in words[0]):
            del words[0]
        words = [word for word in words if len(word) > 1 or word not in _BULLETS]
        names += [" ".join(words)[:_LONGEST_NAME].strip()] if words else []
    return names


def _cell(value: "str | int | None") -> str:
    """An apostrophe keeps a text from being taken for a formula, a number, a date or TRUE."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    has_digit = any(letter in "0123456789" for letter in value)
    is_risky = value[:1] in tuple(_FORMULAS) or has_digit or value.lower() in _TRUTHS
    return _quoted("'" + value if is_risky else value)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def csv(heads: list[str], rows: "list[list[str | int | None]]", separator: str) -> list[str]:
    """The lines of a CSV file."""
    lines = [separator.join([_cell(value) for value in row]) + "\r\n" for row in rows]
    return [separator.join([_quoted(head) for head in heads]) + "\r\n"] + lines
