"""What this device remembers: its settings, the profile in use, and that profile's games."""

from web.saving import formats
from web.saving.match import DISTANT, Match, distant_id
from web.saving.store import Store
from web.texts import Problem
from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.dom.browser import Browser
    from web.saving.formats import Json


class Saves:
    """Settings and profiles are read again before each change, in case another tab wrote them."""

    def __init__(self, store: Store, browser: "Browser") -> None:
        self.store = store
        self._browser = browser
        self.settings = self._read_settings()

    def _read_settings(self) -> "Json":
        settings = self.store.read("settings")
        return settings or dict(formats.new_settings(), facing=self._browser.is_tablet())

    def refresh(self) -> None:
        self.settings = self._read_settings()

    def set(self, name: str, value: object) -> None:
        self.refresh()
        self.settings[name] = value
        self.store.write("settings", self.settings)

    def profile(self) -> "Json":
        return self.store.read("profile:" + self.settings["profile"]) or formats.new_profile()

    def update_profile(self, **changes: object) -> None:
        profile = self.profile()
        if any(profile[name] != value for name, value in changes.items()):
            self.store.write("profile:" + self.settings["profile"], dict(profile, **changes))

    def load(self, identifier: str) -> "Match | None":
        """None if there is no such game; a Problem if it cannot be read."""
        key = "game:" + identifier
        text = self.store.text(key)
        if text is None:
            return None
        match = Match.from_stored(identifier, formats.decode(key, text))
        match.stored_text = text
        return match

    def add(self, match: Match) -> None:
        """Stores a new game under an id of its own, unless it brings one."""
        self.drop_untouched()
        match.id = match.id or self._new_id(match)
        match.profile, match.created = self.settings["profile"], self._browser.now()
        match.seed = int(self._browser.random_id()[:7], 16)
        self.save(match)

    def save(self, match: Match) -> bool:
        """False if another tab changed the game meanwhile: both versions are then kept."""
        value = match.to_stored()
        there = self.store.text("game:" + match.id)
        alone = there is None or there == match.stored_text or _agrees(there, value)
        if not alone:
            match.id = self._new_id(match)
        value["updated"] = match.updated = self._browser.now()
        match.stored_text = self.store.write("game:" + match.id, value)
        return alone

    def _new_id(self, match: Match) -> str:
        fresh = self._browser.random_id()
        return distant_id(fresh, match.side) if match.opponent == DISTANT else fresh

    def drop_untouched(self) -> None:
        """A game in which nothing happened is not worth a place in the list."""
        key = "game:" + self.profile()["current"]
        value = self.store.read(key)
        if not value or any(value[name] for name in ("moves", "redo", "declared", "linked")):
            return
        if value["start"] == str(Position()) and value["opponent"] != DISTANT:
            self.store.remove(key)


def _agrees(text: str, value: "Json") -> bool:
    try:
        other = formats.decode("game", text)
    except Problem:
        return False
    return all(other[name] == value[name] for name in ("moves", "declared"))
