"""Saving a text as a file. A browser inside another app ignores that, so it can be copied too."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.voice import Voice
from web.view.controls import Controls
from web.view.markup import note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Outside


class Export:
    def __init__(self, scope: Scope, voice: Voice, outside: "Outside") -> None:
        self._scope, self._voice, self._outside = scope, voice, outside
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
        self._voice.say(text)

    def report(self, ui: Controls) -> str:
        return self._said and note(self._said) + ui.button("export.copy", self._copy, "copy")
