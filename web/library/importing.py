"""Opening what a player brings: a link, a record or a backup, by file, drop or paste."""

from web.library.backup import LARGEST_BACKUP, is_backup, merge_backup
from web.library.conversion import match_from
from web.library.working import Working
from web.saving import formats, links
from web.texts import Problem, t
from web.view.markup import button, control, esc, form, h, icon, row
from yote.errors import Refusal
from yote.records.reading import reading
from yote.records.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from web.app import App
    from web.dom.outside import Source

_LONGEST_SHOWN = 20_000  # characters


class Import(Working):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._text = ""
        self._data = b""

    def do_read(self, _: str) -> None:
        self.take_text(self.app.browser.value("pasted"))

    def take_text(self, text: str) -> None:
        self._text = text if len(text) <= _LONGEST_SHOWN else ""
        source = self.app.browser.outside.text_source(text)
        words = text.split() if source.size <= links.LONGEST_LINK and not is_backup(source) else []
        link = next((word for word in words if "#" in word and "=" in word.replace("%3D", "=")), "")
        if not link or "[Game" in text:
            self._take(source)
            return
        try:
            if not self.app.follow_link(link):
                raise Problem("link-damaged")
        except Refusal as refusal:
            self.refuse(refusal)

    def take_file(self, file: "Any") -> None:
        app = self.app
        if file.size > LARGEST_BACKUP:
            self.refuse(Refusal("file-size"))
            return
        app.browser.outside.read_file(
            file,
            lambda source: app.handle(lambda: self._take(source)),
            lambda: app.handle(lambda: self.refuse(Problem("unreadable-file"))),
        )

    def _take(self, source: "Source") -> None:
        if is_backup(source):
            self.work(merge_backup(self.app.saves.store, source), self._merged)
        else:
            self._data = source.read(0, source.size)
            self.do_as("")

    def do_as(self, game: str) -> None:
        self.work(self._keep(reading(self._data, game or None)), self._kept)

    def do_partial(self, _: str) -> None:
        self.work(self._keep(iter([getattr(self.refusal, "partial", None)])), self._kept)

    def _keep(self, items: "Any") -> "Generator[int, None, tuple[int, list[str]]]":
        """Stores nothing until the whole text has been read."""
        saves, now = self.app.saves, self.app.browser.now()
        found, added = [], 0
        for item in items:
            if isinstance(item, Record):
                match = match_from(item, saves.settings["profile"], now)
                found.append((match.id, formats.encode(match.to_stored())))
            else:
                yield item
        for index, (identifier, text) in enumerate(found):
            if saves.store.text("game:" + identifier) is None:
                saves.store.write_text("game:" + identifier, text)
                added += 1
            if index % 100 == 99:
                yield 100
        return added, [identifier for identifier, _ in found]

    def _kept(self, outcome: tuple[int, list[str]]) -> None:
        added, identifiers = outcome
        if len(identifiers) == 1:
            self.app.navigation.go("play/" + identifiers[0], replace=True)
        else:
            self._merged((added, 0))

    def _merged(self, outcome: tuple[int, int]) -> None:
        added, skipped = outcome
        app = self.app
        app.saves.refresh()
        app.navigation.screen.on_storage("game:" + app.navigation.screen_route.partition("/")[2])
        app.navigation.go("games", replace=True)
        if not app.saves.store.has_unsaved:
            app.notify(
                t("import.added", n=added)
                + (" " + t("import.skipped", n=skipped) if skipped else "")
            )

    def title(self) -> str:
        return t("import")

    def body(self) -> str:
        box = f'<textarea id="pasted" rows="4" spellcheck="false">\n{esc(self._text)}</textarea>'
        chooser = f'<input type="file" id="chosen-file">{icon("open")}{h("import.file")}'
        return (
            self.report()
            + self._ways_on()
            + form(
                "read",
                f'<label class="field"><span>{h("import.paste")}</span>{box}</label>',
                "import.open",
            )
            + f'<label class="button">{chooser}</label>'
        )

    def _ways_on(self) -> str:
        refusal = self.refusal
        if getattr(refusal, "partial", None):
            return button("import.partial", "partial", "", "primary")
        if refusal and getattr(refusal.details.get("cause", refusal), "code", "") == "which-game":
            return row(*[control(h(name), "as " + name, "primary") for name in ("yote", "wali")])
        return ""
