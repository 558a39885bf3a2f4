"""A side's bar: its name, the pieces that it has captured, and its pieces in hand."""

from web.catalogue import t
from web.view.frame import Frame
from web.view.markup import esc, h
from yote.board import PIECES, SIDES

_GAP = 30  # between two pieces of a pile, in the board's units
_PILES = [
    [f'<use href="#{side}" transform="translate({_GAP * n}) rotate(-22)"/>' for n in range(PIECES)]
    for side in SIDES
]


def draw_hand(frame: Frame, place: str, side: int, name: str, held: int, won: int) -> list[str]:
    """Fills the bar whose id is `place`. Returns its label out of turn, and its label in turn."""
    frame.set_region(place + "-name", esc(name))
    frame.set_region(place + "-count", h("hand.count", n=held) if held else "")
    for pile, owner, count in (("-who", side, 1), ("-won", 1 - side, won), ("-held", side, held)):
        frame.set_list(place + pile, _PILES[owner][:count])
        frame.set_attribute(place + pile, "viewBox", f"-42 -42 {84 + _GAP * (count - 1)} 84")
    counts = f"{t('hand.held.' + SIDES[side], n=held)} {t('hand.won.' + SIDES[1 - side], n=won)}"
    return [f"{name}. {counts}", f"{name}, {t('hand.turn')}. {counts}"]
