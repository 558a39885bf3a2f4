"""Merging games from a backup, so that no move or name is lost and nothing is doubled."""

from web.catalogue import Problem
from web.schema.kinds import StoredGame, StoredSettings
from web.schema.migrations import first_release_branch
from web.storage.games import BRANCH, Games, trunk_of
from web.storage.stored_match import history_of, match_of, notes_of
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
            partner = _partner(history, ours)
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
        named = max(ours, theirs, key=lambda value: (value.renamed, value.names))
        owned = theirs if theirs.moved > ours.moved else ours
        value = (theirs if further else ours).copy()
        value.names, value.renamed = named.names, named.renamed
        value.profile, value.moved = owned.profile, owned.moved
        value.notes = _united_notes(value, ours if further else theirs)
        value.deleted = ours.deleted  # deleting is local
        value.unaided = ours.unaided and theirs.unaided
        if value.to_json() == ours.to_json():
            return
        if self._games.put_if_room(identifier, value):
            self._report.updated += 1
        else:
            self._report.left_out += 1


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
