"""A record's notes, which are its comments, marks and variations, as a list of texts."""

from yote.records.words import MARK, tokens_of

LONGEST_COMMENT = 1000  # that the page takes


def parts(notes: list[str]) -> list[str]:
    """Each bracket, each comment or piece of a long one, and each run of words between them."""
    found: list[str] = []
    in_comment, in_words = False, False
    for note in notes:
        while note:
            if in_comment or note[0] == "{":
                inside, brace, note = note.partition("}")
                found.append(inside + brace)
                in_comment, in_words = not brace, False
            else:
                word, _, note = note.partition(" ")
                if in_words and word not in "()":
                    found[-1] += " " + word
                else:
                    found.append(word)
                in_words = word not in "()"
            note = note.lstrip(" ")
    return found


def is_mark(note: str) -> bool:
    return [kind for kind, _ in tokens_of(note[:20])] == [MARK]


def as_comment(text: str) -> list[str]:
    """A brace would end the comment, so it becomes a bracket."""
    text = " ".join(text.replace("{", "(").replace("}", ")").split())
    return ["{" + text + "}"] if text else []


def words_of(notes: list[str]) -> str:
    """All but the marks, as one text."""
    said = " ".join([note for note in notes if not is_mark(note)]).replace("\n ", "")
    return said.replace("{", "").replace("}", "")
