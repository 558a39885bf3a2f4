"""Telling whether a part of the page needs making again."""


class Changes:
    def __init__(self) -> None:
        self._last: dict[str, object] = {}

    def is_new(self, part: str, inputs: object) -> bool:
        """False if the part was last made from the same inputs."""
        if part in self._last and self._last[part] == inputs:
            return False
        self._last[part] = inputs
        return True
