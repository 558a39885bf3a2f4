"""The app's menu."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import menu, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.shell.types import Network, Setup


class Menu(Sheet):
    def __init__(
        self, scope: Scope, navigation: Navigation, network: "Network", setup: "Callable[[], Setup]"
    ) -> None:
        self._scope, self._navigation, self._network = scope, navigation, network
        self._setup = setup
        self._share: int | None = None  # of the site, kept for offline use

    def open(self) -> None:
        self._network.offline_share(self._scope.guard(self._counted))

    def _counted(self, share: int) -> None:
        if 0 <= share < 100:
            if self._share is None:
                self._network.look_for_update()
            self._scope.later(1000, self.open)
        self._share = share

    def foot(self, ui: Controls) -> str:
        share = self._share
        if share is None:
            return note("\u00a0")  # keeps the line's place, so that no button moves
        state = "never" if share < 0 else "ready" if share == 100 else "partly"
        return note(t("offline." + state, n=share))

    def title(self) -> str:
        return t("app.name")

    def body(self, ui: Controls) -> str:
        opener, (game, rules, position) = self._navigation.opener, self._setup()
        return menu(
            ui.button("new-game", opener(("new",)), "plus"),
            ui.button("my-games", opener(("games",)), "games"),
            ui.button("lessons-puzzles", opener(("learn", game)), "learn"),
            ui.button("editor", opener(("editor", game, rules, position)), "edit"),
            ui.button("import", opener(("import",)), "open"),
        ) + menu(
            ui.button("share-app", opener(("share", "app")), "download"),
            ui.button("print", opener(("print",)), "print"),
            ui.button("settings", opener(("settings",)), "settings"),
        )
