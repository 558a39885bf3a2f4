"""A table as a spreadsheet wants it."""

_FORMULAS = "=+-@＝＋－＠"  # spreadsheets take the full-width forms too
_TRUTHS = ("true", "false", "vrai", "faux", "verdadeiro", "falso")


def _cell(value: "str | int | None") -> str:
    """An apostrophe keeps a text from being taken for a formula, a number, a date or TRUE."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    has_digit = any(letter in "0123456789" for letter in value)
    is_risky = value[:1] in tuple(_FORMULAS) or has_digit or value.lower() in _TRUTHS
    return _quoted("'" + value if is_risky else value)


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def heads_line(heads: list[str], separator: str) -> str:
    """A head may start with what a teacher typed."""
    cells = [_quoted("'" + it if it[:1] in tuple(_FORMULAS) else it) for it in heads]
    return separator.join(cells) + "\r\n"


def line_of(values: "list[str | int | None]", separator: str) -> str:
    return separator.join([_cell(value) for value in values]) + "\r\n"
