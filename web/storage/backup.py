"""Writing a backup, and merging one into this device."""

from web.catalogue import Problem
from web.schema.kinds import FIRST_PROFILE, EarlierClass, StoredGame, StoredProfile, StoredSettings
from web.storage import backup_file, formats
from web.storage.brought_file import BroughtFile
from web.storage.earlier_class import add_earlier_class
from web.storage.games import BRANCH, Games, trunk_of
from web.storage.merging import GameMerger, ImportReport
from web.storage.owners import Owners
from web.storage.profiles import Profiles
from web.storage.repository import Repository
from web.storage.school import School
from web.storage.settings import Settings
from web.storage.stored_match import decode_game, is_played

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from web.storage.types import ClockAndIds

    _Span = tuple[str, int, int]  # an id, and where its value lies in the file

_SLICE = 25  # values between two reports of progress
_SURVEY = 10  # the percentage of the work that is looking through the file


class _Survey:
    """What must be known of a whole file before its games are merged one by one."""

    def __init__(self) -> None:
        self.settings: StoredSettings | None = None
        self.profiles: dict[str, StoredProfile] = {}
        self.records: list[_Span] = []  # those of classes, each with its key
        self.branches: dict[str, list[_Span]] = {}  # by the id of their trunk


class Backups:
    def __init__(
        self,
        settings: Settings,
        profiles: Profiles,
        games: Games,
        school: School,
        clock_and_ids: "ClockAndIds",
    ) -> None:
        self._settings, self._profiles, self._games = settings, profiles, games
        self._school, self._clock_and_ids = school, clock_and_ids
        self._shared = {it.kind: it for it in [profiles.ties] + school.repositories}

    def file_name(self) -> str:
        return f"yote-wali-{self._clock_and_ids.now()[:10]}.txt"

    def write(self) -> "Generator[int, None, list[str]]":
        """Yields the percentage done, and returns the text in pieces.

        Values that cannot be read here are written all the same.
        """
        if self._profiles.get(FIRST_PROFILE):
            self._profiles.identity(FIRST_PROFILE)
        pieces, count = [], 0
        for repository in [self._games, self._profiles, self._settings] + list(
            self._shared.values()
        ):
            ids = repository.ids() + ([""] if repository.kind == "class" else [])
            for start in range(0, len(ids), _SLICE):
                lines = [self._line(repository, it) for it in ids[start : start + _SLICE]]
                count += len(lines) - lines.count("")
                pieces.append("".join(lines))
                yield 100 * start // len(ids) if repository is self._games else 100
        return [backup_file.header(count)] + pieces + [backup_file.END + "\n"]

    def _line(self, repository: Repository, identifier: str) -> str:
        text = repository.text(identifier)
        if text is None:
            return ""
        if repository is self._games and '"moves":""' in text:
            value = self._games.readable(identifier)
            if value and not is_played(value):
                return ""
        return backup_file.line(repository.key(identifier), text)

    def merge(self, source: BroughtFile) -> "Generator[int, None, ImportReport]":
        """Yields the percentage done. A file that is not whole changes nothing.

        The settings come last, through `finish`, since they may change who is playing.
        """
        if source.size > formats.LARGEST_BACKUP:
            raise Problem("backup-size")
        report = ImportReport()
        survey = yield from self._survey(source, report)
        owners = Owners(self._profiles, self._games, self._clock_and_ids, survey.profiles)
        if owners.is_unclear:
            yield from self._look_for_shared_games(source, owners)
        owners.merge_profiles(report)
        merger = GameMerger(self._games, report)

        def merge(spans: "list[_Span]") -> None:
            values = [(it[0], self._game_at(source, it, report)) for it in spans]
            played = [(identifier, v) for identifier, v in values if v and is_played(v)]
            for _, value in played:
                value.profile = owners.local_id(value.profile, report)
            merger.merge(trunk_of(spans[0][0]), played)

        for index, (key, start, end) in enumerate(backup_file.lines(source)):
            identifier = _id_in(key, b"game:")
            if identifier and BRANCH not in identifier:
                merge([(identifier, start, end)] + survey.branches.pop(identifier, []))
            if index % _SLICE == 0:
                yield _SURVEY + (100 - _SURVEY) * (end >> 8) // ((source.size >> 8) + 1)
        for spans in survey.branches.values():
            merge(spans)
            yield 100
        yield from self._merge_classes(source, survey, owners, report)
        report.settings, report.is_restored = survey.settings, owners.is_restoring
        if report.settings and report.is_restored:
            report.settings.profile = owners.local_id(report.settings.profile, report)
        return report

    def _merge_classes(
        self, source: BroughtFile, survey: _Survey, owners: Owners, report: ImportReport
    ) -> "Generator[int, None, None]":
        earlier = EarlierClass() if survey.settings and survey.settings.has_earlier_class else None
        for key, start, end in survey.records:
            kind, _, identifier = key.partition(":")
            try:
                record = formats.decode(kind, backup_file.text_at(source, start, end))
            except Problem:
                report.unreadable += 1
                continue
            if key == "class":
                earlier = record.earlier
            elif self._shared[kind].add(identifier, record):
                report.has_progress = True
            yield 100
        if earlier:
            ids = {
                it: owners.local_id(it, report)
                for it in survey.profiles
                if survey.profiles[it].name
            }
            add_earlier_class(self._school, self._profiles, self._games, earlier, ids)

    def finish(self, report: ImportReport) -> None:
        """Takes the settings if this device has none.

        The active player changes only if nobody had played here.
        """
        self._profiles.settle()
        theirs = report.settings
        if not theirs:
            return
        player = theirs.profile if report.is_restored else self._profiles.active_id
        if not self._settings.ids():
            theirs.profile, theirs.has_earlier_class = player, False
            self._settings.put(theirs)
        elif player != self._profiles.active_id:
            self._profiles.use(player)

    def _survey(self, source: BroughtFile, report: ImportReport) -> "Generator[int, None, _Survey]":
        stated, survey, count, key = backup_file.stated_count(source), _Survey(), -2, b""
        for key, start, end in backup_file.lines(source):
            count += 1
            game, profile = _id_in(key, b"game:"), _id_in(key, b"profile:")
            try:
                if BRANCH in game:
                    survey.branches.setdefault(trunk_of(game), []).append((game, start, end))
                elif profile or key == b"settings":
                    text = backup_file.text_at(source, start, end)
                    if profile:
                        survey.profiles[profile] = formats.decode("profile", text)
                    else:
                        survey.settings = formats.decode("settings", text)
                elif any(
                    key == it.encode() or _id_in(key, it.encode() + b":") for it in self._shared
                ):
                    survey.records.append((key.decode(), start, end))
                elif not game:
                    report.unreadable += 1
            except Problem:
                report.unreadable += 1
            if count % (4 * _SLICE) == 0:
                yield _SURVEY * (end >> 8) // ((source.size >> 8) + 1)
        if stated != count or key != backup_file.END.encode():
            raise Problem("backup-damaged")
        report.unreadable -= 2  # the header and the end
        return survey

    def _look_for_shared_games(
        self, source: BroughtFile, owners: Owners
    ) -> "Generator[int, None, None]":
        for index, (key, start, end) in enumerate(backup_file.lines(source)):
            here = self._games.readable(_id_in(key, b"game:"))
            theirs = here and self._game_at(source, ("", start, end), ImportReport())
            if here and theirs and theirs.profile == FIRST_PROFILE:
                owners.shares_a_game_with = here.profile
                return
            if index % (4 * _SLICE) == 0:
                yield _SURVEY

    def _game_at(
        self, source: BroughtFile, span: "_Span", report: ImportReport
    ) -> "StoredGame | None":
        try:
            return decode_game(backup_file.text_at(source, span[1], span[2]))
        except Problem:
            report.unreadable += 1
            return None


def _id_in(key: bytes, start: bytes) -> str:
    """The id in a key that starts so, or ""."""
    identifier = key[len(start) :].decode() if key.startswith(start) and max(key) < 128 else ""
    return identifier if formats.is_id(identifier) else ""
