"""Merging games from a backup, so that no move or name is lost and nothing is doubled."""

from web.catalogue import Problem
from web.match import talk
from web.match.opponents import DISTANT
from web.schema.kinds import StoredGame, StoredSettings
from web.schema.migrations import first_release_branch
from web.storage.games import BRANCH, Games, trunk_of
from web.storage.stored_match import history_of, match_of, notes_of, value_of
from yote.records.record import UNFINISHED
from yote.records.tree import GameTree

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Version = tuple[str, StoredGame]  # a game or a branch of it, with its id


class ImportReport:
    """What an import did."""

    def __init__(self) -> None:
        self.added: dict[str, int] = {}  # games, by profile
        self.updated = 0
        self.unreadable = 0
        self.left_out = 0  # games, for want of room
        self.people: list[str] = []  # the profiles that are new here
        self.has_progress = self.lacks_people = False  # whether any profile was, or was not, saved
        self.settings: StoredSettings | None = None
        self.is_restored = False  # whether nobody had played on this device

    def count(self, profile: str, written: bool) -> None:
        if written:
            self.added[profile] = self.added.get(profile, 0) + 1
        else:
            self.left_out += 1


class GameMerger:
    """Pairs each incoming version of a game with one of ours, longest first.

    Its partner has the same moves, or else those and more, or else the first of them. A version
    with no partner differs from all of ours, and is stored as a branch.
    """

    def __init__(self, games: Games, report: ImportReport) -> None:
        self._games, self._report = games, report
        self._branches: dict[str, list[str]] = {}
        for identifier in games.ids():
            if BRANCH in identifier:
                self._branches.setdefault(trunk_of(identifier), []).append(identifier)

    def merge(self, trunk: str, incoming: "list[_Version]") -> None:
        ours, seen = self._versions([trunk] + self._branches.get(trunk, [])), []
        if len(incoming) > 1:
            incoming.sort(key=lambda version: (-len(history_of(version[1])), version[0]))
        for identifier, value in incoming:
            history = history_of(value) if ours or len(incoming) > 1 else []
            if history in seen:
                continue
            seen.append(history)
            partner = _partner(history, ours) or _by_sent_moves(value, ours)
            if partner:
                ours.remove(partner)
            elif history:
                partner = _partner(
                    history, self._versions([first_release_branch(identifier, history)])
                )
            if partner:
                self._combine(partner, value)
            else:
                self._add(identifier, value)

    def _versions(self, ids: list[str]) -> "list[_Version]":
        found = [(identifier, self._games.readable(identifier)) for identifier in ids]
        return [(identifier, value) for identifier, value in found if value]

    def _add(self, identifier: str, value: StoredGame) -> None:
        games = self._games
        if games.text(identifier) is not None:
            identifier = games.new_branch(identifier)
        self._report.count(value.profile, games.put_if_room(identifier, value))

    def _combine(self, partner: "_Version", theirs: StoredGame) -> None:
        """Keeps the longer version's moves, the later names and owner, and the notes of both."""
        identifier, ours = partner
        further = (len(history_of(theirs)), theirs.updated) > (
            len(history_of(ours)),
            ours.updated,
        )
        if ours.opponent == DISTANT.code and ours.sent != theirs.sent:
            further = theirs.sent > ours.sent
        named = max(ours, theirs, key=lambda value: (value.renamed, value.names))
        owned = theirs if theirs.moved > ours.moved else ours
        value = (theirs if further else ours).copy()
        value.names, value.renamed = named.names, named.renamed
        value.profile, value.moved = owned.profile, owned.moved
        value.notes = _united_notes(value, ours if further else theirs)
        value.deleted = ours.deleted  # deleting is local
        value.unaided = ours.unaided and theirs.unaided
        if ours.opponent == DISTANT.code and ours.to_json() != theirs.to_json():
            _unite_talk(value, ours if further else theirs)
        if value.to_json() == ours.to_json():
            return
        if self._games.put_if_room(identifier, value):
            self._report.updated += 1
        else:
            self._report.left_out += 1


def _by_sent_moves(theirs: StoredGame, versions: "list[_Version]") -> "_Version | None":
    """In a game by link, a line that was sent takes the place of one that never left."""
    for version in versions if theirs.opponent == DISTANT.code else ():
        less, more = sorted([theirs, version[1]], key=lambda it: it.sent)
        is_same_line = less.moves.split()[: less.sent] == more.moves.split()[: less.sent]
        if is_same_line and (less.sent < more.sent or less.moves == more.moves):
            return version
    return None


def _unite_talk(value: StoredGame, other: StoredGame) -> None:
    """Adds what the other copy of a game by link has said, sent and heard."""
    known = talk.united(*[talk.talk_of(it, it.result != UNFINISHED) for it in (value, other)])
    match = match_of(value)
    match.told, match.seen = (
        talk.united(value.told, other.told),
        talk.united(value.seen, other.seen),
    )
    match.seen_plies = max(value.seen_plies, other.seen_plies)
    match.kept, match.linked = value.kept or other.kept, value.linked or other.linked
    talk.settle(match, known)
    value.take_fields(value_of(match), StoredGame)


def _united_notes(value: StoredGame, other: StoredGame) -> list[tuple[int, list[str]]]:
    """The variations and comments of both. `value` must start with the other's moves."""
    if not other.notes or other.notes == value.notes:
        return value.notes
    try:
        tree = GameTree(match_of(value).game, dict(value.notes))
    except Problem:
        return value.notes
    before, shared = tree.notes(), len(other.moves.split())
    tree.add_notes({ply: notes for ply, notes in other.notes if ply <= shared})
    return value.notes if tree.notes() == before else notes_of(tree, value.notes)


def _partner(history: list[str], versions: "list[_Version]") -> "_Version | None":
    best, nearest = None, (True, 0)
    for version in versions:
        ours = history_of(version[1])
        distance = (len(ours) < len(history), abs(len(ours) - len(history)))
        if ours[: len(history)] == history[: len(ours)] and (not best or distance < nearest):
            best, nearest = version, distance
    return best
