"""Saving a text as a file. A browser inside another app ignores that, so it can be copied too."""

from web.catalogue import t
from web.shell.announcer import Announcer
from web.shell.loop import Scope
from web.view.controls import Controls
from web.view.markup import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Outside


class Export:
    def __init__(self, scope: Scope, announcer: Announcer, outside: "Outside") -> None:
        self._scope, self._announcer, self._outside = scope, announcer, outside
        self._pieces: list[str] = []
        self._said = ""

    def save(self, name: str, pieces: list[str]) -> None:
        self._pieces = pieces
        self._outside.download(name, pieces)
        self._say(t("export.saved", name=name))

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            self._say(t("export.copied" if copied else "export.failed"))

        self._outside.copy_pieces(self._pieces, self._scope.guard(done))

    def _say(self, text: str) -> None:
        self._said = text
        self._announcer.say(text)

    def report(self, ui: Controls) -> str:
        return self._said and note(self._said) + ui.button("export.copy", self._copy, "copy")
