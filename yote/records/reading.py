"""Reads records from text, loosely, and in steps so that a page can pause between them.

The text becomes lines (`lines`), the lines tokens (`tokens`), and the tokens unplayed games
(`grouping`). Here each game's moves are played.
"""

from yote.errors import Refusal, excerpt
from yote.game import Game
from yote.notation import parse_move, plain_spaces
from yote.records import words as w
from yote.records.drafts import Draft, drafts, quote
from yote.records.record import UNFINISHED, Record, declared_outcome
from yote.records.tags import sort_tags
from yote.records.tokens import Scanner
from yote.records.tree import GameTree
from yote.rules import GAME_NAMES, split_house_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator, Sequence

_REASONS = ("captured", "two-left", "blocked", "three-each", "repetition", "no-progress")
_REASONS_GIVEN = _REASONS + ("resignation", "agreement")
_TIME = ("time", "timeout", "temps", "tempo")
_WORK = 800  # between two reports of progress, in the measure of `drafts`
_PLIES = 100


class RecordError(Refusal):
    """A game that cannot be read. `partial` is the game, if that ended before the moves did.

    `warnings` are as in a record, and may hold the real cause.
    """

    partial: "Record | None" = None
    warnings: "Sequence[Refusal]" = ()


def read_records(text: str, game: "str | None" = None) -> list[Record]:
    """Returns every game, or raises the error of the first bad one."""
    records = []
    for found in reading([text], game):
        if isinstance(found, RecordError):
            raise found
        if isinstance(found, Record):
            records.append(found)
    return records


def reading(
    chunks: "Iterable[str]", game: "str | None" = None
) -> "Iterator[Record | RecordError | None]":
    """Yields each good game, each bad game's error, and in between None, as a chance to pause.

    The chunks may be cut anywhere. `game` is used where there is no Game tag. A Refusal is raised
    only if the text is not plain text, or holds no game.
    """
    number, work = 0, 0
    first: RecordError | None = None  # it is numbered only if a second game follows
    for draft in drafts(Scanner(chunks)):
        if isinstance(draft, int):
            work += draft
            if work >= _WORK:
                work = 0
                yield None
            continue
        number += 1
        if first:
            yield _numbered(first, 1)
            first = None
        found = yield from _finish(draft, game)
        if isinstance(found, Record):
            yield found
        else:
            found.warnings = draft.warnings
            if number > 1:
                yield _numbered(found, number)
            else:
                first = found
        yield None
    if first:
        yield first
    if not number:
        raise Refusal("no-record")


def _numbered(error: RecordError, number: int) -> RecordError:
    numbered = RecordError("in-game", number=number, cause=error)
    numbered.partial, numbered.warnings = error.partial, error.warnings
    return numbered


def _as_error(refusal: Refusal) -> RecordError:
    if isinstance(refusal, RecordError):
        return refusal
    return RecordError(refusal.code, **refusal.details)


def _finish(draft: Draft, chosen: "str | None") -> "Generator[None, None, Record | RecordError]":
    """Plays the moves under each game's rules that could be meant, and takes those that fit."""
    if draft.fault:
        return _as_error(draft.fault)
    try:
        replay = _Replay(draft)
    except Refusal as refusal:
        return _as_error(refusal)
    named = w.folded(replay.known.get("Game", "")) or chosen
    fits, failures = [], []
    for name in [named] if named else GAME_NAMES:
        reached = -1
        try:
            game = replay.start(name)
            for reached, text in enumerate(draft.moves):
                replay.play(game, text)
                if reached % _PLIES == _PLIES - 1:
                    yield None
            reached = len(draft.moves)
            fits.append(replay.conclude(game))
        except Refusal as refusal:
            failures.append((reached - (refusal.code == "foreign-rule"), refusal))
    if len(fits) > 1:
        return RecordError("which-game")
    return fits[0] if fits else _as_error(max(failures, key=lambda failure: failure[0])[1])


class _Replay:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.known, self._tags, overruled = sort_tags(draft.tags)
        for tag in overruled:
            quote(draft.warnings, tag.line, tag.name + " " + tag.value)
        self._last_ply = -1 if draft.result in (None, UNFINISHED) else draft.result_ply

    def start(self, name: str) -> Game:
        rules = split_house_rules(self.known.get("HouseRules", ""))
        position = w.folded(self.known.get("Position", ""))
        return Game(name, rules, None if position in ("", "startpos") else position)

    def play(self, game: Game, text: str) -> None:
        try:
            move = w.move_of(text) or parse_move(text)
            if len(game.moves) == self._last_ply:
                raise Refusal("game-over")
            game.play(move)
        except Refusal as refusal:
            number = game.position.number
            error = RecordError("bad-move", number=number, move=excerpt(text), cause=refusal)
            if refusal.code == "game-over":
                error.partial = self._record(game, str(self._draft.result))
            raise error from None

    def conclude(self, game: Game) -> Record:
        stated = plain_spaces(self.known.get("Result", "")).strip("? \t") or UNFINISHED
        tagged = w.result_in(stated)
        if tagged is None:
            raise RecordError("bad-result", name=excerpt(stated))
        both = (tagged, self._draft.result)
        results = [result for result in both if result and result != UNFINISHED]
        for result in results:
            if game.outcome and result != game.outcome.result:
                raise RecordError("wrong-result", name=result, result=game.outcome.result)
            if result != results[0]:
                raise RecordError("two-results", name=results[0], result=result)
        return self._record(game, results[0] if results else UNFINISHED)

    def _record(self, game: Game, result: str) -> Record:
        draft, termination = self._draft, w.folded(self.known.get("Termination", ""))
        timed = any(word in _TIME for word in termination.split())
        declared = None if game.outcome else declared_outcome(result, "time" if timed else "")
        given = termination in _REASONS_GIVEN
        tags = [tag for tag in self._tags if tag[0] != "Termination" or not given]
        notes = {ply: note for ply, note in draft.notes.items() if ply <= len(game.moves)}
        record = Record(game, tags, notes, declared)
        record.warnings = draft.warnings[:]
        if any("(" in note for note in notes.values()):
            record.warnings += GameTree(game, notes).warnings
        number = draft.first_number.rstrip(".").lstrip("0")
        if number not in ("", "1", str(game.positions[0].number)):
            record.warnings.append(Refusal("first-number", number=excerpt(number)))
        return record
