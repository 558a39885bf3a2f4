"""Keeps the browser from erasing what the player has stored, once there is something to lose.

It also says when storage is nearly full.
"""

from web.shell.services import Services
from web.storage.profiles import is_blank

_PLIES = 4  # a game this long is worth keeping
_SPARE = 150_000  # letters: some three hundred games
_PROBE_AFTER, _PROBE_KEY = 20_000, "yote-wali-probe"  # milliseconds after a visit's first change
_ADVISED_KEY = "yote-wali:told-1:install"  # the number is the format's version


class Safekeeping:
    """Asks for persistent storage and, in Safari, advises installing the page.

    Some browsers answer the request with a dialog, so it waits for an action of the player's own,
    and never covers a link's first view.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._changed_games: set[str] = set()
        self._changed_profiles: set[str] = set()
        self._has_class = self._has_asked = self._has_probed = False
        self._advice = ""  # the key of a notice that is still to be shown
        services.games.watch(self._changed_games.add)
        services.profiles.watch(self._changed_profiles.add)
        services.school.assignments.watch(self._class_changed)

    def _class_changed(self, _: str) -> None:
        self._has_class = True
        self._has_probed = False

    def after_action(self) -> None:
        browser, notices = self._services.browser, self._services.notices
        self._services.store.write_unsaved()  # no event says that the device has room again
        if not self._has_asked and self._is_worth_keeping():
            self._has_asked = True
            browser.keep_storage()
            device = browser.safari_device()
            self._advice = device and "notice.install." + device
        if self._changed_games and not self._has_probed:
            self._has_probed = True
            self._services.loop.timers.later(_PROBE_AFTER, self._look_for_room)
        self._changed_games.clear()
        self._changed_profiles.clear()
        if self._advice and not notices.shown:
            # Where the mark cannot be stored, the advice would come at every visit.
            if not browser.storage.get(_ADVISED_KEY) and browser.storage.set(_ADVISED_KEY, "{}"):
                notices.show(self._advice).lasts = True
            self._advice = ""

    def _look_for_room(self) -> None:
        """Browsers do not say how much room is left, so it tries to store a large value."""
        services, storage = self._services, self._services.browser.storage
        is_short = storage.set(_PROBE_KEY, "{}") and not storage.set(_PROBE_KEY, " " * _SPARE)
        storage.remove(_PROBE_KEY)
        if is_short:
            notices, clear = services.notices, services.navigation.opener("clear")
            services.loop.run(lambda: notices.show("notice.room").offer("clear.games", clear))

    def _is_worth_keeping(self) -> bool:
        games = [self._services.games.readable(it) for it in self._changed_games]
        profiles = [self._services.profiles.get(it) for it in self._changed_profiles]
        return (
            self._has_class
            or any(game and len(game.moves.split()) >= _PLIES for game in games)
            or any(profile and not is_blank(profile) for profile in profiles)
        )
