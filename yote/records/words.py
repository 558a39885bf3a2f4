"""Splits a record's text into words, and says what kind each is: a move, a result, a mark…"""

from yote.notation import is_ascii, is_number, lower_ascii, plain_dashes, plain_spaces, read_move
from yote.records.record import UNFINISHED
from yote.rules.common import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.move import Move

    Token = tuple[int, str]

# The kinds of token. A MARK is `!?`, `$1` or `+-`. A TYPO looks like a move or a result, but is
# neither. A WORD is anything else.
NUMBER, MOVE, RESULT, MARK, DASH, TYPO, WORD = range(7)

_DIGITS = "0123456789"
_SIGNS = "!?+-=#/"
_WIDE_SIGNS = "±∓⩲⩱∞‼⁇⁈⁉"
_ACCENTS = (("a", "áàâãÁÀÂÃ"), ("e", "éèêÉÈÊ"), ("i", "íÍ"), ("o", "óôõÓÔÕ"), ("c", "çÇ"))
_RESULTS = {"1-0": "1-0", "2-0": "1-0", "0-1": "0-1", "0-2": "0-1", UNFINISHED: UNFINISHED}
_RESULTS.update(dict.fromkeys((DRAW, "1-1", "½-½", "0.5-0.5", "1/2", "½"), DRAW))
_DRAW_WORDS = {"draw", "drawn", "tie", "tied", "nul", "nulle", "egalite", "empate", "empatada"}
_WORDS_BESIDE_DRAW = {
    "a", "by", "game", "agreed", "agreement", "mutual", "repetition", "-",
    "match", "partie", "par", "accord", "commun", "mutuel",
    "jogo", "partida", "por", "de", "comum", "acordo", "repeticao",
}  # fmt: skip
_ENDING_WORDS = _DRAW_WORDS | {
    "win", "wins", "won", "resign", "resigns", "resigned", "result",
    "gagne", "gagnent", "victoire", "abandon", "abandonne", "abandonnent", "resultat",
    "vence", "vencem", "venceu", "ganha", "ganham", "ganhou", "vitoria", "desiste", "desistem",
    "resultado",
}  # fmt: skip
_CACHE_SIZE = 3000
_token_cache: "dict[str, list[Token]]" = {}
_move_cache: "dict[str, Move | None]" = {}


def folded(text: str) -> str:
    """The text trimmed and in lower case, without the accents of French and Portuguese."""
    if not text:
        return text
    if not is_ascii(text):
        for plain, accented in _ACCENTS:
            for letter in accented:
                text = text.replace(letter, plain)
        for accent in "\u0300\u0301\u0302\u0303\u0327":
            text = text.replace(accent, "")
    return lower_ascii(plain_spaces(text).strip())


def split_words(text: str, gaps: str = '"|;') -> list[str]:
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
    lands = _looks_like_square(left[-2:]) or lower_ascii(left[-2:]) == "xh"
    follows = _looks_like_square(right[1:3]) or lower_ascii(right[:3]).rstrip("-!?.") == "xh"
    return bool(read_result(left + right)) or (lands and follows)


def _looks_like_square(text: str) -> bool:
    """Whether it is a letter and a digit, even if the board has no such square."""
    return len(text) == 2 and text[1] in _DIGITS and "a" <= lower_ascii(text[0]) <= "z"


def read_result(word: str) -> "str | None":
    return _RESULTS.get(word.rstrip(".!").replace(":", "-"))


def says_draw(words: list[str]) -> bool:
    """Whether these words are a draw and nothing more: not `draw offered`."""
    if len(words) > 6 or MOVE in kinds_of(words):
        return False
    said = {folded(word).rstrip(".!") for word in words} - _WORDS_BESIDE_DRAW
    return bool(said) and said <= _DRAW_WORDS


def result_in(text: str) -> "str | None":
    """The result that a text gives, in figures or in words, or None."""
    words = split_words(text, '"|;()')
    if words == ["="] or says_draw(words):
        return DRAW
    if words and not any(kind in (MOVE, RESULT) for kind in kinds_of(words[1:])):
        return read_result("".join(words)) or read_result(words[0])  # `1-0, on time`
    return read_result("".join(words))


def move_of(text: str) -> "Move | None":
    """`read_move`, with a cache."""
    if text not in _move_cache:
        if len(_move_cache) > _CACHE_SIZE:
            _move_cache.clear()
        _move_cache[text] = read_move(text)
    return _move_cache[text]


def tokens_of(word: str) -> "list[Token]":
    """`1.c3!` gives a number, a move and a mark. A number comes out as `1`, `1.` or `1...`."""
    found = _token_cache.get(word)
    if found is None:
        if len(_token_cache) > _CACHE_SIZE:
            _token_cache.clear()
        found = _token_cache[word] = _read_word(word)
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
        if ".." in rest:
            digits += "..."
        elif rest:
            digits += "."
        found.append((NUMBER, digits))
        word = after
    word, marks = _without_marks(word.strip("."))
    if move_of(word):
        found.append((MOVE, word))
    elif word:
        found.append((TYPO if _is_typo(word) else WORD, word))
    return found + [(MARK, mark) for mark in marks]


def _without_marks(word: str) -> tuple[str, list[str]]:
    """Splits `c3!?$1` into the move and its marks."""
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
    marks = [signs] if signs else []
    return parts[0][:end].rstrip("."), marks + ["$" + part for part in parts[1:]]


def _is_typo(word: str) -> bool:
    """Whether a word is nearly a move or a result, such as `z9`, `c3-` or `1-o`."""
    if len(word) > 40:
        return len(word) < 1000 and any(_looks_like_square(part) for part in word.split("-"))
    plain = "".join([c if c in _DIGITS or "a" <= c <= "z" else " " for c in lower_ascii(word)])
    parts = plain.replace("x", " ").split()
    if len(parts) == 2 and "-" in word and all(part in ("0", "1", "2", "o") for part in parts):
        return True
    for part in parts:
        if len(part) <= 4 and (_looks_like_square(part[:2]) or _looks_like_square(part[-2:])):
            return True
    return "½" in word or "1/2-" in word


def kinds_of(words: list[str]) -> list[int]:
    return [kind for word in words for kind, _ in tokens_of(word)]


def first_number(words: list[str]) -> str:
    """The move number that these words begin with, if any."""
    for word in words[:3]:
        for kind, text in tokens_of(word):
            if kind != DASH:
                return text if kind == NUMBER else ""
    return ""


def looks_like_play(word: str) -> bool:
    """Whether a word looks like a move or a result, so that it may not be skipped in silence."""
    for kind, text in tokens_of(word):
        if kind in (MOVE, TYPO) or (kind == RESULT and text != UNFINISHED):
            return True
        if kind == WORD and folded(text).strip(":'()[]{}*_") in _ENDING_WORDS:
            return True
    return False


def are_moves(words: list[str]) -> bool:
    """Whether these words are moves, perhaps mistyped, rather than a sentence that names one."""
    found = [token for word in words for token in tokens_of(word)]
    seen = [kind for kind, _ in found if kind not in (DASH, MARK)]
    if seen[:2] == [NUMBER, MOVE]:
        return True
    moves = seen.count(MOVE) + seen.count(TYPO)
    long_words = sum(kind == WORD and len(text) > 2 for kind, text in found)
    if long_words:
        return seen[0] != WORD and seen.count(MOVE) > long_words
    return moves > 0 and (MOVE in seen or seen[0] == NUMBER)
