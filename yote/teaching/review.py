"""Judging a game's moves from each position's winning chances."""

from yote.game import Game

MARKS = (("blunder", 15), ("mistake", 10), ("inaccuracy", 5))  # by points of chances dropped


class Review:
    """Fills in as positions are judged, in order. Chances are Sticks', from 0 to 100."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.chances: list[int] = []
        self.best: list[str] = []  # the best move in each position, or "" at the end

    @property
    def done(self) -> bool:
        return len(self.chances) == len(self.game.positions)

    def add(self, chances: int, best: str) -> None:
        self.chances.append(chances)
        self.best.append(best)

    def loss(self, ply: int, chances: int) -> int:
        """The points that the side to move at `ply` drops by reaching such chances."""
        change = chances - self.chances[ply]
        return change if self.game.positions[ply].turn else -change

    def drop(self, ply: int) -> int:
        """The points dropped by the move played at `ply`. The best move drops none."""
        if ply + 1 >= len(self.chances) or str(self.game.moves[ply]) == self.best[ply]:
            return 0
        return max(0, self.loss(ply, self.chances[ply + 1]))

    def mark(self, ply: int) -> str:
        drop = self.drop(ply)
        return next((name for name, least in MARKS if drop >= least), "")

    def is_about_as_good(self, ply: int, move: str, chances: int) -> bool:
        return move == self.best[ply] or self.loss(ply, chances) < MARKS[-1][1]

    def turning_point(self, side: "int | None" = None) -> "int | None":
        """The ply of the worst marked move, by `side` if it made one."""
        marked = [ply for ply in range(len(self.game.moves)) if self.mark(ply)]
        own = [ply for ply in marked if self.game.positions[ply].turn == side]
        return max(own or marked, key=self.drop) if marked else None
