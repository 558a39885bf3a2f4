"""What appears over the board after a win, a loss, a draw or a solved task."""

from web.view import faces
from web.view.markup import icon

_SCRAPS = "<i></i>" * 18


def stars(count: int, most: int = 3) -> str:
    drawn = [icon("star", "won" if number < count else "") for number in range(most)]
    return f'<span class="stars">{"".join(drawn)}</span>'


def steps(done: int, total: int) -> str:
    dots = '<i class="on"></i>' * done + "<i></i>" * (total - done)
    return f'<div class="steps" aria-hidden="true">{dots}</div>'


def triumph(face: str, count: int = 0) -> str:
    prize = faces.medal(face) + (stars(count) if count else "")
    return f'<div class="scraps">{_SCRAPS}</div><div class="prize rays">{prize}</div>'


def solved() -> str:
    return f'<div class="prize brief">{stars(1, 1)}</div>'


def meeting(*pair: str) -> str:
    """A loss or a draw: two faces side by side, still friends."""
    first, second = [faces.portrait(face) for face in pair]
    return f'<div class="prize friends">{first}{icon("heart")}{second}</div>'


def horse() -> str:
    return '<svg class="gallop" viewBox="0 0 100 100"><use href="#a-horse"/></svg>'
