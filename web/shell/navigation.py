"""Which screen and sheet are open. A route is a name and its arguments, all texts."""

from web.catalogue import Problem
from web.shell.downloads import Downloads
from web.shell.history import HOME
from web.shell.loop import Loop, Scope
from web.shell.notices import Notices
from web.shell.views import Question, Screen, Sheet
from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.shell.types import Action, Route, RouteName

    # For each route: the packs that it needs, and what builds its view from its arguments.
    Screens = dict[RouteName, tuple[tuple[str, ...], Callable[[Scope, list[str]], Screen]]]
    Sheets = dict[RouteName, tuple[tuple[str, ...], Callable[[Scope, list[str]], Sheet]]]

_QUESTION: "Route" = ("question",)
_DEEPEST = 12  # screens on the stack: browsers keep some fifty entries
_ARGUMENTS = 6


class Navigation:
    """The stack is the game, then any screens, then any sheets. The last of each is open.

    A route that is refused, or whose packs cannot be had yet, is explained and changes nothing.
    """

    def __init__(self, loop: Loop, downloads: Downloads, notices: Notices) -> None:
        self._loop, self._downloads, self._notices = loop, downloads, notices
        self.screens: Screens = {}
        self.sheets: Sheets = {}
        self.screen: Screen | None = None
        self.sheet: Sheet | None = None
        self._under: list[Route] = []  # the screens below the open one
        self._over: list[Route] = []  # the sheets
        self._screen_scope, self._sheet_scope = Scope(loop), Scope(loop)
        self._serial = 0
        self.is_loading = False

    def stack(self) -> "list[Route]":
        return self._screen_routes() + self._over

    def _screen_routes(self) -> "list[Route]":
        return self._under + [self.screen.route()] if self.screen else [HOME]

    def open(self, route: "Route") -> None:
        """A sheet goes over what is open. A screen closes the sheets, and replaces its like."""
        screens = self._screen_routes()
        if route[0] in self.sheets:
            names = [over[0] for over in self._over] + [route[0]]
            self._go(screens, self._over[: names.index(route[0])] + [route])
        elif route[0] == screens[-1][0] or len(screens) == _DEEPEST:
            self._go(screens[:-1] + [route], [], afresh=True)
        else:
            self._go(screens + [route], [])

    def prepare(self, name: "RouteName", ready: "Action | None" = None) -> None:
        """Loads a sheet's packs. Unless something waits for them to be `ready`, that is silent."""
        packs = list(self.sheets[name][0])
        self._downloads.load(packs, lambda: bool(ready), ready or (lambda: None), lambda: None)

    def opener(self, route: "Route") -> "Action":
        return lambda: self.open(route)

    def replace(self, route: "Route") -> None:
        """Opens a sheet in place of the top one, which has done its work."""
        names = [over[0] for over in self._over[:-1]] + [route[0]]
        self._go(self._screen_routes(), self._over[: names.index(route[0])] + [route])

    def home(self) -> None:
        self._go([HOME], [])

    def close_sheets(self) -> None:
        self._go(self._screen_routes(), [])

    def ask(self, text: str, yes: str, action: "Action", no: str) -> None:
        """Puts a question in place of any sheets. `yes` and `no` are its buttons' keys."""

        def agree() -> None:
            self.close_sheets()
            action()

        self.close_sheets()
        self.sheet, self._over = Question(text, (yes, agree), (no, self.close_sheets)), [_QUESTION]

    def stay(self) -> None:
        """The player has gone on here, so a view whose packs are still on their way is dropped."""
        self._serial, self.is_loading = self._serial + 1, False

    def drop_question(self) -> None:
        """Takes away a question that no longer makes sense."""
        if self._over == [_QUESTION]:
            self.close_sheets()

    def restore(self, stack: "list[Route]", afresh: bool = False) -> None:
        """Follows Back, Forward or a reload. A question that was left is not asked again."""
        if self.screen and stack == self.stack() and not afresh:
            return
        screens = [route for route in stack if route and route[0] in self.screens]
        sheets = [route for route in stack if route and route[0] in self.sheets]
        self._go(screens or [HOME], sheets, afresh)

    def _go(self, screens: "list[Route]", sheets: "list[Route]", afresh: bool = False) -> None:
        self._serial += 1
        serial, self.is_loading = self._serial, True

        def failed() -> None:
            if serial == self._serial:
                self.is_loading = False
                if not self.screen or (self._under and len(screens) <= len(self._under)):
                    self.home()

        def loaded() -> None:
            if serial == self._serial:
                self.is_loading = False
                try:
                    self._show(screens, sheets, afresh)
                except Refusal as refusal:
                    self._notices.explain(refusal)
                    failed()

        packs = _packs(self.screens[screens[-1][0]][0], screens[-1])
        packs += _packs(self.sheets[sheets[-1][0]][0], sheets[-1]) if sheets else []
        self._downloads.load(packs, lambda: serial == self._serial, loaded, failed)

    def _show(self, screens: "list[Route]", sheets: "list[Route]", afresh: bool) -> None:
        now = self._screen_routes()
        if afresh or not self.screen or (len(screens), screens[-1][0]) != (len(now), now[-1][0]):
            scope = Scope(self._loop)
            screen = self.screens[screens[-1][0]][1](scope, _arguments(screens[-1]))
            self._set_sheet(None, Scope(self._loop), [])
            self._screen_scope.end()
            self.screen, self._screen_scope, self._under = screen, scope, screens[:-1]
            screen.open()
        if sheets != self._over:
            scope = Scope(self._loop)
            sheet = self.sheets[sheets[-1][0]][1](scope, _arguments(sheets[-1])) if sheets else None
            self._set_sheet(sheet, scope, sheets)

    def _set_sheet(self, sheet: "Sheet | None", scope: Scope, routes: "list[Route]") -> None:
        self._sheet_scope.end()
        self.sheet, self._sheet_scope, self._over = sheet, scope, routes
        if sheet:
            sheet.open()

    def need_screen(self) -> Screen:
        """For building a sheet, which always stands on a screen."""
        if not self.screen:
            raise Problem("no-such-game")
        return self.screen


def _arguments(route: "Route") -> list[str]:
    """Those left out are empty."""
    return list(route[1:]) + [""] * (_ARGUMENTS + 1 - len(route))


def _packs(names: tuple[str, ...], route: "Route") -> list[str]:
    """`{game}` in a pack's name stands for the route's first argument."""
    return [name.replace("{game}", _arguments(route)[0]) for name in names]
