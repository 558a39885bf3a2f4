"""Reads a class list, as it is pasted from a spreadsheet, a numbered list or a message."""

from web.platform import tidy
from web.view.people import namesake

_DIGITS = "0123456789"
_NUMBERING = _DIGITS + "().°ºª-–—•*·:# "
_NAME_HEADS = [
    "name",
    "names",
    "first name",
    "last name",
    "surname",
    "given name",
    "family name",
    "full name",
    "pupil",
    "pupils",
    "student",
    "nom",
    "noms",
    "prénom",
    "prénoms",
    "nom prénom",
    "nom et prénom",
    "nom de famille",
    "élève",
    "élèves",
    "nome",
    "nomes",
    "apelido",
    "sobrenome",
    "nome completo",
    "aluno",
    "alunos",
    "aluna",
]  # noqa: SIM905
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


class ClassList:
    """`rows` are its cells, without any heading. `columns` seem to hold the names."""

    def __init__(self, text: str) -> None:
        lines = [line for line in text.replace("\r", "\n").split("\n") if tidy(line)]
        titles = [at for at, line in enumerate(lines[:3]) if tidy(line).endswith(":")]
        lines = lines[titles[-1] + 1 :] if titles else lines
        if len(lines) == 1 and "\t" not in lines[0]:
            self.rows = [[name] for name in _in_a_sentence(lines[0]) if name]
        else:
            separator = next((it for it in "\t;," if any(it in line for line in lines)), "")
            self.rows = [row for row in [_cells(line, separator) for line in lines] if any(row)]
        self.width = max([len(row) for row in self.rows] + [0])
        self.rows = [row + [""] * (self.width - len(row)) for row in self.rows]
        heads = self.rows[0] if self.rows else []
        named = [at for at, cell in enumerate(heads) if namesake(cell, _NAME_HEADS)]
        self.rows = self.rows[1:] if named else self.rows
        likely = [at for at in range(self.width) if self._holds_names(at)]
        self.columns = named or likely[:2] or [0]

    def _holds_names(self, column: int) -> bool:
        """Numbers, dates and single letters, such as F and M, are no names."""
        cells = [_unnumbered(row[column]) for row in self.rows if row[column]]
        words = [
            it for it in cells if len(it.encode()) > 1 and it[0] not in _DIGITS and "@" not in it
        ]
        return 2 * len(words) > len(cells)

    def sample(self, column: int) -> str:
        return next((row[column] for row in self.rows if row[column]), "")

    def names(self) -> list[str]:
        found = [" ".join([row[at] for at in sorted(self.columns)]) for row in self.rows]
        return [_unnumbered(tidy(name)) for name in found if tidy(name)]
