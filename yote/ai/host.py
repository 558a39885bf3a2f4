"""Whatever runs the kernel: the browser for the page, and Node for the commands."""

from yote import datafiles
from yote.ai.needs import COUNTING, wanted_endings
from yote.ai.options import options_of
from yote.game import Game
from yote.rules import rules_of_variant
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COUNTING_FILE = bytes([17, 4, 0])  # a piece's worth, and no weights


class Host:
    """It holds one `Kernel` (yote/ai/kernel/api.py), and so serves one search at a time."""

    def __init__(self) -> None:
        self.searches = 0  # how many have been started
        self._loaded: list[str] = []

    def call(self, method: str, arguments: "list[Any]", file: "bytes | None" = None) -> "Any":
        """Calls a method of the kernel. A `file` is its last argument."""
        raise NotImplementedError

    def load_weights(self, rules: Rules, name: str) -> None:
        if name not in self._loaded:
            file = _COUNTING_FILE if name == COUNTING else datafiles.load(name)
            self.call("load_weights", [name, options_of(rules_of_variant(rules.family))], file)
            self._loaded.append(name)

    def load_endings(self, game: Game) -> str:
        """As `wanted_endings`, but "" also if the page has not fetched the file."""
        name = wanted_endings(game)
        if name and name not in self._loaded:
            try:
                file = datafiles.load(name)
            except OSError:
                return ""
            self.call("load_endings", [name], file)
            self._loaded.append(name)
        return name
