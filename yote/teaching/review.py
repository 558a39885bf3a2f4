"""The review of a whole game: a verdict on each move, and what follows from those."""

from yote.game import Game
from yote.teaching.marks import LEAST_MARKED, mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Verdict

_SAVABLE = 30  # the least chances with which a game can still be saved
_HALVING = 10  # the loss that halves a move's accuracy
_MOMENTS = 3


class Review:
    """Append the verdict on each move in turn to `verdicts`. `winner` is a side, or None.

    It takes over an `earlier` review's verdicts, as far as the two games are the same.
    """

    def __init__(self, game: Game, winner: "int | None", earlier: "Review | None" = None) -> None:
        self.game, self._winner = game.until(len(game.moves)), winner
        self.verdicts: list[Verdict] = []
        if earlier and _start_of(earlier.game) == _start_of(game):
            for move, verdict in zip(game.moves, earlier.verdicts):
                if str(move) != verdict["move"]:
                    break
                self.verdicts.append(verdict)

    @property
    def is_done(self) -> bool:
        return len(self.verdicts) == len(self.game.moves)

    def loss(self, ply: int) -> int:
        return self.verdicts[ply]["loss"] if 0 <= ply < len(self.verdicts) else 0

    def mark(self, ply: int) -> str:
        return mark_of(self.loss(ply))

    def plies_of(self, side: int) -> list[int]:
        return [ply for ply in range(len(self.verdicts)) if self.game.positions[ply].turn == side]

    def chances(self, side: int = 0) -> list[int]:
        """A side's chances before each move that has been judged, and after the last of them."""
        found = [verdict["chances"] for verdict in self.verdicts]
        found += [100 - max(0, it["chances"] - it["loss"]) for it in self.verdicts[-1:]]
        positions = self.game.positions
        return [it if positions[ply].turn == side else 100 - it for ply, it in enumerate(found)]

    def turning_point(self) -> "int | None":
        """The loser's last marked ply in a game that could be saved, unless chances returned."""
        if self._winner is None or not (self.is_done and self.verdicts):
            return None
        chances = self.chances(1 - self._winner)
        for ply in reversed(self.plies_of(1 - self._winner)) if chances[-1] < _SAVABLE else ():
            if self.mark(ply) and chances[ply] >= _SAVABLE:
                left = max(_SAVABLE, chances[ply] - self.loss(ply))
                return ply if max(chances[ply + 2 :] + [0]) <= left else None
        return None

    def accuracy(self, side: int) -> "int | None":
        """From 0 to 100, over the moves that had something to lose."""
        plies = [it for it in self.plies_of(side) if self.verdicts[it]["chances"] >= LEAST_MARKED]
        kept = sum([0.5 ** (self.loss(ply) / _HALVING) for ply in plies])
        return int(100 * kept / len(plies) + 0.5) if plies else None

    def count(self, side: int, mark: str) -> int:
        return len([ply for ply in self.plies_of(side) if self.mark(ply) == mark])

    def offers_a_chance(self, ply: int) -> bool:
        """Whether a move is a mistake or worse."""
        return self.mark(ply) not in ("", "inaccuracy")

    def takes_a_chance(self, ply: int) -> bool:
        """Whether a move keeps what the other side's mistake has just offered."""
        return ply < len(self.verdicts) and not self.mark(ply) and self.offers_a_chance(ply - 1)

    def moments(self, own: list[int]) -> list[int]:
        """The plies to look at first, the biggest first: a player's `own`, or else anybody's.

        The player's two worst mistakes come before the best chance that they took.
        """
        turning_point, plies = self.turning_point(), own or range(len(self.verdicts))
        marked = [(ply != turning_point, -self.loss(ply), ply) for ply in plies if self.mark(ply)]
        mistakes = [ply for _, _, ply in sorted(marked)]
        offered = sorted([(-self.loss(ply - 1), ply) for ply in own if self.takes_a_chance(ply)])
        taken = [ply for _, ply in offered]
        return (mistakes[:2] + taken[:1] + mistakes[2:] + taken[1:])[:_MOMENTS]


def _start_of(game: Game) -> tuple[str, tuple[str, ...], str]:
    return game.rules.name, game.rules.house_rules, str(game.positions[0])
