"""The one menu. It has six items of its own at most, and a screen adds up to three."""

from web.catalogue import t
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import faces
from web.view.controls import Controls
from web.view.markup import esc, h, icon, menu, note, tiles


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

    def body(self, ui: Controls) -> str:
        opener, screen = self._navigation.opener, self._navigation.need_screen()
        game, rules, position = screen.setup()
        name = self._profile.name
        who = faces.portrait(faces.person(self._profile.face))
        who += f"<span>{esc(name)}<small>{h('profiles')}</small></span>" if name else h("profiles")
        due = f'<small class="due">{h("menu.due", n=self._due)}</small>' if self._due else ""
        games = f"{icon('games')}<span>{h('my-games')}{due}</span>"
        editor = opener("editor", game=game, rules=rules, position=position)
        own = screen.menu(ui)
        if screen.is_on_the_path and screen.name != "play":
            own.append(ui.button("my-game", self._navigation.home, "play"))
        return (
            menu(
                ui.control("profiles", who, opener("profiles")),
                ui.control("my-games", games, opener("games")),
                ui.button("my-class", opener("class"), "learn") if self._is_teaching else "",
            )
            + tiles(
                "".join(own),
                ui.button("share", opener(screen.share_view()), "share"),
                ui.button("editor", editor, "edit"),
                ui.button("settings", opener("settings"), "settings"),
            )
            + ("" if self._restrictions.hints else note(t("menu.no-hints")))
        )
