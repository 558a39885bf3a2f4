"""A record's notes, which are its comments, marks and variations, as a list of texts."""

from yote.records.words import MARK, tokens_of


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


def marks_of(notes: list[str]) -> list[str]:
    """Those that come before anything else."""
    count = 0
    while count < len(notes) and [kind for kind, _ in tokens_of(notes[count][:20])] == [MARK]:
        count += 1
    return notes[:count]


def depth_of(notes: list[str]) -> int:
    """How deeply the variations nest."""
    depth = deepest = 0
    for note in notes:
        depth += (note == "(") - (note == ")")
        deepest = max(deepest, depth)
    return deepest


def as_comment(text: str) -> list[str]:
    """A brace would end the comment, so it becomes a bracket."""
    words = text.replace("{", "(").replace("}", ")").encode().split()  # keeps no-break spaces
    text = b" ".join(words).decode()
    return ["{" + text + "}"] if text else []


def words_of(notes: list[str]) -> str:
    """All but the marks, as one text."""
    said = " ".join(notes[len(marks_of(notes)) :]).replace("\n ", "")
    return said.replace("{", "").replace("}", "")
