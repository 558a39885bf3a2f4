"""Saving a text as a file. Browsers inside other apps ignore that, so it offers copying too."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.services import Services
from web.view.controls import Controls
from web.view.markup import note


class Export:
    def __init__(self, services: Services, scope: Scope) -> None:
        self._scope, self._announcer = scope, services.announcer
        self._outside = services.browser.outside()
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
