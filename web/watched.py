"""Something that announces its changes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Watched:
    def __init__(self) -> None:
        self._listeners: list[Callable[[str], object]] = []

    def watch(self, listener: "Callable[[str], object]") -> "Callable[[], None]":
        """The listener is told what changed, or "" if anything may have. Returns how to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def announce(self, what: str = "") -> None:
        for listener in list(self._listeners):
            if listener in self._listeners:
                listener(what)
