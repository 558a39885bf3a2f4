"""How people lay out a line: is it moves or prose, and where do its moves begin?"""

from yote.notation import is_ascii, is_number, plain_spaces
from yote.records import words as w

_GLANCE = 120  # letters that are enough to judge a line by
_GAPS = (" ", "\t", ",", ";", "\u00a0")


def _opening_words(text: str) -> list[str]:
    """The first words, up to a comment, a variation or a tag."""
    head = text[:_GLANCE]
    for stop in "{([":
        head = head.split(stop)[0]
    words = w.split(head)
    return words[:-1] if len(head) == _GLANCE and len(words) > 1 else words


def starts_with_move(text: str) -> bool:
    """Whether the first word is a move or a move number. It is a quick test for the usual line."""
    tokens = w.tokens_of(text[:40].partition(" ")[0])
    return bool(tokens) and tokens[0][0] in (w.NUMBER, w.MOVE)


def is_moves(text: str, expected: bool, under_way: bool) -> bool:
    """Whether a text begins with play. Moves are `expected` after tags, or when `under_way`."""
    if under_way and starts_with_move(text):
        return True
    words = _opening_words(text)
    kinds = [kind for kind in w.kinds(words) if kind != w.DASH]
    if not kinds:
        return under_way and words == ["-"]
    if kinds[0] == w.WORD and words[0].endswith(":"):
        return False  # a label, however short
    if expected and kinds[0] != w.WORD:
        numbered = w.first_number(words).endswith(".")
        if under_way or numbered or kinds[0] != w.NUMBER:
            return not _is_rule(text)
    if w.WORD not in kinds and w.TYPO not in kinds:
        return not _is_rule(text)
    return w.says_draw(words) or w.is_play(words) or w.is_play(_opening_words(text.split(";")[0]))


def _is_rule(text: str) -> bool:
    text = plain_spaces(text).strip()
    return len(text) > 3 and not text.strip("-=#+ \t")


def after_label(text: str, fewest: int) -> int:
    """Where the moves begin in `Moves: c3 a1` or `Our game 1. c3 a1`, or 0.

    With no colon, `fewest` moves tell a label from a sentence that names an opening.
    """
    head = text[:_GLANCE].split("[")[0]
    before = ""
    for at, letter in enumerate(head if "1" in head or ":" in head else ""):
        begins, before = before == ":" or (letter == "1" and before in _GAPS), letter
        if begins:
            words = _opening_words(text[at:])
            kinds = [kind for kind in w.kinds(words) if kind != w.DASH]
            if kinds[:2] == [w.NUMBER, w.MOVE] and w.first_number(words).strip(".") == "1":
                if kinds.count(w.MOVE) - kinds.count(w.WORD) >= (1 if ":" in head else fewest):
                    return at
            elif letter != "1" and kinds.count(w.MOVE) > 1 and w.WORD not in kinds:
                return at
    return 0


def as_row(line: str) -> str:
    """A score sheet's row as plain moves, with any later cells as a comment. Else the line."""
    for separator in ";\t,":
        if separator not in line or "{" in line or "[" in line:
            continue
        cells = [cell.strip(' "') for cell in line.strip(separator + ' "').split(separator)]
        if "(" in "".join(cells[:3]) or any(cell.startswith("(") for cell in cells):
            continue
        if cells[0].endswith(".0") and is_number(cells[0][:-2]):
            cells[0] = cells[0][:-2]
        kinds = [w.kinds(w.split(cell)) for cell in cells]
        if len(cells) > 1 and kinds[0] == [w.NUMBER]:
            if len(cells) == 2 and (w.WORD in kinds[1] or w.NUMBER in kinds[1]):
                continue  # `1. ; a comment`
            later = [found[0] for found in kinds[4:] if found]
            remarks = len(cells) > 3 and kinds[3][:1] != [w.NUMBER] and w.WORD in kinds[3]
            if remarks and w.RESULT not in kinds[3] and set(later) <= {w.WORD}:
                return " ".join(cells[:3]) + " {" + " ".join(cells[3:]).replace("}", ")") + "}"
            return " ".join(cells)
        if " " not in line.strip(" \t") and all(w.WORD not in found for found in kinds):
            return line.replace(separator, " ")
    return line


def between_moves(rest: str, whole: bool) -> bool:
    """Whether the text after a `;` has more of them, each between moves."""
    parts = rest.split("{")
    plain = parts[0] + "".join([part.partition("}")[2] for part in parts[1:]])
    words = w.split(plain.split("(")[0].split("[")[0])
    kinds = w.kinds(words if whole else words[:-2])  # a window may end within `c3 x a1`
    if w.RESULT in kinds:
        kinds = kinds[: kinds.index(w.RESULT)]
    elif w.says_draw(w.split(plain.split(";")[-1])):
        kinds = w.kinds(w.split(plain[: plain.rfind(";")]))
    return ";" in plain and w.WORD not in kinds


def safe_cut(text: str) -> int:
    """Where to stop in a window on a long line, so as not to part `c3 - c4` or `1 )`."""
    plain = plain_spaces(text)
    for gap in " \t,":
        at = plain.rfind(gap, 0, len(text) - 16)
        while at > 0:
            sides = plain[:at].rstrip()[-1:] + plain[at + 1 :].lstrip()[:1]
            if is_ascii(sides) and not any(c in "-xX:" for c in sides):
                return at + 1
            at = plain.rfind(gap, 0, at)
    return max([plain.rfind(gap) for gap in " \t,"]) + 1 or len(text)
