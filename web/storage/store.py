"""The browser's storage, one value a key. What cannot be read is never overwritten."""

from web.catalogue import Problem
from web.storage import formats
from web.watched import Watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.storage.types import Shelf

PREFIX = "yote-wali:"  # an account's sites share one origin


class Store(Watched):
    """A value that cannot be written is kept in memory, so play and export go on.

    A key is "settings", "profile:ID" or "game:ID". Each change is announced by its key.
    """

    def __init__(self, shelf: "Shelf", report: "Callable[[Problem], None]") -> None:
        super().__init__()
        self._shelf = shelf
        self.report = report
        self._unsaved: dict[str, str] = {}
        self._last = ""  # the last text written, which needs no checking

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def changed_elsewhere(self, key: str) -> None:
        """Another tab wrote this key of the browser's, or any of them ("")."""
        if not key or key.startswith(PREFIX):
            self.announce(key[len(PREFIX) :])

    def text(self, key: str) -> "str | None":
        return self._unsaved.get(key) or self._shelf.get(PREFIX + key)

    def write(self, key: str, text: str) -> None:
        there = self._shelf.get(PREFIX + key)
        try:
            if there is not None and there != self._last:
                formats.decode(key.split(":")[0], there)
            if not self._shelf.set(PREFIX + key, text):
                raise Problem("storage-full" if self._shelf.works() else "storage-denied")
            self._unsaved.pop(key, None)
            self._last = text
        except Problem as problem:
            self._unsaved[key] = text
            self.report(problem)
        self.announce(key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._shelf.remove(PREFIX + key)
        self.announce(key)

    def keys(self, start: str) -> list[str]:
        """Looks at every key, so nothing calls it at start-up or on a move."""
        stored = [key[len(PREFIX) :] for key in self._shelf.keys(PREFIX + start)]
        unsaved = [key for key in self._unsaved if key.startswith(start)]
        return sorted(set(stored + unsaved))
