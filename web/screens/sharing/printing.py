"""A one-page board with the rules, for a class with no screens."""

from web.catalogue import t
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import h
from web.view.picture import VIEW_BOX
from yote.board import FILES, RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Outside

_PARTS = {"yote": ("place", "step", "jump", "second"), "wali": ("fill", "line", "single", "double")}


class Print(Sheet):
    style = "paper"

    def __init__(self, outside: "Outside") -> None:
        self._outside = outside

    def title(self) -> str:
        return t("print")

    def body(self, ui: Controls) -> str:
        hollows = "".join(
            f'<circle r="43" cx="{100 * file + 50}" cy="{100 * rank + 50}"/>'
            for file in range(FILES)
            for rank in range(RANKS)
        )
        outlines = (
            f'<g fill="none" stroke="#000" stroke-width="1.5"><use href="#slab"/>{hollows}</g>'
        )
        board = (
            f'<svg viewBox="{VIEW_BOX}" aria-hidden="true">{outlines}<use href="#letters"/></svg>'
        )
        games = "".join(
            f"<section><h3>{h(game)}</h3><p>{h('rules.turn.' + game)}</p><ul>"
            + "".join(f"<li>{h(f'rules.{part}.text')}</li>" for part in _PARTS[game])
            + "</ul></section>"
            for game in ("yote", "wali")
        )
        common = f"<p>{h('rules.aim')} {h('rules.end.blocked')}</p>"
        common += f"<p>{h('rules.end.draw')}<br><small>{h('rules.ours')}</small></p>"
        paper = f'<div class="paper">{board}<div><div>{common}</div><div>{games}</div></div></div>'
        return ui.button("print.now", self._outside.print_page, "print", "primary") + paper
