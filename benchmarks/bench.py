"""The engine's signature: `python -m benchmarks.bench`.

It searches positions from every variant, under CPython and in translation. The nodes, scores and
moves must be the same. A change that is only meant to speed the search leaves the total as it is.
"""

import json
import time
from typing import Any

from yote.ai.host import Host
from yote.ai.kernel.api import Kernel
from yote.ai.search import Search
from yote.cli.node_host import NodeHost
from yote.dice import Dice
from yote.game import Game
from yote.move import Move
from yote.rules import GAMES
from yote.turn import Turn

_PLIES = (9, 30)
_ENDINGS = {"yote": "x4x/6/2o3/1x2o1/o5 x 0 0", "wali": "xx1x2/2x3/6/o3o1/6 x 0 0"}

Result = tuple[int, int, list[tuple[int, list[Move]]]]


class PythonHost(Host):
    """Runs the kernel's own source."""

    def __init__(self) -> None:
        super().__init__()
        self._kernel = Kernel()

    def call(self, method: str, arguments: list[Any], file: bytes | None = None) -> Any:
        values = json.loads(json.dumps(arguments)) + ([file] if file else [])
        return json.loads(json.dumps(getattr(self._kernel, method)(*values)))


def positions() -> list[Game]:
    """Seeded random play, and for each game a position near its solved endings."""
    found = []
    for name, rules in GAMES.items():
        for _, house_rules in rules.VARIANTS:
            game, dice = Game(name, house_rules), Dice(1)
            while len(game.moves) < max(_PLIES) and not game.outcome:
                choices = Turn(game.rules, game.position).choices()
                game.play(choices[dice.below(len(choices))].move)
            found += [game.until(min(ply, len(game.moves) - 2)) for ply in _PLIES]
        found.append(Game(name, position=_ENDINGS[name]))
    return found


def results(host: Host, nodes: int) -> list[Result]:
    """Each search's nodes, depth and scored lines. They take turns at both sizes of weights."""
    found = []
    for index, game in enumerate(positions()):
        level, width = 8 if index % 3 else 7, 1 if index % 4 else 3
        search = Search(
            host, game, nodes, enough=nodes // 2, settled=2,
            width=width, level=level, slice_nodes=nodes // 3,
        ).finish()  # fmt: skip
        lines = [(score, search.line(move)) for score, move in search.scored]
        found.append((search.nodes, search.depth, lines))
    return found


def main() -> None:
    found = []
    for name, host in (("CPython", PythonHost()), ("Node", NodeHost())):
        started = time.perf_counter()
        found.append(results(host, 30_000))
        total = sum(nodes for nodes, _, _ in found[-1])
        print(f"{name}: {total} nodes in {time.perf_counter() - started:.1f} s, loading included")
    if found[0] != found[1]:
        raise SystemExit("The translation differs from its source.")


if __name__ == "__main__":
    main()
