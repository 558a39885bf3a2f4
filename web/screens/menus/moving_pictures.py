"""The rules at a glance: three small boards, on each of which one move is played over and over."""

from web.view.markup import h
from web.view.picture import piece
from yote.board import NOWHERE, squares
from yote.notation import parse_move, parse_position
from yote.rules.common import Rules

# By game: each one's caption, its ranks 5 to 3, and its move, which goes to the right or down.
_SCENES = {
    "yote": (("place", "6/6/2o3", "b4"), ("step", "2o3/x5/6", "a4-b4"),
             ("jump", "6/xo4/1o4", "a4-c4xb3")),
    "wali": (("fill", "x1o3/o5/1ox3", "b4"), ("walk", "2o3/x5/1o4", "a4-b4"),
             ("line", "2x3/xx4/o5", "c5-c4xa3")),
}  # fmt: skip
_MOTIONS = {1: "show-right", 2: "show-leap", -6: "show-down"}  # by how far the square's number goes


def _scene(caption: str, ranks: str, text: str) -> str:
    position, step = parse_position(ranks + "/6/6 x 1 1"), parse_move(text).steps[0]
    drawn = [piece(0, at) for at in squares(position.own) if at != step.origin]
    for at in squares(position.other):
        style = "show-jumped" if at == step.jumped else "show-removed" if at == step.removed else ""
        drawn.append(piece(1, at, style))
    if step.origin == NOWHERE:
        drawn.append(piece(0, step.target, "show-drop"))
    else:
        drawn.append(piece(0, step.origin, _MOTIONS[step.target - step.origin]))
    start = '<svg class="diagram part" viewBox="-2 -4 304 306" aria-hidden="true">'
    return f'<div>{start}<use href="#ground-6"/>{"".join(drawn)}</svg>{h("intro." + caption)}</div>'


def moving_pictures(rules: Rules) -> str:
    return f'<div class="scenes">{"".join([_scene(*it) for it in _SCENES[rules.name]])}</div>'
