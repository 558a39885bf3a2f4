"""The rows of the list of a game's moves."""

from web.view.controls import numbered_attributes
from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class MoveList:
    """Remembers its rows, so that a move at ply 200 costs no more than the first."""

    def __init__(self) -> None:
        self._start: Position | None = None
        self._moves: list[str] = []
        self._rows: list[str] = []  # with no move marked as the current one
        self._current = 0
        self._shown: list[str] = []

    def rows(
        self,
        start: Position,
        moves: list[str],
        current: int,
        style: "Callable[[int], str] | None" = None,
    ) -> list[str]:
        """`current` plies have been played. With `style`, moves get a class and can be tapped."""

        def cell(ply: int, marked: int) -> str:
            if not 0 <= ply < len(moves):
                return "<i>…</i>" if ply < 0 else ""
            more = f' class="{style(ply)}"' + numbered_attributes("ply", ply + 1) if style else ""
            return (
                "<i"
                + (' aria-current="step"' if ply + 1 == marked else "")
                + f"{more}>{moves[ply]}</i>"
            )

        def row(index: int, marked: int = -1) -> str:
            ply = 2 * index - start.turn
            cells = cell(ply, marked) + cell(ply + 1, marked)
            return f"<li><span>{start.number + index}.</span>{cells}</li>"

        if start is self._start and current == self._current and moves == self._moves:
            return self._shown
        grown = start is self._start and moves[: len(self._moves)] == self._moves
        kept = self._rows[: len(self._moves) // 2] if grown else []
        count = (start.turn + len(moves) + 1) // 2 if moves else 0
        self._start, self._moves = start, list(moves)
        self._rows = kept + [row(index) for index in range(len(kept), count)]
        rows = list(self._rows)
        if current:
            index = (start.turn + current - 1) // 2
            rows[index] = row(index, current)
        self._current, self._shown = current, rows
        return rows

    def forget(self) -> None:
        """Call this when the styles have changed."""
        self._start = None
