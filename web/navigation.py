"""Which screen and sheet are open, kept in step with the browser's history."""

from web.routes import SCREENS, SHEETS
from web.texts import explain
from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.app import App
    from web.screen import Screen, Sheet


class Navigation:
    """A history entry holds "screen route|sheet route|sheets opened since the screen"."""

    screen: "Screen"

    def __init__(self, app: "App") -> None:
        self._app = app
        self.sheet: Sheet | None = None
        self.screen_route = ""
        self.sheet_route = ""
        self._depth = 0
        self._serial = 0
        self._after_back: list[Callable[[], None]] | None = None

    def go(
        self, route: str, replace: bool = False, then: "Callable[[], None] | None" = None
    ) -> None:
        """Opens a screen, or a sheet over the present one."""
        if self._after_back is not None:
            self._after_back.append(lambda: self.go(route, replace, then))
        elif route.split("/")[0] in SHEETS:
            depth = self._depth + (not replace or not self._depth)
            self._open(self.screen_route, route, depth, depth == self._depth, then)
        else:
            self._open(route, "", 0, replace, then, afresh=True)

    def close_sheet(self) -> None:
        """Shuts every open sheet, and leaves no entry for Back to stumble on."""
        if self.sheet and self._after_back is None:
            depth, self._after_back = self._depth, []
            self._show(self.screen_route, "", 0, False)
            self._app.browser.go_back(depth)

    def restore(self, state: str) -> None:
        """Follows Back, Forward or a reload."""
        waiting, self._after_back = self._after_back, None
        if waiting is None:
            screen, sheet, depth = (state.split("|") + ["", ""])[:3]
            self._open(screen, sheet, int(depth) if depth.isdigit() else 0, True, None)
        else:
            self.remember(True)
        for action in waiting or ():
            action()

    def rename(self, route: str) -> None:
        """Gives the screen a new route without opening it again."""
        self.screen_route = route
        self.remember(True)

    def remember(self, replace: bool) -> None:
        state = f"{self.screen_route}|{self.sheet_route}|{self._depth}"
        self._app.browser.remember(state, replace)

    def _open(
        self,
        screen: str,
        sheet: str,
        depth: int,
        replace: bool,
        then: "Callable[[], None] | None",
        afresh: bool = False,
    ) -> None:
        self._serial += 1
        serial = self._serial

        def loaded() -> None:
            if serial != self._serial:
                return
            try:
                self._show(screen, sheet, depth, afresh)
            except Refusal as refusal:
                self._app.notify(explain(refusal))
                if not self.screen_route:
                    self._show("play", "", 0, True)
                self.remember(True)
                return
            self.remember(replace)
            if then:
                then()

        self._app.load(_packs(screen, SCREENS) + _packs(sheet, SHEETS), loaded)

    def _show(self, screen: str, sheet: str, depth: int, afresh: bool) -> None:
        if screen.split("/")[0] not in SCREENS:
            screen = "play"
        if sheet.split("/")[0] not in SHEETS:
            sheet, depth = "", 0
        if afresh or screen != self.screen_route:
            view = _build(self._app, screen, SCREENS)
            if self.screen_route:
                self.screen.close()
            self.screen, self.screen_route = view, view.route or screen
            view.open()
        if sheet or self.sheet:
            over = _build(self._app, sheet, SHEETS) if sheet else None
            if self.sheet:
                self.sheet.close()
            self.sheet, self.sheet_route = over, sheet
            if over:
                over.open()
        self._depth = depth


def _packs(route: str, table: "dict[str, Any]") -> list[str]:
    name, _, argument = route.partition("/")
    game = "wali" if argument.startswith("wali") else "yote"
    return [pack.replace("{game}", game) for pack in table[name][0]] if name in table else []


def _build(app: "App", route: str, table: "dict[str, Any]") -> "Any":
    name, _, argument = route.partition("/")
    _, module, class_name = table[name]
    return getattr(__import__(module, None, None, [class_name]), class_name)(app, argument)
