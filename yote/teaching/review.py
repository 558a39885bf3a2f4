"""The review of a whole game: its marked moves, its turning point, and each side's accuracy."""

from yote.game import Game
from yote.teaching.judge import LEAST_MARKED, QUICK, SURE, Judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Question

_SAVABLE = 30  # the least chances with which a game can still be saved
_HALVING = 10  # the loss that halves a move's accuracy

# These choose the moves to search deeply. A move's "fall" is how far the mover's chances drop after
# it, by quick searches.
_FALL_PLIES = 2  # the plies over which a fall is measured
_SUSPECT_FALL, _GLARING_FALL = 5, 15
_OPEN = 8  # the least chances that both sides have in a sharp position
_EARLY = 13  # with so many pieces in hand, no position counts as sharp


class Review:
    """`chances` are Sticks', from 0 to 100, in each position so far. `marks` are by ply.

    Call `question` until it returns None, and give each answer to the judge. Every position first
    gets a quick search. Then moves with a large fall are searched deeply, and moves in sharp
    positions as far as the budget goes. Other moves are marked only if the judge knows them.
    """

    def __init__(self, game: Game, judge: Judge) -> None:
        self.game, self.judge = game, judge
        self.chances: list[int] = []
        self.marks: list[str] = []
        self.losses: list[int] = []
        self._glances: list[int] = []  # Sticks' chances in each position, by a quick search
        self._deep: list[int] | None = None  # the plies to search deeply, once they are chosen

    @property
    def is_done(self) -> bool:
        return self._deep is not None and len(self.marks) == len(self.game.moves)

    @property
    def percent(self) -> int:
        """How much of the work is done."""
        if self._deep is None:
            return 25 * len(self.chances) // len(self.game.positions)
        left = len([ply for ply in self._deep if ply >= len(self.marks)])
        return 100 - 75 * left // max(1, len(self._deep))

    def question(self) -> "tuple[Game, Question] | None":
        game, judge = self.game, self.judge
        while len(self.chances) < len(game.positions):
            here = game.until(len(self.chances))
            asked = judge.question(here, QUICK)
            if asked:
                return here, asked
            verdict = None if here.outcome else judge.verdict(here)
            self.chances.append(_for_sticks(here, judge.chances(here)))
            self._glances.append(
                _for_sticks(here, verdict["glance"]) if verdict else self.chances[-1]
            )
        self._deep = deep = self._plies_to_search() if self._deep is None else self._deep
        while len(self.marks) < len(game.moves):
            ply = len(self.marks)
            here, move = game.until(ply), str(game.moves[ply])
            asked = judge.question(here, SURE, move) if ply in deep else None
            if asked:
                return here, asked
            self.chances[ply] = _for_sticks(here, judge.chances(here))
            self.marks.append(judge.mark(here, move))
            guess = min(LEAST_MARKED - 1, self._fall(ply, 1))
            self.losses.append(judge.loss(here, move) if ply in deep or self.marks[-1] else guess)
        return None

    def _fall(self, ply: int, plies: int) -> int:
        later = self._glances[ply : ply + plies + 1]
        return max(later) - later[0] if self.game.positions[ply].turn else later[0] - min(later)

    def _plies_to_search(self) -> list[int]:
        """The plies to search deeply. Every glaring fall is among them, even over the budget."""
        suspects, sharp, game = [], [], self.game
        for ply in range(len(game.moves)):
            fall, position = self._fall(ply, _FALL_PLIES), game.positions[ply]
            is_open = _OPEN <= self._glances[ply] <= 100 - _OPEN
            if fall >= _SUSPECT_FALL:
                suspects.append((-fall, ply))
            elif is_open and sum(position.hands) < _EARLY:
                sharp.append((-fall, ply))
        budget = 90 if game.rules.JUMPS else 30  # deep searches
        quick_per_deep = 10 if game.rules.JUMPS else 22  # quick searches that cost as much as one
        room = max(budget // 2, budget - len(game.moves) // quick_per_deep)
        room = max(room, len([fall for fall, _ in suspects if -fall >= _GLARING_FALL]))
        return ([ply for _, ply in sorted(suspects) + sorted(sharp)])[:room]

    def chances_of(self, side: int, ply: int) -> int:
        return 100 - self.chances[ply] if side else self.chances[ply]

    def mark(self, ply: int) -> str:
        return self.marks[ply] if 0 <= ply < len(self.marks) else ""

    def plies_of(self, side: int) -> list[int]:
        return [ply for ply in range(len(self.marks)) if self.game.positions[ply].turn == side]

    def turning_point(self, loser: int) -> "int | None":
        """The loser's last marked ply in a game that could be saved, unless chances returned."""
        if self.chances_of(loser, -1) >= _SAVABLE:
            return None
        for ply in reversed(self.plies_of(loser)):
            before = self.chances_of(loser, ply)
            if self.marks[ply] and before >= _SAVABLE:
                later = [self.chances_of(loser, it) for it in range(ply + 2, len(self.chances))]
                return ply if max(later + [0]) <= max(_SAVABLE, before - self.losses[ply]) else None
        return None

    def accuracy(self, side: int) -> "int | None":
        """From 0 to 100, over the moves that had something to lose."""
        plies = [ply for ply in self.plies_of(side) if self.chances_of(side, ply) >= LEAST_MARKED]
        kept = sum([0.5 ** (self.losses[ply] / _HALVING) for ply in plies])
        return int(100 * kept / len(plies) + 0.5) if plies else None

    def count(self, side: int, mark: str) -> int:
        return len([ply for ply in self.plies_of(side) if self.marks[ply] == mark])

    def good_move(self, side: int) -> "int | None":
        """The ply of the sound move that punished the worst mistake or, failing that, took most."""
        found = []
        for ply in self.plies_of(side):
            if self.losses[ply] < LEAST_MARKED // 2 and self.chances_of(side, ply) >= _SAVABLE:
                punished = self.losses[ply - 1] if self.mark(ply - 1) else 0
                found.append((punished, self.game.moves[ply].captures, ply))
        if not found:
            return None
        punished, captures, ply = max(found)
        return ply if punished or captures else None


def _for_sticks(game: Game, chances: "int | None") -> int:
    return 100 - (chances or 0) if game.position.turn else chances or 0
