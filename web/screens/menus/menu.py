"""The app's menu."""

from web.catalogue import t
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.shell.types import Setup


class Menu(Sheet):
    def __init__(self, navigation: Navigation, setup: "Callable[[], Setup]") -> None:
        self._navigation, self._setup = navigation, setup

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
