"""The people who share this device, and what each has learned."""

from web.storage.repository import Repository
from web.storage.settings import Settings
from web.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import Stamps, StoredProfile


def _new_profile(name: str) -> "StoredProfile":
    return {
        "name": name,
        "current": "",
        "lessons": [],
        "puzzles": [],
        "skill": [0, 0],
        "streak": ("", 0, ""),
        "level": 1,
        "rules": [],
        "hands": [12, 12],
    }


class Profiles(Repository):
    """To change the active profile: take `active()`, change it, and `save` it at once."""

    kind = "profile"

    def __init__(self, store: Store, settings: Settings, stamps: "Stamps") -> None:
        super().__init__(store)
        self._settings, self._stamps = settings, stamps
        self.active_id = settings.now["profile"]
        settings.watch(self._settings_changed)

    def _settings_changed(self, _: str) -> None:
        if self._settings.now["profile"] != self.active_id:
            self.active_id = self._settings.now["profile"]
            self.announce(self.active_id)

    def get(self, identifier: str) -> "StoredProfile | None":
        profile: StoredProfile | None = self._read(identifier)
        return profile

    def active(self) -> "StoredProfile":
        return self.get(self.active_id) or _new_profile("")

    def put(self, identifier: str, profile: "StoredProfile") -> None:
        self._write(identifier, profile)

    def save(self, profile: "StoredProfile") -> None:
        self.put(self.active_id, profile)

    def use(self, identifier: str) -> None:
        self._settings.set_profile(identifier)

    def add(self, name: str) -> str:
        identifier = self._stamps.random_id()
        self.put(identifier, _new_profile(name))
        return identifier
