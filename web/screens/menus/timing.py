"""Choosing a game's time."""

from web.catalogue import t
from web.schema.kinds import Clock
from web.view.controls import Controls
from web.view.markup import h, note
from web.view.words import time_left

# Each side's seconds, and those that a move adds.
_PRESETS = {"off": (0, 0), "quick": (180, 2), "quarter": (450, 0), "long": (900, 0)}
_MINUTES = list(range(1, 11)) + [12, 15, 20, 25, 30, 45, 60, 90]
_INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 60]
_CUSTOM = "custom"


def _beside(values: list[int], value: int, step: int) -> int:
    beyond = [it for it in values if (it - value) * step > 0]
    return (beyond[0] if step > 0 else beyond[-1]) if beyond else value


class Timing:
    def __init__(self, clock: "Clock | None") -> None:
        self.seconds, self.increment = (clock.seconds, clock.increment) if clock else (0, 0)
        named = [name for name, it in _PRESETS.items() if it == (self.seconds, self.increment)]
        self._name = named[0] if named else _CUSTOM

    def _choose(self, name: str) -> None:
        self._name, own = name, (self.seconds // 60 * 60 or 600, self.increment)
        self.seconds, self.increment = _PRESETS.get(name, own)

    def _add_minutes(self, step: int) -> None:
        self.seconds = 60 * _beside(_MINUTES, self.seconds // 60, step)

    def _add_increment(self, step: int) -> None:
        self.increment = _beside(_INCREMENTS, self.increment, step)

    def choices(self, ui: Controls) -> str:
        names = [(it, h("clock." + it)) for it in ("off", "quick", "quarter", "long", _CUSTOM)]
        shown = ui.choice("clock", names, self._name, self._choose, "chips")
        if self._name == _CUSTOM:
            shown += ui.counter(
                "minutes", t("clock.minutes"), self.seconds // 60, self._add_minutes
            )
            return shown + ui.counter("adds", t("clock.adds"), self.increment, self._add_increment)
        if not self.seconds:
            return shown
        adds = " " + t("clock.each-move", n=self.increment) if self.increment else ""
        return shown + note(t("clock.each", time=time_left(1000 * self.seconds)) + adds)
