"""The one menu: who is playing, what the screen adds, and the rest of the app."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import faces
from web.view.controls import Controls
from web.view.markup import esc, h, heading, icon, menu, note, tiles


class Menu(Sheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self._scope, self._navigation, self._browser = scope, services.navigation, services.browser
        self._profile, self._restrictions = services.profiles.active(), services.restrictions
        self._due = services.due_games.count(services.current)
        self._is_teaching = services.settings.now.teaching
        self._share: int | None = None  # of the site, kept for offline use

    def open(self) -> None:
        self._browser.offline_share(self._scope.guard(self._counted))

    def _counted(self, share: int) -> None:
        if 0 <= share < 100:
            if self._share is None:
                self._browser.look_for_update()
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

    def _type(self) -> None:
        self._navigation.close_sheets()
        self._browser.start_typing()

    def body(self, ui: Controls) -> str:
        opener, screen = self._navigation.opener, self._navigation.need_screen()
        game, rules, position = screen.setup()
        name, own = self._profile.name, screen.menu(ui)
        who = faces.portrait(faces.person(self._profile.face))
        who += f"<span>{esc(name)}<small>{h('profiles')}</small></span>" if name else h("profiles")
        rest = [
            ui.button("new-game", opener("new"), "plus"),
            ui.button("my-games", opener("games"), "games"),
            ui.button("learn", opener("learn", game=game), "learn"),
            ui.button(
                "editor", opener("editor", game=game, rules=rules, position=position), "edit"
            ),
            ui.button("import", opener("import"), "open"),
            ui.button("typed.label", self._type, "keys"),
            ui.button("share-app", opener("share-app"), "download"),
            ui.button("print", opener("print"), "print"),
            ui.button("settings", opener("settings"), "settings"),
        ]
        first = [ui.control("profiles", who, opener("profiles"))]
        if self._due:
            due = f"{icon('games')}<span>{h('menu.due', n=self._due)}</span>"
            first.append(ui.control("menu.due", due, opener("games"), "due"))
        if self._is_teaching:
            first.append(ui.button("my-class", opener("class"), "learn"))
        return (
            menu(*first)
            + (heading("this-game") + tiles(*own) + heading("menu.rest") if own else "")
            + tiles(*rest)
            + ("" if self._restrictions.hints else note(t("menu.no-hints")))
        )
