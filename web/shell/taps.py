"""The one guard against double taps, which would hit whatever the first tap has brought up."""

_ECHO = 400  # milliseconds
_SPOT = 24  # pixels


class TapGuard:
    def __init__(self) -> None:
        self._last: tuple[float, float, float, str] | None = None

    def accepts(self, when: float, x: float, y: float, target: str, repeats: bool) -> bool:
        """False for a tap that is part of the last one. `target` names what it fell on."""
        if self._last and 0 <= when - self._last[0] <= _ECHO:
            _, last_x, last_y, last_target = self._last
            near = abs(x - last_x) <= _SPOT and abs(y - last_y) <= _SPOT
            if not repeats if target == last_target else near:
                return False
        self._last = (when, x, y, target)
        return True
