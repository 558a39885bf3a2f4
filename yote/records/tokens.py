"""From lines to tokens: tags, notes, the words of play, and the prose around a game."""

from yote.errors import Refusal, excerpt
from yote.notation import is_number, plain_spaces
from yote.records import words as w
from yote.records.garbling import garbled_word
from yote.records.layout import (
    after_label,
    as_row,
    between_moves,
    is_moves,
    safe_cut,
    starts_with_move,
)
from yote.records.lines import PIECE, Lines
from yote.records.record import DEEPEST_VARIATION, LONGEST_TAG
from yote.records.tags import ESSENTIAL, QUOTES, Tag, loose_tag, quoted_tag, unquoted_tag
from yote.rules.common import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    Token = tuple[int, Any]

# After the kinds of words. PROSE is skipped, and so is a LABEL; DOUBT is quoted in a warning.
TAG, BAD_TAG, NOTE, PROSE, LABEL, DOUBT, FAULT, GARBLED = range(w.WORD + 1, w.WORD + 9)
_BEFORE, _TAGGED, _PLAYING, _ENDED = range(4)  # where in a game the text is
_PLAY, _BRACES, _REMARK, _ESCAPED = range(4)  # what is being read; the last two end with the line
_LONGEST_NOTE = 2000


def _announces_result(words: list[str]) -> bool:
    return Tag(words[0], "").meaning == "Result" and w.kinds(words[1:]) == [w.RESULT]


def _first_letter(text: str) -> str:
    """The first that is not a space."""
    return text[:1] if " " < text[:1] <= "~" else plain_spaces(text).lstrip()[:1]


class Scanner:
    """Reads one line at a time, or a window on a long one. `line` is that line's number."""

    def __init__(self, chunks: "Iterable[str]") -> None:
        self.line = 1
        self._lines = Lines(chunks)
        self._comment_closes = False  # whether the open comment is known to have a `}`
        self._found: list[Token] = []
        self._text, self._need, self._whole, self._fresh = "", PIECE, False, True
        self._cleaned = False
        self._stage, self._mode, self._depth = _BEFORE, _PLAY, 0
        self._comment, self._quoted = "", False
        self._number, self._plies = 0, 0  # the last move number, and the plies that are done
        self._moved, self._listed = False, False  # on this line: a move; `;` between moves

    def tokens(self) -> "Iterator[list[Token]]":
        """Yields the tokens of each piece, which are all on one line."""
        overlap = ""  # the end of the last piece, since a damaged letter may be cut in two
        for piece, self._whole in self._lines.pieces():  # noqa: B020
            self._text += piece
            if self._mode == _BRACES and self._fresh and self._whole and self._is_tag_line():
                yield from self._end_unclosed_comment()
            while self._text and (self._whole or len(self._text) >= self._need):
                self._step()
            if self._whole and self._mode == _BRACES:
                self._add_to_comment(" ")
            elif self._whole:
                if self._mode == _REMARK:
                    self._close_comment()
                self._mode = _PLAY
            garbled = garbled_word(overlap + piece)
            if garbled:
                self._found.append((GARBLED, garbled))
            overlap = "" if self._whole else piece[-4:]
            yield self._found
            self._found = []
            if self._whole:
                self.line += 1
                self._fresh, self._cleaned, self._moved, self._listed = True, False, False, False
        self._close_all()
        yield self._found

    def _is_tag_line(self) -> bool:
        line = plain_spaces(self._text).lstrip("> \t").rstrip()
        return line[:1] == "[" and line[-1] == "]" and bool(quoted_tag(line))

    def _end_unclosed_comment(self) -> "Iterator[list[Token]]":
        """Ends the open comment if no `}` is coming, so that it does not swallow the next game."""
        if self._comment_closes:
            return
        for brace in self._lines.look_for_brace(self._text):
            self._comment_closes = brace == "}"
            yield []
        if not self._comment_closes:
            self._close_all()

    def _close_all(self) -> None:
        if self._mode == _BRACES or self._depth:
            self._fault("open-comment" if self._mode == _BRACES else "open-variation")
        self._mode, self._depth, self._comment = _PLAY, 0, ""

    def _fault(self, code: str, **details: object) -> None:
        self._found.append((FAULT, Refusal(code, **details)))

    def _take(self, length: int) -> str:
        taken, self._text = self._text[:length], self._text[length:]
        return taken

    def _take_words(self, stops: str, start: int = 0) -> str:
        """Up to one of `stops`, or as far as the window is sure to hold whole moves."""
        run = self._text
        for stop in stops:
            end = run.find(stop, start)
            if end >= 0:
                run = run[:end]
        return self._take(len(run) if self._whole or run is not self._text else safe_cut(run))

    def _step(self) -> None:
        fresh, self._fresh = self._fresh, False
        if not self._cleaned:
            self._cleaned = True
            if self._clean_line():
                return
        if self._mode == _BRACES:
            inside, brace, self._text = self._text.partition("}")
            self._add_to_comment(inside)
            if brace:
                self._close_comment()
        elif self._mode == _REMARK:
            self._add_to_comment(self._take(len(self._text)).replace("}", ")"))
        elif self._mode == _ESCAPED:
            self._found.append((LABEL, self._take_words("")))
        else:
            first = self._text[:1]
            if first > " " and (first <= "~" or plain_spaces(first) != " "):
                self._read(first, fresh)
            else:
                self._text, self._fresh = self._text[1:].lstrip(" \t\0"), fresh

    def _clean_line(self) -> bool:
        """Takes off `>` quoting, and reads the lines that are one thing from end to end."""
        within = self._mode == _BRACES or self._depth
        if not within:
            self._quoted = _first_letter(self._text) == ">"
        if self._quoted:
            self._text = self._text[
                len(self._text) - len(plain_spaces(self._text).lstrip("> \t")) :
            ]
        if within:
            return False
        first = _first_letter(self._text)
        if first == "%":
            self._mode = _ESCAPED
        elif self._whole and self._text[:1] == ";" and self._text.count(";") > 1:
            self._text = as_row(self._text)
        elif self._whole and not is_number(first) and self._text[:1] != "[":
            return not starts_with_move(self._text) and self._read_loose_tag()
        return False

    def _read_loose_tag(self) -> bool:
        tag = loose_tag(self._text)
        if not tag:
            return False
        words = w.split(tag.value)
        if tag.gist() and not (tag.meaning != "Position" and w.MOVE in w.kinds(words)):
            self._add_tag(tag, len(self._text))
            return True
        if tag.meaning in ESSENTIAL and ":" in self._text and not any(map(w.is_telling, words)):
            self._found.append((DOUBT, self._text))
        return False

    def _read(self, first: str, fresh: bool) -> None:
        if first == "{":
            self._take(1)
            self._mode, self._comment, self._comment_closes = _BRACES, "{", False
        elif first == "[":
            self._read_tag(fresh)
        elif self._depth:
            self._read_variation(first)
        elif first == "(" and self._is_bracketed_number():
            self._take(1)
        elif first in "(;" and self._stage != _BEFORE:
            inside = plain_spaces(self._text[1:40]).partition(")")[0] if first == "(" else ""
            if w.MOVE not in w.kinds(inside.split()) and w.result_in(inside) not in (None, "*"):
                self._found.append((DOUBT, "(" + inside + ")"))
            self._read_variation(first)
        elif first in ")]}" and self._stage == _PLAYING:
            self._fault("stray-bracket", name=self._take(1))
        elif (self._stage == _PLAYING and not fresh) or self._find_moves():
            self._read_play()
        else:
            self._found.append((PROSE, self._take_words("[", 1)))

    def _is_bracketed_number(self) -> bool:
        if not is_number(self._text[1:2]):
            return False
        number, _, rest = self._text[1:].partition(")")
        return is_number(number) and rest.split("(")[0].count(")") == 0

    def _find_moves(self) -> bool:
        """Whether moves begin here, after a label if need be."""
        if self._whole:
            self._text = as_row(self._text)
        if is_moves(self._text, self._stage in (_TAGGED, _PLAYING), self._stage == _PLAYING):
            return True
        start = after_label(self._text, 2 if self._stage == _ENDED else 1)
        if start:
            self._found.append((LABEL, self._take(start)))
        return bool(start)

    def _read_play(self) -> None:
        run = self._take_words(")({;[]}")
        if self._text[:1] == ")" and w.kinds(w.split(run)[-1:]) == [w.NUMBER]:
            run += self._take(1)
        elif not run and self._text[0] in ")]}":
            self._fault("stray-bracket", name=self._take(1))
        elif not run:
            self._read_variation(self._text[0])
        words, found = w.split(run), self._found
        for index, word in enumerate(words):
            for token in w.tokens_of(word):
                kind = token[0]
                if kind == w.WORD and w.says_draw(words[index:]):
                    self._stage = _ENDED
                    found.append((w.RESULT, DRAW))
                    return
                if kind == w.WORD and _announces_result(words[index : index + 2]):
                    break
                found.append(token)
                if kind in (w.MOVE, w.TYPO):
                    self._stage, self._moved = _PLAYING, True
                    self._plies += 1
                elif kind == w.NUMBER:
                    self._number = int(token[1].rstrip(".")[:9])
                    self._plies = 2 * self._number - 2 + token[1].endswith("..")
                elif kind == w.RESULT:
                    self._stage, self._number, self._plies = _ENDED, 0, 0
                    gap = " " if run[-1] in " \t," else ""
                    self._text = " ".join(words[index + 1 :]) + gap + self._text
                    return

    def _read_variation(self, first: str) -> None:
        if first == ";":
            self._read_semicolon()
        elif first in "()":
            self._depth += 1 if first == "(" else -1
            if self._depth == DEEPEST_VARIATION + 1:
                self._fault("deep-variation")
            self._found.append((NOTE, self._take(1)))
        elif first in "]}":
            self._fault("stray-bracket", name=self._take(1))
        else:
            words = plain_spaces(self._take_words(")({;[]}")).replace(",", " ").split()
            if words and is_number(words[-1]) and self._text[:1] == ")":
                following = plain_spaces(self._text[1:24]).replace(")", " ").split()
                self._take(1 if following and w.move_of(following[0]) else 0)  # as in `1) c3`
            self._found += [(NOTE, word + "." if is_number(word) else word) for word in words]

    def _read_semicolon(self) -> None:
        self._take(1)
        rest = self._text
        words = w.split(rest.split(";")[0].split("{")[0].split("(")[0])
        kinds = w.kinds(words)
        if not self._depth:
            self._listed = self._listed or (self._moved and between_moves(rest, self._whole))
            if self._listed or not rest.strip("; \t") or self._is_next_number(words, kinds):
                return
            if kinds and kinds[0] != w.WORD and any(map(w.is_telling, words)):
                self._found.append((DOUBT, ";" + rest))
        self._mode, self._comment = _REMARK, "{"

    def _is_next_number(self, words: list[str], kinds: list[int]) -> bool:
        if kinds[:1] != [w.NUMBER] or kinds.count(w.WORD) >= len(kinds) - 1 - kinds.count(w.WORD):
            return False
        number = w.first_number(words) or "0"
        if number.endswith(".."):
            return number == f"{self._plies // 2 + 1}..."
        due = (self._number + 1 if self._number else 0, (self._plies + 1) // 2 + 1)
        return int(number.rstrip(".")[:9]) in due

    def _read_tag(self, fresh: bool) -> None:
        text, self._need = self._text, PIECE
        found = quoted_tag(text[:LONGEST_TAG])
        if found:
            self._add_tag(*found)
            return
        inside, bracket, _ = text[1:].partition("]")
        tag = unquoted_tag(inside) if bracket else None
        outside = fresh or self._stage != _PLAYING
        sensible = tag and (tag.gist() or tag.meaning == "HouseRules" or self._stage == _TAGGED)
        if tag and sensible and (tag.familiar or self._stage == _TAGGED):
            self._add_tag(tag, len(inside) + 2)
        elif outside and not any(quote in inside for quote in QUOTES[:5]):
            label = self._take(len(inside) + 2) if bracket else self._take_words("[", 1)
            self._found.append((DOUBT if tag and tag.meaning else LABEL, label))
            self._fresh = fresh
        elif not self._whole and len(text) <= LONGEST_TAG:
            self._need = 2 * len(text)
        else:
            code = "long-tag" if len(text) > LONGEST_TAG else "bad-tag"
            fault = Refusal(code, name=excerpt(self._take(len(text))))
            if outside:
                self._close_all()
                self._stage = _TAGGED
            self._found.append((BAD_TAG if outside else FAULT, fault))

    def _add_tag(self, tag: Tag, length: int) -> None:
        self._close_all()
        self._take(length)
        self._stage, self._number, self._plies, tag.line = _TAGGED, 0, 0, self.line
        self._found.append((TAG, tag))

    def _add_to_comment(self, text: str) -> None:
        """A long comment becomes several notes. One that ends in a line feed ends in mid-word."""
        for gap in "\t\f\v":
            text = text.replace(gap, " ")
        while "  " in text:
            text = text.replace("  ", " ")
        spaced = self._comment == "{" or self._comment.endswith(" ")
        comment = self._comment + (text.lstrip(" ") if spaced else text)
        if len(comment) > _LONGEST_NOTE:
            space = comment.rfind(" ", PIECE, len(comment) - 2)
            cut = space if space > 0 and comment[space + 1 :] != "{" else len(comment) - PIECE
            self._found.append((NOTE, comment[:cut] + ("" if cut == space else "\n")))
            comment = comment[cut + (cut == space) :]
        self._comment = comment

    def _close_comment(self) -> None:
        self._found.append((NOTE, self._comment.rstrip(" ") + "}"))
        self._mode, self._comment = _PLAY, ""
