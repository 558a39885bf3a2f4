"""The list of a game's moves."""

from web.markup import h
from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def move_list(
    start: Position, texts: list[str], current: int, style: "Callable[[int], str] | None" = None
) -> str:
    """`current` plies have been played. With `style`, each move gets a class and can be tapped."""
    if not texts:
        return ""
    cells = ["<i>…</i>"] * start.turn
    if style:
        cells += [
            f'<i class="{style(ply)}" data-do="ply {ply + 1}">{text}</i>'
            for ply, text in enumerate(texts)
        ]
    else:
        cells += ["<i>" + text + "</i>" for text in texts]
    if current:
        cells[start.turn + current - 1] = (
            '<i aria-current="step"' + cells[start.turn + current - 1][2:]
        )
    cells.append("")
    rows = [
        f"<li><span>{start.number + at // 2}.</span>{cells[at]}{cells[at + 1]}</li>"
        for at in range(0, len(cells) - 1, 2)
    ]
    return f'<ol id="move-list" tabindex="0" aria-label="{h("moves")}">{"".join(rows)}</ol>'
