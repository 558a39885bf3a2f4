"""The browser's storage, one value a key. What cannot be read is never overwritten."""

from web.saving import formats
from web.texts import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.dom.browser import Storage
    from web.saving.formats import Json

PREFIX = "yote-wali:"  # an account's sites share one origin


class Store:
    """A value that cannot be written is kept in memory, so play and export go on."""

    def __init__(self, storage: "Storage", report: "Callable[[Problem], None]") -> None:
        self._storage = storage
        self._report = report
        self._unsaved: dict[str, str] = {}
        self._last = ""  # the last text written, which needs no checking

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def text(self, key: str) -> "str | None":
        return self._unsaved.get(key) or self._storage.get(PREFIX + key)

    def read(self, key: str) -> "Json | None":
        text = self.text(key)
        try:
            return None if text is None else formats.decode(key, text)
        except Problem as problem:
            self._report(problem)
            return None

    def write(self, key: str, value: "Json") -> str:
        return self.write_text(key, formats.encode(value))

    def write_text(self, key: str, text: str) -> str:
        there = self._storage.get(PREFIX + key)
        try:
            if there is not None and there != self._last:
                formats.decode(key, there)
            if not self._storage.set(PREFIX + key, text):
                raise Problem("storage-full" if self._storage.works() else "storage-denied")
            self._unsaved.pop(key, None)
            self._last = text
        except Problem as problem:
            self._unsaved[key] = text
            self._report(problem)
        return text

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._storage.remove(PREFIX + key)

    def keys(self, kind: str) -> list[str]:
        """Looks at every key, so nothing calls it at start-up or on a move."""
        stored = [key[len(PREFIX) :] for key in self._storage.keys(PREFIX + kind)]
        unsaved = [key for key in self._unsaved if key.startswith(kind)]
        return sorted(set(stored + unsaved))
