"""A side's bar: its name, the pieces that it has captured, and its pieces in hand."""

from web.catalogue import t
from web.view.markup import esc, h
from yote.board import SIDES

_GAP = 30  # between two pieces of a pile, in the board's units


def hand(side: int, name: str, held: int, won: int, to_move: bool) -> tuple[list[str], str]:
    """The bar's three parts, and what a screen reader says of it."""
    count = f"<i>{h('hand.count', n=held)}</i>" if held else ""
    parts = [
        f'<b>{_pile(side, 1, "who")}<span dir="auto">{esc(name)}</span></b>',
        f'<span class="won">{_pile(1 - side, won, "captured")}</span>',
        f'<span class="held">{_pile(side, held, "pile")}{count}</span>',
    ]
    spoken = [t("hand.held." + SIDES[side], n=held), t("hand.won." + SIDES[1 - side], n=won)]
    return parts, name + (", " + t("hand.turn") if to_move else "") + ". " + " ".join(spoken)


def _pile(side: int, count: int, style: str) -> str:
    use = f'<use href="#{SIDES[side]}" transform="translate('
    uses = "".join([use + str(_GAP * at) + ') rotate(-22)"/>' for at in range(count)])
    box = f"-42 -42 {84 + _GAP * (count - 1)} 84"
    return f'<svg class="{style}" viewBox="{box}">{uses}</svg>' if count else ""
