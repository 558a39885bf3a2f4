"""From tokens to drafts: each game's tags, moves and notes, sorted but not yet played."""

from yote.errors import Refusal, excerpt
from yote.notation import plain_spaces
from yote.records import tokens as t
from yote.records import words as w
from yote.records.record import (
    LONGEST_GAME,
    MOST_GAMES_WITH_TAGS_BELOW,
    MOST_TAGS,
    MOST_WARNINGS,
    UNFINISHED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from yote.records.tags import Tag

_MOST_NOTES = 500  # on one ply; later ones are joined, so that no list grows large
_LONGEST_TITLE = 4  # moves


class Draft:
    def __init__(self) -> None:
        self.tags: list[Tag] = []
        self.moves: list[str] = []
        self.notes: dict[int, list[str]] = {}
        self.result: str | None = None
        self.result_ply = 0  # the plies that come before the result
        self.first_number = ""
        self.first_line, self.last_line = 0, 0  # of its moves and result
        self.labelled = False
        self.fault: Refusal | None = None
        self.faults = 0
        self.warnings: list[Refusal] = []

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.result)

    def has(self, meaning: str) -> bool:
        return any(tag.meaning == meaning and not tag.loose for tag in self.tags)

    def fail(self, fault: Refusal) -> None:
        self.fault, self.faults = self.fault or fault, self.faults + 1

    def add_note(self, text: str) -> None:
        notes = self.notes.setdefault(len(self.moves), [])
        if len(notes) > _MOST_NOTES and len(notes[-1]) < 200 and not notes[-1].endswith("\n"):
            notes[-1] += " " + text
        else:
            notes.append(text)

    def add_move(self, text: str) -> None:
        if len(self.moves) < LONGEST_GAME:
            self.moves.append(text)
        else:
            self.fail(Refusal("long-game"))

    def add_result(self, result: str) -> None:
        if self.result in (None, UNFINISHED):
            self.result, self.result_ply = result, len(self.moves)
        elif result not in (self.result, UNFINISHED):
            self.fail(Refusal("two-results", name=self.result, result=result))


def quote(warnings: list[Refusal], line: int, text: str, always: bool = True) -> None:
    """Warns of a text that is not read: of all of it, or of the parts that look like play."""
    if len(warnings) > MOST_WARNINGS and warnings[-1].code == "more-not-read":
        return
    parts = [""]
    for word in w.split(text, '"|;()[]{}' if len(text) > 40 else '"|'):
        if len(parts[-1]) + len(word) >= 40:
            parts.append("")
        parts[-1] += " " + word
    for index, part in enumerate(parts):
        if part and ((always and not index) or any(map(w.is_telling, w.split(part, ";()[]{}")))):
            if len(warnings) >= MOST_WARNINGS:
                warnings.append(Refusal("more-not-read", line=line))
                return
            warnings.append(Refusal("not-read", line=line, name=excerpt(part[1:])))


class _Builder:
    """Says where one game ends and the next begins. Finished drafts wait in `done`."""

    def __init__(self) -> None:
        self.draft, self.line = Draft(), 0
        self.done: list[Draft] = []
        self._skipped: list[Refusal] = []  # warnings that wait for the next game
        self._gap = ""  # a word among the moves, which is an error if more moves follow
        self._number, self._label_line = "", 0
        self._restart, self._bulleted = False, False

    def add(self, kind: int, value: "Any") -> None:
        draft = self.draft
        if kind in (w.MOVE, w.TYPO, w.WORD):
            self._add_move(value)
        elif kind == w.NUMBER:
            self._add_number(value)
        elif kind in (w.MARK, t.NOTE):
            draft.add_note(value)
        elif kind == w.RESULT:
            draft.add_result(value)
            draft.first_line, draft.last_line = draft.first_line or self.line, self.line
            self._gap = ""
        elif kind == w.DASH:
            self._add_dash()
        elif kind in (t.TAG, t.BAD_TAG):
            self._add_tag(value)
        elif kind == t.FAULT:
            draft.fail(value)
        elif kind == t.GARBLED:
            self._warn_of_garbling(value)
        else:
            self._skip(kind, value)

    def _warn_of_garbling(self, word: str) -> None:
        """Once for each game."""
        warnings = self.draft.warnings
        if not any(warning.code == "garbled" for warning in warnings):
            warnings.append(Refusal("garbled", line=self.line, name=excerpt(word)))

    def _add_dash(self) -> None:
        """One may follow a number, or lead every line. Between moves it may be half of one."""
        if not self.draft.moves:
            self._bulleted = not self._number
        elif not (self._number or (self._bulleted and self.line > self.draft.last_line)):
            self._gap = self._gap or "-"

    def _add_number(self, number: str) -> None:
        draft = self.draft
        if number == "0":  # half of a result
            quote(draft.warnings, self.line, number)
        self._number, self._gap = number, "" if self._gap == "-" else self._gap
        if number in ("1", "1.", "1...") and draft.begun:
            apart = self._gap or self._label_line == self.line or len(draft.moves) > 2
            anew = self.line > draft.last_line and number != "1..." and apart
            self._restart = bool(draft.result or anew)

    def _add_move(self, text: str) -> None:
        if self._restart:
            self.finish()
        draft = self.draft
        if not draft.moves:
            draft.first_number, draft.first_line = self._number, self.line
            draft.labelled = self._label_line == self.line
        elif self._gap:
            draft.add_move(self._gap)
        if self._skipped:
            draft.warnings, self._skipped = draft.warnings + self._skipped, []
        draft.add_move(text)
        draft.last_line, self._gap, self._number = self.line, "", ""

    def _add_tag(self, tag: "Tag | Refusal") -> None:
        if isinstance(tag, Refusal):
            if self.draft.begun:
                self.finish()
            self.draft.fail(tag)
            return
        again = tag.meaning == "Game" and not (tag.loose or tag.translated)
        if self.draft.begun or (
            again and any(old.name == tag.name and not old.loose for old in self.draft.tags)
        ):
            self.finish()
        if len(self.draft.tags) < MOST_TAGS:
            self.draft.tags.append(tag)
        else:
            self.draft.fail(Refusal("many-tags"))

    def _skip(self, kind: int, text: str) -> None:
        draft, words = self.draft, w.split(text)
        if not words or not "".join(words).strip("-=_*#+~:."):
            return
        doubtful = kind == t.DOUBT
        if kind == t.LABEL:
            self._label_line = self.line
        elif kind == t.PROSE and draft.moves and not draft.result:
            self._gap, doubtful = self._gap or excerpt(plain_spaces(text).strip()), True
        elif kind == t.PROSE:  # perhaps a first move, badly mistyped
            numbered = w.first_number(words) in ("1.", "1...")
            doubtful = numbered or (max(map(len, words)) < 3 and words[0][0] in "abcdef")
        own = draft.begun and (kind == t.DOUBT or self.line == draft.last_line)
        quote(draft.warnings if own else self._skipped, self.line, text, doubtful)

    def finish(self, last: bool = False) -> None:
        if last or not self.draft.begun:
            self.draft.warnings, self._skipped = self.draft.warnings + self._skipped, []
        self.done.append(self.draft)
        self.draft, self._gap, self._restart = Draft(), "", False


def drafts(scanner: t.Scanner) -> "Iterator[Draft | int]":
    """Yields each game, and in between a measure of the work done."""
    builder = _Builder()
    held: list[Draft] = []
    for tokens in scanner.tokens():
        builder.line = scanner.line
        for kind, value in tokens:
            builder.add(kind, value)
        yield 8 + len(tokens) + (24 if tokens and tokens[-1][0] > w.WORD else 0)
        while builder.done:
            yield from _settle(held, builder.done.pop(0))
    builder.finish(last=True)
    yield from _settle(held, builder.done[0])
    yield from held


def _settle(held: list[Draft], draft: Draft) -> list[Draft]:
    """Gives tags that follow moves to their game, and returns the drafts that are now sure.

    The last draft is held. So are all since one with no tags, in case each has its tags below.
    """
    before = held[-1] if held else None
    if before and draft.tags and _result_trails(before, draft):
        before.tags.append(draft.tags.pop(0))
    if before and not (draft.begun or draft.fault):
        if len(held) > 1:
            for index, game in enumerate(held):
                game.tags = (held[index + 1] if index + 1 < len(held) else draft).tags
        elif before.has("Game") and draft.has("Game"):
            held[:] = [draft]
            return [before]
        else:
            before.tags += draft.tags
        before.warnings += draft.warnings
        for note in draft.notes.get(0, ()):
            before.add_note(note)
        sure, held[:] = held[:-1], [before]
        return sure
    if before and len(held) == 1 and _is_title(before, draft):
        quote(before.warnings, before.first_line, " ".join(before.moves))
        for ply in sorted(before.notes):
            for note in before.notes[ply]:
                quote(before.warnings, before.first_line, note, always=False)
        quote(before.warnings, before.first_line, before.result or "", always=False)
        draft.warnings, held[:] = before.warnings + draft.warnings, []
    waiting = bool(held and not held[0].tags and draft.tags)
    if waiting and len(held) >= MOST_GAMES_WITH_TAGS_BELOW:
        held[0].warnings.append(Refusal("many-games"))
        waiting = False
    sure = [] if waiting else held[:]
    held[: len(sure)] = []
    if draft.begun or draft.tags or draft.fault:
        held.append(draft)
    return sure


def _result_trails(before: Draft, draft: Draft) -> bool:
    """Whether a draft's first tag is the result of the game before, which it stands nearer to."""
    tag, others = draft.tags[0], draft.tags[1:]
    if tag.meaning != "Result" or any(old.meaning == "Result" for old in before.tags):
        return False
    if before.result not in (None, tag.gist()):
        return False
    above = tag.line - before.last_line
    below = (others[0].line if others else draft.first_line) - tag.line
    return above < below or (above == below and bool(before.tags or not others))


def _is_title(before: Draft, draft: Draft) -> bool:
    """Whether what looked like a game was one short line of prose above this one."""
    if before.tags or before.first_line != before.last_line:
        return False
    if before.fault and (before.faults > 1 or before.fault.code != "stray-bracket"):
        return False
    if not before.moves:
        return bool(before.result)
    wordy = before.labelled or not all(map(w.move_of, before.moves))
    moves = sum(w.move_of(text) is not None for text in before.moves)
    return bool(draft.tags) and wordy and moves <= _LONGEST_TITLE
