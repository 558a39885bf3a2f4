"""How much of the tree a search leaves out."""


class Pruning:
    """Margins are in the evaluation's units. A pair is a base, and a step for each ply of depth."""

    def __init__(
        self, reach: int, safe: tuple[int, int], futile: tuple[int, int], settles: bool
    ) -> None:
        self.reach = reach  # with more depth than this left, nothing is left out
        self.safe = safe  # so far above beta, a position is not searched
        self.futile = futile  # so far below alpha, a move is not searched
        self.settles = settles  # whether captures are followed beyond the last ply


PLAIN = Pruning(5, (14, 7), (6, 6), True)
# By game. The deep evaluation itself sees the captures that are ready.
DEEP = {"yote": Pruning(8, (4, 4), (6, 6), False), "wali": Pruning(8, (6, 6), (2, 4), False)}
