"""A file or a text that the player has chosen, dropped or pasted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class BroughtFile:
    """Its bytes stay in a JavaScript `array`, since it may be too large for Python to hold."""

    def __init__(self, array: "Any", to_bytes: "Callable[[Any], bytes]") -> None:
        self.array, self._to_bytes = array, to_bytes
        self.size: int = array.length

    def read(self, start: int, end: int) -> bytes:
        return self._to_bytes(self.array.subarray(start, end))
