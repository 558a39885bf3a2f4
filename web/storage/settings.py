"""The device's settings."""

from web.storage.formats import FIRST_PROFILE
from web.storage.repository import Repository
from web.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import StoredSettings, Switch, Theme


class Settings(Repository):
    """`now` is kept up to date. It is read again before a change, in case another tab wrote it."""

    kind = "settings"

    def __init__(self, store: Store, facing: bool) -> None:
        super().__init__(store)
        self._facing = facing
        self._refresh("")
        self.watch(self._refresh)

    def key(self, identifier: str) -> str:
        return self.kind

    def _refresh(self, _: str) -> None:
        self.now = self._fresh()

    def _fresh(self) -> "StoredSettings":
        stored: StoredSettings | None = self._read("")
        return stored or {
            "language": "",
            "theme": "auto",
            "profile": FIRST_PROFILE,
            "sound": True,
            "coach": False,
            "plain": False,
            "facing": self._facing,
            "aloud": False,
            "notation": False,
            "teaching": False,
        }

    def put(self, settings: "StoredSettings") -> None:
        self._write("", settings)

    def toggle(self, switch: "Switch") -> None:
        self._set(switch, not self.now[switch])

    def set_theme(self, theme: "Theme") -> None:
        self._set("theme", theme)

    def set_language(self, language: str) -> None:
        self._set("language", language)

    def set_profile(self, identifier: str) -> None:
        self._set("profile", identifier)

    def _set(self, name: str, value: object) -> None:
        self._write("", dict(self._fresh(), **{name: value}))
