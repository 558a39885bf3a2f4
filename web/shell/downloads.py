"""The parts of the page that are fetched when first wanted: packs, data and languages."""

import json

from web import catalogue
from web.shell.loop import Loop
from web.shell.notices import Notices
from web.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action, Network

OFFLINE = "notice.offline"


class Downloads:
    def __init__(self, network: "Network", loop: Loop, notices: Notices) -> None:
        self._network, self._loop, self._notices = network, loop, notices
        self._installed: set[str] = set()

    def load(self, names: list[str], done: "Action", failed: "Action") -> None:
        """Installs those that are not here yet. If all are, `done` is called at once."""
        missing = [name for name in names if name not in self._installed]
        if not missing:
            done()
            return

        def arrived(data: object) -> None:
            self._notices.withdraw(OFFLINE)
            if missing[0] not in self._installed:
                self._network.install(missing[0], data)
                self._installed.add(missing[0])
            self.load(names, done, failed)

        def unreachable() -> None:
            self._notices.show(OFFLINE)
            failed()

        run = self._loop.run
        self._network.fetch(
            missing[0], lambda data: run(lambda: arrived(data)), lambda: run(unreachable)
        )


class Language:
    """The language in use. It follows the setting, once its catalogue has come."""

    def __init__(
        self,
        code: str,
        names: list[tuple[str, str]],
        settings: Settings,
        network: "Network",
        loop: Loop,
        notices: Notices,
    ) -> None:
        self.code, self.names = code, names
        self._settings, self._network, self._loop, self._notices = settings, network, loop, notices
        self._wanted = settings.now["language"]
        settings.watch(self._follow)

    def choose(self, code: str) -> None:
        if code in dict(self.names):
            self._wanted = ""
            self._settings.set_language(code)

    def _follow(self, _: str) -> None:
        code = self._settings.now["language"]
        is_new, self._wanted = code != self._wanted, code
        if not is_new or code == self.code or code not in dict(self.names):
            return

        def arrived(text: str) -> None:
            if code == self._wanted:
                catalogue.use(json.loads(text))
                self.code = code
                self._notices.withdraw(OFFLINE)

        run = self._loop.run
        self._network.fetch_text(
            code + ".json",
            lambda text: run(lambda: arrived(text)),
            lambda: run(lambda: self._notices.show(OFFLINE)),
        )
