"""Reads a class list, as it is pasted from a spreadsheet, a numbered list or a message."""

from web.platform import tidy
from web.view.people import namesake

_DIGITS = "0123456789"
_NUMBERING = _DIGITS + "().°ºª-–—•*·:# "
_NAME_HEADS = (
    "name,names,first name,last name,surname,given name,family name,full name,pupil,pupils,student,"
    "nom,noms,prénom,prénoms,nom prénom,nom et prénom,nom de famille,élève,élèves,"
    "nome,nomes,apelido,sobrenome,nome completo,aluno,alunos,aluna"
)
_OF_THE_PUPIL = (" de l'élève", " de l’élève", " des élèves", " do aluno", " of pupil")
_TOP = 3  # lines that may be a title or a heading
_ANDS = (" and ", " et ", " e ", " & ")


def _unnumbered(text: str) -> str:
    """Without a leading bullet or number, such as "1.", "2-", "(3)" or "4º"."""
    letters, start = list(text), 0
    while start < len(letters) and letters[start] in _NUMBERING:
        start += 1
    return "".join(letters[start:]) or text


def _cells(line: str, separator: str) -> list[str]:
    """A separator between quotes is part of its cell."""
    cells = [""]
    for at, part in enumerate(line.split('"')):
        first, *others = [part] if at % 2 or not separator else part.split(separator)
        cells[-1] += first
        cells += others
    return [tidy(cell) for cell in cells]


def _in_a_sentence(line: str) -> list[str]:
    """The names of a list on one line. "FALL, Omar" is one name."""
    parts = [tidy(part) for part in line.rpartition(":")[2].replace(";", ",").split(",")]
    if len(parts) == 2 and parts[0] == parts[0].upper() and parts[1] != parts[1].upper():
        return [" ".join(parts)]
    for word in _ANDS if len(parts) > 1 else ():
        parts[-1:] = parts[-1].split(word, 1)
    return parts[:-1] + [parts[-1].rstrip(".!") if len(parts) > 1 else parts[-1]]


def _is_name(cell: str) -> bool:
    """Numbers, dates and single letters, such as F and M, are no names."""
    text = _unnumbered(cell)
    return len(text.encode()) > 1 and text[0] not in _DIGITS and "@" not in text


def _name_columns(heads: list[str]) -> list[int]:
    for ending in _OF_THE_PUPIL:
        heads = [it.lower().replace(ending, "") for it in heads]
    return [at for at, head in enumerate(heads) if namesake(head, _NAME_HEADS.split(","))]


def _rows(lines: list[str]) -> list[list[str]]:
    """Names that run along the lines, as in a message, come one to a row."""
    separator = next((it for it in "\t;," if any(it in line for line in lines)), "")
    rows = [row for row in [_cells(line, separator) for line in lines] if any(row)]
    widths = {len(row) for row in rows}
    is_all_names = all(_is_name(cell) for row in rows for cell in row)
    if separator == "\t":
        is_across = len(rows) == 1 and is_all_names and max(widths) > 2
        return [[name] for name in rows[0]] if is_across else rows
    is_ragged = len(widths) > 1 and max(widths) > 2
    runs_on = separator == "," and is_all_names and (is_ragged or all(":" in it for it in lines))
    if len(lines) == 1 or (runs_on and not any(_name_columns(row) for row in rows[:_TOP])):
        return [[name] for line in lines for name in _in_a_sentence(line) if name]
    return rows


class ClassList:
    """`rows` are its cells, without any title or heading. `columns` seem to hold the names."""

    def __init__(self, text: str) -> None:
        lines = [line for line in text.replace("\r", "\n").split("\n") if tidy(line)]
        titles = [at for at, line in enumerate(lines[:_TOP]) if tidy(line).endswith(":")]
        self.rows = _rows(lines[titles[-1] + 1 :] if titles else lines)
        named: list[int] = []
        for at, row in enumerate(self.rows[:_TOP]):
            if not named and _name_columns(row):
                named, self.rows = _name_columns(row), self.rows[at + 1 :]
        self.width = max([len(row) for row in self.rows] + [at + 1 for at in named] + [0])
        self._short = {at for at, row in enumerate(self.rows) if len(row) == 1 < self.width}
        self.rows = [row + [""] * (self.width - len(row)) for row in self.rows]
        likely = [at for at in range(self.width) if self._holds_names(at)]
        self.columns = named or likely[:2] or [0]

    def _holds_names(self, column: int) -> bool:
        cells = [row[column] for at, row in enumerate(self.rows) if at not in self._short]
        return 2 * sum([_is_name(it) for it in cells]) > sum([bool(it) for it in cells])

    def sample(self, column: int) -> str:
        return next((row[column] for row in self.rows if row[column]), "")

    def names(self) -> list[str]:
        found = [" ".join([row[at] for at in sorted(self.columns)]) for row in self.rows]
        for at in self._short:  # a name that was typed above or below a pasted table
            found[at] = self.rows[at][0]
        return [_unnumbered(tidy(name)) for name in found if tidy(name)]
