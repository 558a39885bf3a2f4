"""A side's bar: its name, the pieces that it has captured, and its pieces in hand."""

from web.catalogue import t
from web.view.frame import Frame
from web.view.markup import esc, h
from yote.board import PIECES, SIDES

_GAP = 30  # between two pieces of a pile, in the board's units
_PILES = [
    [
        f'<use href="#{side}" transform="translate({_GAP * at}) rotate(-22)"/>'
        for at in range(PIECES)
    ]
    for side in SIDES
]


def hand(place: str, side: int, name: str, held: int, won: int, to_move: bool) -> Frame:
    """The part of a frame for the bar whose id is `place`. Each piece is a child of its own."""
    part = Frame()
    part.regions[place + "-name"] = esc(name)
    part.regions[place + "-count"] = h("hand.count", n=held) if held else ""
    for pile, owner, count in (("-who", side, 1), ("-won", 1 - side, won), ("-held", side, held)):
        part.lists[place + pile] = _PILES[owner][:count]
        part.attributes[place + pile, "viewBox"] = f"-42 -42 {84 + _GAP * (count - 1)} 84"
    spoken = [t("hand.held." + SIDES[side], n=held), t("hand.won." + SIDES[1 - side], n=won)]
    turn = ", " + t("hand.turn") if to_move else ""
    part.attributes[place, "aria-label"] = name + turn + ". " + " ".join(spoken)
    part.attributes[place, "class"] = "hand to-move" if to_move else "hand"
    return part
