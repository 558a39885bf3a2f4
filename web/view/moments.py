"""The pictures of a goal, of progress and of a result. They are understood without words."""

from web.view import faces
from web.view.markup import classes, icon, piece_icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence


def stars(count: int, signs: "Sequence[str]" = ("", "", "")) -> str:
    """Under each star goes the sign of what earns it."""
    drawn = [icon("star", classes(won=at < count)) + sign for at, sign in enumerate(signs)]
    return f'<span class="stars"><span>{"</span><span>".join(drawn)}</span></span>'


def steps(done: int, total: int, helped: "Container[int]" = ()) -> str:
    dots = [f'<i class="{classes(on=at < done, helped=at in helped)}"></i>' for at in range(total)]
    return f'<span class="steps">{"".join(dots)}</span>'


def goal(what: str, moves: int, made: int, victim: str) -> str:
    """A hand for each move, then `what`: "win", "hold", or a number of pieces to capture."""
    hands = "".join([icon("hand", classes(used=at < made)) for at in range(moves)])
    prize = icon("crown" if what == "win" else "draw", "prize-icon")
    if what.isdigit():
        prize = f"<b>{piece_icon(victim)}{icon('close')}</b>" * int(what)
    return f'<span class="goal">{hands}{icon("next") if moves else ""}{prize}</span>'


def confetti() -> str:
    return f'<div class="scraps">{"<i></i>" * 18}</div>'


def triumph(face: str, star_row: str, style: str = "") -> str:
    return f'{confetti()}<div class="prize rays {style}">{faces.medal(face)}{star_row}</div>'


def solved() -> str:
    return f'<div class="prize brief">{stars(1, [""])}</div>'


def crowned(face: str) -> str:
    """The winner."""
    return f'<span class="crowned">{faces.portrait(face)}{icon("crown")}</span>'


def level(first: str, second: str) -> str:
    """A draw."""
    return (
        f'<span class="level">{faces.portrait(first)}{icon("draw")}{faces.portrait(second)}</span>'
    )


def horse() -> str:
    return '<svg class="gallop" viewBox="0 0 100 100"><use href="#a-horse"/></svg>'
