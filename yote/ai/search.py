"""A search of a game's position: it gives the kernel its order, and reads its reports."""

from yote.ai.exact import longest_sure_win
from yote.ai.host import Host
from yote.ai.needs import TOP_LEVEL, has_deep_weights, weights_for
from yote.ai.options import STOP, game_setup
from yote.ai.scores import MOST_DEPTH, UNLIMITED
from yote.game import Game
from yote.move import Move, Step
from yote.rules.common import Rules
from yote.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Order, Pruning, Report

SLICE = 40_000  # nodes

_CAUTIOUS: "Pruning" = {"depth": 5, "safe": (14, 7), "futile": (6, 6), "quiescence": 2}
# By game. Deep weights are more exact, and themselves see the captures that are ready.
_FOR_DEEP_WEIGHTS: "dict[str, Pruning]" = {
    "yote": {"depth": 8, "safe": (4, 4), "futile": (6, 6), "quiescence": 0},
    "wali": {"depth": 8, "safe": (6, 6), "futile": (2, 4), "quiescence": 0},
}


class StaleSearch(RuntimeError):
    """A search was carried on after its host had started another."""


def pruning_for(rules: Rules, is_deep: bool) -> "Pruning":
    return _FOR_DEEP_WEIGHTS[rules.name] if is_deep else _CAUTIOUS


def codes_of(turn: Turn) -> list[int]:
    """A choice's steps. A chain that stops where it could go on ends with the kernel's STOP."""
    codes, rules = [step.code for step in turn.steps], turn.rules
    stops_early = turn.stage == "whole" and rules.onward(turn.position, turn.steps[-1])
    return codes + [STOP] if stops_early else codes


def move_of(codes: list[int]) -> Move:
    return Move(*[Step.from_code(code) for code in codes])


class Search:
    """Making one runs its first slice, and `advance` runs the next.

    `Limits`, in messages.py, explains the limits. The moves are `choices`, by default every first
    step. One that can go on is finished as is found best. The evaluation is that of `level`.
    Unless the search starts `afresh`, it uses what the host's last one found, which must be of the
    same position.
    """

    def __init__(
        self,
        host: Host,
        game: Game,
        nodes: int = UNLIMITED,
        depth: int = MOST_DEPTH,
        enough: int = UNLIMITED,
        settled: int = 0,
        width: int = 1,
        spread: int = 0,
        choices: "list[Turn] | None" = None,
        level: int = TOP_LEVEL,
        contempt: int = 0,
        endings: bool = True,
        shuns_repeats: bool = True,
        afresh: bool = True,
        slice_nodes: int = SLICE,
    ) -> None:
        rules, weights = game.rules, weights_for(game.rules, level)
        host.load_weights(rules, weights)
        order: Order = {
            "setup": game_setup(game, shuns_repeats),
            "moves": [codes_of(it) for it in choices or Turn(rules, game.position).choices()],
            "weights": weights,
            "endings": host.load_endings(game) if endings else "",
            "longest_sure_win": longest_sure_win(host, game) if endings else 0,
            "pruning": pruning_for(rules, has_deep_weights(rules, level)),
            "contempt": contempt,
            "afresh": afresh,
            "limits": {
                "nodes": min(nodes, UNLIMITED),
                "enough": min(enough, UNLIMITED),
                "settled": settled,
                "depth": min(depth, MOST_DEPTH),
                "width": width,
                "spread": spread,
                "slice": slice_nodes,
            },
        }
        host.searches += 1
        self._host, self._number = host, host.searches
        self._read(host.call("start", [order]))

    def _read(self, report: "Report") -> None:
        self.is_done, self.depth, self.nodes = report["is_done"], report["depth"], report["nodes"]
        self.iterations, self._scored = report["iterations"], report["scored"]

    def advance(self) -> None:
        if self._host.searches != self._number:
            raise StaleSearch("This search's host has since started another search.")
        self._read(self._host.call("advance", []))

    def finish(self) -> "Search":
        while not self.is_done:
            self.advance()
        return self

    @property
    def scored(self) -> list[tuple[int, Move]]:
        """The moves that were asked for, as far as is known, best first. It is never empty."""
        return [(score, move_of(line[0])) for score, line in self._scored]

    def line(self, move: Move) -> list[Move]:
        """The play that the search expects, starting with one of the scored moves."""
        codes = [step.code for step in move.steps]
        return [move_of(it) for _, line in self._scored if line[0] == codes for it in line]
