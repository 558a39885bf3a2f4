"""What a host may call. Apart from files, every argument and result is JSON."""

from yote.ai.kernel.endings import Endings
from yote.ai.kernel.evaluation import Evaluator
from yote.ai.kernel.position import Position
from yote.ai.kernel.prover import Prover
from yote.ai.kernel.root import Root
from yote.ai.kernel.search import Search
from yote.ai.kernel.transposition import TranspositionTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.messages import Order, Proof, Report, Setup


class Kernel:
    """It works on one search at a time."""

    def __init__(self) -> None:
        self._position, self._table = Position(), TranspositionTable()
        self._searches: dict[str, Search] = {}  # by the name of their weights
        self._endings: dict[str, Endings] = {}
        self._root: Root

    def load_weights(self, name: str, options: int, file: bytes) -> None:
        self._searches[name] = Search(self._position, self._table, Evaluator(options, file))

    def load_endings(self, name: str, file: bytes) -> None:
        self._endings[name] = Endings(file)

    def start(self, order: "Order") -> "Report":
        """Begins a search, and runs its first slice."""
        self._position.set_up(order["setup"])
        if order["afresh"]:
            self._table.clear()
        search = self._searches[order["weights"]]
        endings = self._endings[order["endings"]] if order["endings"] != "" else None
        if endings is not None:
            endings.longest_sure_win = order["longest_sure_win"]
        search.prepare(order["pruning"], order["contempt"], endings)
        self._root = Root(search, order["moves"], order["limits"])
        return self._root.advance()

    def advance(self) -> "Report":
        return self._root.advance()

    def compare(
        self, weights: str, setup: "Setup", played: list[int], better: list[int], nodes: int
    ) -> "Proof | None":
        self._position.set_up(setup)
        self._table.clear()
        return Prover(self._searches[weights]).compare(played, better, nodes)

    def ending_entry(self, name: str, setup: "Setup") -> int:
        position = Position()
        position.set_up(setup)
        return self._endings[name].entry(position)
