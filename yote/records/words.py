"""What the words of a record mean, one at a time, and what a run of them looks like."""

from yote.notation import is_ascii, is_number, lower_ascii, plain_dashes, plain_spaces, read_move
from yote.records.record import UNFINISHED
from yote.rules.common import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.move import Move

    Token = tuple[int, str]

# TYPO looks like a move or a result and is none. WORD is anything else.
NUMBER, MOVE, RESULT, MARK, DASH, TYPO, WORD = range(7)

_DIGITS = "0123456789"
_SIGNS = "!?+-=#/"
_WIDE_SIGNS = "±∓⩲⩱∞‼⁇⁈⁉"
_ACCENTS = (("a", "áàâãÁÀÂÃ"), ("e", "éèêÉÈÊ"), ("i", "íÍ"), ("o", "óôõÓÔÕ"), ("c", "çÇ"))
_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1", UNFINISHED: UNFINISHED}
_RESULTS.update(dict.fromkeys((DRAW, "1-1", "½-½", "0.5-0.5", "1/2", "½"), DRAW))
_DRAWS = {"draw", "drawn", "tie", "tied", "nul", "nulle", "egalite", "empate", "empatada"}
_AROUND_DRAWS = set(
    "a by game agreed agreement mutual repetition match partie par accord commun mutuel "  # noqa: SIM905
    "jogo partida por de comum acordo repeticao -".split()
)
_ENDINGS = _DRAWS | set(
    "win wins won resign resigns resigned result gagne gagnent victoire abandon abandonne "  # noqa: SIM905
    "abandonnent resultat vence vencem venceu ganha ganham ganhou vitoria desiste desistem "
    "resultado".split()
)
_REMEMBERED = 3000
_tokens: "dict[str, list[Token]]" = {}
_moves: "dict[str, Move | None]" = {}


def folded(text: str) -> str:
    """In lower case, and without the accents of French and Portuguese."""
    if not is_ascii(text):
        for plain, accented in _ACCENTS:
            for letter in accented:
                text = text.replace(letter, plain)
        for accent in "\u0300\u0301\u0302\u0303\u0327":
            text = text.replace(accent, "")
    return lower_ascii(plain_spaces(text).strip())


def split(text: str, gaps: str = '"|;') -> list[str]:
    """The words of a text, with the two sides of `c3 - c4` or `0 - 1` joined again."""
    text = plain_spaces(text)
    if not is_ascii(text):
        text = plain_dashes(text).replace("×", "x").replace("…", "...")
        text = text.replace("“", '"').replace("”", '"')
    text = text.replace("0,5-0,5", DRAW)
    for gap in ",\0\x1a" + gaps:
        text = text.replace(gap, " ")
    words = text.split()
    text = " ".join(words)
    for joint in (" -", "- ", " x", "x ", " X", "X ", " :"):
        if joint in text:
            return _joined(words)
    return words


def _joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        joined.append(word)
        for count in (2, 3):
            parts = joined[-count:]
            if len(parts) == count and _belong_together(parts[0], "".join(parts[1:])):
                joined[-count:] = ["".join(parts)]
                break
    return joined


def _belong_together(left: str, right: str) -> bool:
    if left[-1] in "-xX:":
        left, right = left[:-1], left[-1] + right
    if right[0] not in "-xX:":
        return False
    lands = _is_square(left[-2:]) or lower_ascii(left[-2:]) == "xh"
    follows = _is_square(right[1:3]) or lower_ascii(right[:3]).rstrip("-!?.") == "xh"
    return bool(read_result(left + right)) or (lands and follows)


def _is_square(text: str) -> bool:
    """Or nearly one: a letter and a digit."""
    return len(text) == 2 and text[1] in _DIGITS and "a" <= lower_ascii(text[0]) <= "z"


def read_result(word: str) -> "str | None":
    return _RESULTS.get(word.rstrip(".!").replace(":", "-"))


def says_draw(words: list[str]) -> bool:
    """Whether these words are a draw and nothing more: not `draw offered`."""
    if len(words) > 6 or MOVE in kinds(words):
        return False
    said = {folded(word).rstrip(".!") for word in words} - _AROUND_DRAWS
    return bool(said) and said <= _DRAWS


def result_in(text: str) -> "str | None":
    words = split(text, '"|;()')
    if words == ["="] or says_draw(words):
        return DRAW
    if words and not any(kind in (MOVE, RESULT) for kind in kinds(words[1:])):
        return read_result("".join(words)) or read_result(words[0])  # `1-0, on time`
    return read_result("".join(words))


def move_of(text: str) -> "Move | None":
    if text not in _moves:
        if len(_moves) > _REMEMBERED:
            _moves.clear()
        _moves[text] = read_move(text)
    return _moves[text]


def tokens_of(word: str) -> "list[Token]":
    """`1.c3!` is a number, a move and a mark. A number of Pebbles' is spelt `1...`."""
    found = _tokens.get(word)
    if found is None:
        if len(_tokens) > _REMEMBERED:
            _tokens.clear()
        found = _tokens[word] = _read_word(word)
    return found


def _read_word(word: str) -> "list[Token]":
    result = read_result(word)
    if result:
        return [(RESULT, result)]
    if word in ("-", ":", "/", "•"):
        return [(DASH, word)]
    found, rest = [], word.lstrip("#").lstrip(_DIGITS)
    digits = word[: len(word) - len(rest)].lstrip("#")
    after = rest.replace("º", ".").replace("°", ".").lstrip(".):-/")
    if digits and (after != rest or not rest) and not is_number(after[:1]):
        found.append((NUMBER, digits + ("..." if ".." in rest else "." if rest else "")))
        word = after
    word, marks = _without_marks(word.strip("."))
    if word:
        found.append((MOVE if move_of(word) else TYPO if _is_typo(word) else WORD, word))
    return found + [(MARK, mark) for mark in marks]


def _without_marks(word: str) -> tuple[str, list[str]]:
    if word[:1] in ("+", "-") and is_number(word[1:].replace(".", "")) and word != "-0":
        return "", [word]
    parts = word.split("$")
    if not all(is_number(part) for part in parts[1:]):
        return word, []
    signed = parts[0]
    if not is_ascii(signed):
        for sign in _WIDE_SIGNS:
            signed = signed.replace(sign, "+")
    end = len(signed.rstrip(_SIGNS))
    signs = parts[0][end:]
    if signs and not signs.strip("-/"):
        return word, []
    return parts[0][:end].rstrip("."), [signs] * bool(signs) + ["$" + part for part in parts[1:]]


def _is_typo(word: str) -> bool:
    """A letter and a digit that stand by themselves, a broken move, or a score."""
    if len(word) > 40:
        return len(word) < 1000 and any(_is_square(part) for part in word.split("-"))
    spelt = "".join([c if c in _DIGITS or "a" <= c <= "z" else " " for c in lower_ascii(word)])
    parts = spelt.replace("x", " ").split()
    if len(parts) == 2 and "-" in word and all(part in ("0", "1", "2", "o") for part in parts):
        return True
    for part in parts:
        if len(part) <= 4 and (_is_square(part[:2]) or _is_square(part[-2:])):
            return True
    return "½" in word or "1/2-" in word


def kinds(words: list[str]) -> list[int]:
    return [kind for word in words for kind, _ in tokens_of(word)]


def first_number(words: list[str]) -> str:
    """The move number that these words begin with, if any."""
    found = [token for word in words[:3] for token in tokens_of(word) if token[0] != DASH]
    return found[0][1] if found and found[0][0] == NUMBER else ""


def is_telling(word: str) -> bool:
    """Whether a word looks like a move or a result, so that it may not be skipped in silence."""
    for kind, text in tokens_of(word):
        if kind in (MOVE, TYPO) or (kind == RESULT and text != UNFINISHED):
            return True
        if kind == WORD and folded(text).strip(":'()[]{}*_") in _ENDINGS:
            return True
    return False


def is_play(words: list[str]) -> bool:
    """Whether these words are moves, perhaps mistyped, rather than a sentence that names one."""
    found = [token for word in words for token in tokens_of(word) if token[0] not in (DASH, MARK)]
    seen = [kind for kind, _ in found]
    if seen[:2] == [NUMBER, MOVE]:
        return True
    moves = seen.count(MOVE) + seen.count(TYPO)
    long_words = sum(kind == WORD and len(text) > 2 for kind, text in found)
    if long_words:
        return seen[0] != WORD and seen.count(MOVE) > long_words
    return moves > 0 and (MOVE in seen or seen[0] == NUMBER)
