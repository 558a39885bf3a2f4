"""The one guard against double taps, which would hit whatever the first tap has brought up."""

_DOUBLE_TAP = 400  # milliseconds
_SPOT = 24  # pixels


class TapGuard:
    """A tap's spot is None if the page itself has put the focus there since the last tap."""

    def __init__(self) -> None:
        self._when, self._spot, self._target = -1e9, (0.0, 0.0), ""

    def is_near_the_last(self, when: float, spot: "tuple[float, float] | None") -> bool:
        x, y = spot or self._spot
        near = abs(x - self._spot[0]) <= _SPOT and abs(y - self._spot[1]) <= _SPOT
        return near and 0 <= when - self._when <= _DOUBLE_TAP

    def accepts(
        self, when: float, spot: "tuple[float, float] | None", target: str, repeats: bool
    ) -> bool:
        """False for a tap that is part of the last one. `target` names what it fell on."""
        same = target == self._target
        if self.is_near_the_last(when, None if same else spot) and not (same and repeats):
            return False
        self._when, self._spot, self._target = when, spot or self._spot, target
        return True
