"""Reading records, loosely, and in steps so that a page can show progress."""

from yote.errors import Refusal, excerpt
from yote.game import Game
from yote.notation import is_number, parse_move, read_move
from yote.records import tokens as t
from yote.records.decoding import to_utf8
from yote.records.record import (
    DEEPEST_VARIATION,
    LONGEST_GAME,
    UNFINISHED,
    Record,
    declared_outcome,
)
from yote.rules import GAMES, split_house_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_NAMES = ("Game", "HouseRules", "Position", "Result", "Termination", "Date", "Sticks", "Pebbles")
_ALIASES = {name.lower(): name for name in _NAMES}
_ALIASES.update({"variant": "Game", "fen": "Position", "white": "Sticks", "black": "Pebbles"})
_REASONS = ("captured", "two-left", "blocked", "three-each", "repetition", "no-progress")
_STEP = 100  # tokens or moves between two reports of progress


class RecordError(Refusal):
    """A record that cannot be read. `partial` is its game, if that ended before the moves did."""

    partial: "Record | None" = None


class _Draft:
    """One game's text, sorted but not yet played."""

    def __init__(self) -> None:
        self.known: dict[str, str] = {}
        self.tags: list[tuple[str, str]] = []
        self.moves: list[str] = []
        self.notes: dict[int, list[str]] = {}
        self.result: str | None = None
        self.result_ply = 0  # the plies that come before the result
        self.title = ""  # the first word of a text after the result
        self.depth = 0

    def add_tag(self, text: str) -> None:
        name, value = text.split(" ", 1)
        name = _ALIASES.get(name.lower(), name)
        if name in _NAMES:
            if name in self.known:
                if self.known[name] != value:
                    raise RecordError("conflicting-tag", name=name)
                return
            self.known[name] = value
        if name not in _NAMES[:4]:
            self.tags.append((name, value))

    def add_note(self, text: str) -> None:
        self.notes.setdefault(len(self.moves), []).append(text)

    def add(self, kind: int, text: str) -> None:
        if self.title:
            return
        if kind == t.COMMENT:
            self.add_note("{" + text.replace("}", ")") + "}")
        elif kind != t.WORD:
            self.depth += 1 if kind == t.OPEN else -1
            if self.depth < 0:
                raise RecordError("stray-bracket", name=text)
            if self.depth > DEEPEST_VARIATION:
                raise RecordError("deep-variation")
            self.add_note(text)
        elif self.depth:
            self.add_note(text + "." if is_number(text) else text)
        elif t.read_result(text):
            self._add_result(str(t.read_result(text)))
        elif text[0] == "$" and is_number(text[1:]):
            self.add_note(text)
        else:
            self._add_move(t.without_number(text))

    def _add_result(self, result: str) -> None:
        if self.result in (None, UNFINISHED):
            self.result, self.result_ply = result, len(self.moves)
        elif result not in (self.result, UNFINISHED):
            raise RecordError("two-results", name=self.result, result=result)

    def _add_move(self, word: str) -> None:
        move, dollar, mark = word.partition("$")
        if not move.strip("!?.") and not dollar:
            return
        if self.result and self.result_ply == len(self.moves) and not read_move(move.rstrip(".")):
            self.title = word
            return
        if len(self.moves) == LONGEST_GAME:
            raise RecordError("long-game")
        self.moves.append(move.rstrip(".") if is_number(mark) or not dollar else word)
        if is_number(mark):
            self.add_note(dollar + mark)

    def ends_before(self, kind: int, text: str) -> bool:
        """Whether this token belongs to the next game."""
        if kind == t.TAG:
            name = _ALIASES.get(text.split(" ", 1)[0].lower())
            return bool(self.moves or self.result) or (name == "Game" and name in self.known)
        if kind != t.WORD or self.depth or self.title or not self.result:
            return False
        return text.startswith("1") and t.without_number(text) != text and text[1:2] in ".)"


def read_records(data: bytes, game: "str | None" = None) -> list[Record]:
    return [item for item in reading(data, game) if isinstance(item, Record)]


def reading(data: bytes, game: "str | None" = None) -> "Iterator[Record | int]":
    """Yields each record and, in between, the percentage read. `game` stands in for the tag."""
    decoding = to_utf8(data)
    try:
        while True:
            next(decoding)
            yield 0
    except StopIteration as stop:
        data = stop.value
    draft, number, seen, percent = _Draft(), 1, 0, 0
    try:
        for kind, text, offset in t.tokens(data):
            seen += 1
            if seen % _STEP == 0:
                percent = max(percent, offset // (len(data) // 100 + 1))
                yield percent
            if kind == t.PAUSE:
                continue
            if draft.ends_before(kind, text):
                record = yield from _finish(draft, game, percent)
                yield record
                draft, number = _Draft(), number + 1
            if kind == t.TAG:
                draft.add_tag(text)
            else:
                draft.add(kind, text)
        if draft.title:  # no tags follow, so it was no title, and must not vanish unread
            draft.moves.append(draft.title)
        if not (draft.moves or draft.known):
            raise RecordError("no-record")
        record = yield from _finish(draft, game, percent)
        yield record
    except Refusal as refusal:
        if number == 1:
            raise
        error = RecordError("in-game", number=number, cause=refusal)
        error.partial = getattr(refusal, "partial", None)
        raise error from None


def _finish(draft: _Draft, chosen: "str | None", percent: int) -> "Generator[int, None, Record]":
    """Plays the moves under each game's rules that could be meant, and takes those that fit."""
    if draft.depth:
        raise RecordError("open-variation")
    named = t.plain_spaces(draft.known.get("Game", "")).strip().lower()
    for accented in ("é", "É", "e\u0301"):
        named = named.replace(accented, "e")
    rules = split_house_rules(t.plain_spaces(draft.known.get("HouseRules", "")))
    position = t.plain_spaces(draft.known.get("Position", "")).strip() or None
    fits, failures = [], []
    for name in [named or chosen] if named or chosen else sorted(GAMES, reverse=True):
        reached = -1
        try:
            game = Game(str(name), rules, position)
            for reached, text in enumerate(draft.moves):
                _play(draft, game, text)
                if reached % _STEP == _STEP - 1:
                    yield percent
            reached = len(draft.moves)
            fits.append(_conclude(draft, game))
        except Refusal as refusal:
            failures.append((reached - (refusal.code == "foreign-rule"), refusal))
    if len(fits) > 1:
        raise RecordError("which-game")
    if not fits:
        raise max(failures, key=lambda failure: failure[0])[1]
    return fits[0]


def _play(draft: _Draft, game: Game, text: str) -> None:
    concluded = draft.result not in (None, UNFINISHED) and len(game.moves) == draft.result_ply
    try:
        move = parse_move(text)
        if concluded:
            raise Refusal("game-over")
        game.play(move)
    except Refusal as refusal:
        number = game.position.number
        error = RecordError("bad-move", number=number, move=excerpt(text), cause=refusal)
        if refusal.code == "game-over":
            notes = {ply: note for ply, note in draft.notes.items() if ply <= len(game.moves)}
            declared = None if game.outcome else declared_outcome(str(draft.result))
            error.partial = Record(game, _own_tags(draft), notes, declared)
        raise error from None


def _own_tags(draft: _Draft) -> list[tuple[str, str]]:
    """The tags, less a Termination that the game gives anyway."""
    given = _REASONS + ("resignation", "agreement")
    return [tag for tag in draft.tags if tag[0] != "Termination" or tag[1].lower() not in given]


def _conclude(draft: _Draft, game: Game) -> Record:
    stated = "".join(t.plain_spaces(draft.known.get("Result", "")).split()).strip("?") or UNFINISHED
    tagged = t.read_result(stated)
    if tagged is None:
        raise RecordError("bad-result", name=excerpt(stated))
    results = [result for result in (tagged, draft.result) if result and result != UNFINISHED]
    for result in results:
        if game.outcome and result != game.outcome.result:
            raise RecordError("wrong-result", name=result, result=game.outcome.result)
        if result != results[0]:
            raise RecordError("two-results", name=results[0], result=result)
    declared = None if game.outcome or not results else declared_outcome(results[0])
    return Record(game, _own_tags(draft), draft.notes, declared)
