"""The rows of the list of a game's moves."""

from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class MoveList:
    """Remembers its rows, so that a move at ply 200 costs no more than the first."""

    def __init__(self) -> None:
        self._start: Position | None = None
        self._texts: list[str] = []
        self._rows: list[str] = []

    def rows(
        self,
        start: Position,
        texts: list[str],
        current: int,
        style: "Callable[[int], str] | None" = None,
    ) -> list[str]:
        """`current` plies have been played. With `style`, moves get a class and can be tapped."""

        def cell(ply: int, marked: int) -> str:
            if not 0 <= ply < len(texts):
                return "<i>…</i>" if ply < 0 else ""
            more = f' class="{style(ply)}" data-do="ply {ply + 1}"' if style else ""
            return "<i" + ' aria-current="step"' * (ply + 1 == marked) + f"{more}>{texts[ply]}</i>"

        def row(index: int, marked: int = -1) -> str:
            ply = 2 * index - start.turn
            cells = cell(ply, marked) + cell(ply + 1, marked)
            return f"<li><span>{start.number + index}.</span>{cells}</li>"

        grown = start is self._start and texts[: len(self._texts)] == self._texts
        kept = self._rows[: len(self._texts) // 2] if grown else []
        count = (start.turn + len(texts) + 1) // 2 if texts else 0
        self._start, self._texts = start, list(texts)
        self._rows = kept + [row(index) for index in range(len(kept), count)]
        rows = list(self._rows)
        if current:
            index = (start.turn + current - 1) // 2
            rows[index] = row(index, current)
        return rows

    def forget(self) -> None:
        """Call this when the styles have changed."""
        self._start = None
