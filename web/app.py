"""The app: every event comes in through `handle`, changes the state, and redraws from it."""

import json

from web import texts
from web.computer import Computer
from web.navigation import Navigation
from web.saving import arrivals, links
from web.saving.match import FRIEND, Match
from web.saving.saves import Saves
from web.saving.store import PREFIX, Store
from web.texts import Problem, explain, t
from web.view import frame
from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.dom.browser import Browser


class App:
    def __init__(self, browser: "Browser") -> None:
        self.browser = browser
        self.language = browser.language
        self.notice: tuple[str, str] | None = None  # a text, and its button's key
        self._notice_action: Callable[[], None] = lambda: None
        self._told: set[str] = set()
        self._announcements: list[str] = []
        self._installed: list[str] = []
        self._handling = False
        self._opening: Match | None = None  # saves replaying a game that is already at hand
        self.saves = Saves(Store(browser.storage, self._storage_trouble), browser)
        self.computer = Computer(self)
        self.navigation = Navigation(self)

    def start(self) -> None:
        if not self._open_address():
            self.navigation.restore(self.browser.state())

    # Events

    def handle(self, action: "Callable[[], object]") -> None:
        if self._handling:
            action()
            return
        self._handling = True
        try:
            action()
        finally:
            self._handling = False
        if self.navigation.screen_route:
            self.browser.draw(frame.draw(self))
        if self._announcements:
            self.browser.announce(" ".join(self._announcements))
            self._announcements = []

    def act(self, command: str) -> None:
        name, _, argument = command.partition(" ")
        for owner in (self.navigation.sheet, self.navigation.screen, self):
            action = getattr(owner, "do_" + name, None)
            if action:
                action(argument)
                return

    def later(self, milliseconds: int, action: "Callable[[], object]") -> None:
        self.browser.later(milliseconds, lambda: self.handle(action))

    def on_history(self) -> None:
        if not self._open_address():
            self.navigation.restore(self.browser.state() or self.navigation.screen_route)

    def on_storage(self, key: str) -> None:
        """Another tab wrote this key."""
        if key == PREFIX + "settings":
            self.saves.refresh()
        self.navigation.screen.on_storage(key[len(PREFIX) :])

    def on_escape(self) -> None:
        if self.navigation.sheet:
            self.navigation.close_sheet()
        else:
            self.notice = None
            self.navigation.screen.do_cancel()

    def offer_update(self, accept: "Callable[[], None]") -> None:
        self.notify(t("notice.update"), "update", accept)

    def receive(self, method: str, given: object) -> None:
        """Hands a dropped or pasted file or text to the import sheet."""
        navigation = self.navigation
        again = navigation.sheet_route == "import"
        navigation.go("import", again, lambda: getattr(navigation.sheet, method)(given))

    def do_go(self, route: str) -> None:
        self.navigation.go(route)

    def do_swap(self, route: str) -> None:
        self.navigation.go(route, replace=True)

    def do_close(self, _: str = "") -> None:
        self.navigation.close_sheet()

    def do_dismiss(self, _: str = "") -> None:
        self.notice = None

    def do_follow(self, _: str) -> None:
        self.notice = None
        self._notice_action()

    # Services

    def announce(self, text: str) -> None:
        if text and text not in self._announcements:
            self._announcements.append(text)

    def sound(self, name: str) -> None:
        if self.saves.settings["sound"]:
            self.browser.sound(name)

    def notify(self, text: str, key: str = "", action: "Callable[[], None] | None" = None) -> None:
        """Shows a notice until it is dismissed, with one button if `key` names it."""
        self.notice = (text, key)
        self._notice_action = action or self.do_dismiss

    def drop_plain_notice(self) -> None:
        """A notice with no button has had its time once the player moves."""
        if self.notice and not self.notice[1]:
            self.notice = None

    def notify_once(self, key: str) -> None:
        if key not in self._told:
            self._told.add(key)
            self.handle(lambda: self.notify(t(key)))

    def _storage_trouble(self, problem: Refusal) -> None:
        if problem.code not in self._told:
            self._told.add(problem.code)
            self.notify(explain(problem), "my-games", lambda: self.navigation.go("games"))

    def load(self, names: list[str], then: "Callable[[], None]") -> None:
        """Fetches and installs the packs and data files that are not here yet."""
        missing = [name for name in names if name not in self._installed]
        if not missing:
            then()
            return

        def arrived(data: object) -> None:
            self.browser.install(missing[0], data)
            self._installed.append(missing[0])
            self.handle(lambda: self.load(names, then))

        self.browser.fetch(missing[0], arrived, self._unreachable)

    def _unreachable(self) -> None:
        self.handle(lambda: self.notify(t("notice.offline")))
        if not self.navigation.screen_route:
            self.handle(lambda: self.navigation.go("play", replace=True))

    def set_language(self, language: str) -> None:
        def switch(catalogue: str) -> None:
            texts.use(json.loads(catalogue))
            self.language, self.notice = language, None
            self.navigation.screen.tell("")

        def arrived(catalogue: str) -> None:
            self.handle(lambda: switch(catalogue))

        self.browser.fetch_text(language + ".json", arrived, self._unreachable)

    def start_match(self, match: Match, replace: bool = True) -> None:
        self.saves.add(match)
        self.open_match(match, replace)

    def open_match(self, match: Match, replace: bool) -> None:
        self._opening = match
        self.navigation.go("play/" + match.id, replace)

    def match(self, identifier: str) -> "Match | None":
        match, self._opening = self._opening, None
        return match if match and match.id == identifier else self.saves.load(identifier)

    def saved_match(self, identifier: str) -> Match:
        match = self.saves.load(identifier)
        if not match:
            raise Problem("no-such-game")
        return match

    def _open_address(self) -> bool:
        """False if the address holds no link, or a bad one, which is explained."""
        try:
            return self.follow_link(self.browser.address())
        except Refusal as refusal:
            self.notify(t("link.refused", cause=explain(refusal)))
            return False

    def follow_link(self, link: str) -> bool:
        """False if the link says nothing. A bad one raises a Refusal and changes nothing."""
        fields = links.read_fields(link)
        if not fields:
            return False
        if "puzzle" in fields:
            game = links.read_match(dict(fields, position=fields["puzzle"])).game
            self.navigation.go(f"puzzle/{game.rules.name}/{fields['puzzle']}", replace=True)
        else:
            self._open_game(fields, replace=True)
        language = fields.get("lang", "").lower().split("-")[0]
        if language in self.browser.languages:
            self.saves.set("language", language)
            if language != self.language:
                self.set_language(language)
        return True

    def _open_game(self, fields: dict[str, str], replace: bool) -> None:
        self.notice = None
        match, verdict = arrivals.receive(self.saves, fields)
        self.open_match(match, replace)
        if verdict == "diverges":
            copy = dict(fields, opponent=FRIEND)
            self.notify(t("link.diverges"), "link.keep-copy", lambda: self._open_game(copy, False))
        elif verdict in ("same", "own", "old"):
            self.notify(t("link." + verdict))
        elif match.opponent != FRIEND and match.texts and match.game.position.turn == match.side:
            self.navigation.screen.show_last_move()
            self.announce(self.navigation.screen.status())
