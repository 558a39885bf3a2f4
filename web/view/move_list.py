"""The rows of the list of a game's moves."""

from yote.position import Position


class MoveList:
    """Remembers its rows, so that a move at ply 200 costs no more than the first."""

    def __init__(self) -> None:
        self._start: Position | None = None
        self._moves: list[str] = []
        self._rows: list[str] = []

    def rows(self, start: Position, moves: list[str]) -> list[str]:
        def cell(ply: int) -> str:
            if not 0 <= ply < len(moves):
                return "<i>…</i>" if ply < 0 else ""
            current = ' aria-current="step"' if ply == len(moves) - 1 else ""
            return f"<i{current}>{moves[ply]}</i>"

        def row(index: int) -> str:
            ply = 2 * index - start.turn
            return f"<li><span>{start.number + index}.</span>{cell(ply)}{cell(ply + 1)}</li>"

        if start is not self._start or moves != self._moves:
            grown = start is self._start and moves[: len(self._moves)] == self._moves
            kept = self._rows[:-1] if grown else []
            count = (start.turn + len(moves) + 1) // 2 if moves else 0
            self._start, self._moves = start, list(moves)
            self._rows = kept + [row(index) for index in range(len(kept), count)]
        return self._rows
