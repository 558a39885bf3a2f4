"""Opening what a player brings: a link, a record or a backup, by file, drop or paste."""

from web.catalogue import Problem, t
from web.links.fields import LONGEST_LINK
from web.screens.library.conversion import match_from
from web.screens.library.job import Job
from web.shell.doorway import Doorway
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.notices import Notices
from web.shell.views import Sheet
from web.shell.voice import Voice
from web.storage.backup import Backups, is_backup
from web.storage.games import Games
from web.storage.seat import Seat
from web.storage.stored_match import encode_match
from web.view.controls import Controls
from web.view.markup import esc, h, icon, row
from yote.errors import Refusal
from yote.records.reading import reading
from yote.records.record import LARGEST_FILE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable

    from web.storage.types import Source, Stamps

_LONGEST_SHOWN = 20_000  # bytes


class Import(Sheet):
    def __init__(
        self,
        scope: Scope,
        voice: Voice,
        navigation: Navigation,
        notices: Notices,
        doorway: Doorway,
        games: Games,
        seat: Seat,
        backups: Backups,
        stamps: "Stamps",
    ) -> None:
        self._scope, self._navigation, self._notices = scope, navigation, notices
        self._doorway, self._games, self._seat = doorway, games, seat
        self._backups, self._stamps, self._job = backups, stamps, Job(scope, voice)
        self._text, self._data = "", b""

    def open(self) -> None:
        self._scope.on_end(self._doorway.watch(self._receive))
        self._receive("")

    def _receive(self, _: str) -> None:
        source = self._doorway.take()
        try:
            if source:
                self._take(source)
        except Refusal as refusal:
            self._job.refuse(refusal)

    def _take(self, source: "Source") -> None:
        self._text = ""
        if is_backup(source):
            self._job.run(self._backups.merge(source), self._merged)
            return
        if source.size > LARGEST_FILE:
            raise Refusal("file-size")
        self._data = source.read(0, source.size)
        text = _text_of(self._data)
        self._text = text if source.size <= _LONGEST_SHOWN else ""
        links = [word for word in text.split() if "#" in word and "=" in word.replace("%3D", "=")]
        if not links or "[Game" in text:
            self._read_as(None)
        elif not self._doorway.follow_link(links[0]):
            raise Problem("link-damaged")

    def _read_as(self, game: "str | None") -> None:
        self._job.run(self._keep(reading(self._data, game)), self._kept)

    def _keep(
        self, items: "Iterable[Record | int]"
    ) -> "Generator[int, None, tuple[int, list[str]]]":
        """Stores nothing until the whole text has been read."""
        games, now = self._games, self._stamps.now()
        found, added = [], 0
        for item in items:
            if isinstance(item, Record):
                match = match_from(item, self._seat.profile, now)
                found.append((match.id, encode_match(match)))
            else:
                yield item
        for index, (identifier, text) in enumerate(found):
            if games.text(identifier) is None:
                games.put_text(identifier, text)
                added += 1
            if index % 100 == 99:
                yield 100
        return added, [identifier for identifier, _ in found]

    def _kept(self, outcome: tuple[int, list[str]]) -> None:
        added, identifiers = outcome
        if len(identifiers) == 1:
            self._seat.take(self._games.need(identifiers[0]))
            self._navigation.home()
        else:
            self._merged((added, 0))

    def _merged(self, outcome: tuple[int, int]) -> None:
        added, skipped = outcome
        self._navigation.replace(("games",))
        if not self._games.has_unsaved:
            more = t("import.skipped", n=skipped) if skipped else ""
            self._notices.show("import.added", n=added, more=more)

    def title(self) -> str:
        return t("import")

    def body(self, ui: Controls) -> str:
        """The form and the file chooser come back through the doorway, as a paste does."""
        box = f'<textarea id="pasted" rows="4" spellcheck="false">\n{esc(self._text)}</textarea>'
        label = f'<label class="field"><span>{h("import.paste")}</span>{box}</label>'
        chooser = f'<input type="file" id="chosen-file">{icon("open")}{h("import.file")}'
        return (
            self._job.report()
            + self._ways_on(ui)
            + f'<form id="bring">{label}<button>{h("import.open")}</button></form>'
            + f'<label class="button">{chooser}</label>'
        )

    def _ways_on(self, ui: Controls) -> str:
        def game(name: str) -> str:
            return ui.button(name, lambda: self._read_as(name), "", "primary")

        refusal = self._job.state
        if not isinstance(refusal, Refusal):
            return ""
        partial = getattr(refusal, "partial", None)
        if partial:
            keep = self._keep([partial])
            return ui.button(
                "import.partial", lambda: self._job.run(keep, self._kept), "", "primary"
            )
        if getattr(refusal.details.get("cause", refusal), "code", "") == "which-game":
            return row(game("yote"), game("wali"))
        return ""


def _text_of(data: bytes) -> str:
    """Short UTF-8 as a text, which may hold a link. Anything else is for the record reader."""
    try:
        return data.decode() if len(data) <= LONGEST_LINK else ""
    except UnicodeError:
        return ""
