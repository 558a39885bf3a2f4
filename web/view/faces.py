"""The faces of the animals and the players, from web/art/animals.svg and people.svg."""

from yote.board import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Mood = Literal["calm", "thinking", "glad", "startled", "beaten"]

_LION = 8
PEOPLE = 9  # the first is nobody in particular
CHILDREN = (1, 2, 3, 4, 5, 6, 8)  # the faces that are given unasked
PICTURES = 60


def animal(level: int, mood: "Mood" = "calm") -> str:
    """The young lions have the Lion's expressions."""
    expression = f'<use href="#a-{min(level, _LION)}-{mood}"/>'
    return f'<g class="{mood}"><use href="#a-{level}"/>{expression}</g>'


def person(face: int) -> str:
    """From PEOPLE on, it is a class's picture: one of twelve things, on one of five shapes."""
    if face >= PEOPLE:
        return f'<use href="#b-{face % 5}"/><use href="#t-{face % 12}" fill="#fff8e8"/>'
    return f'<use href="#p-{max(0, face)}"/>'


def piece(side: int) -> str:
    """A side's piece, where it has no face."""
    disc = '<circle cx="50" cy="50" r="48" fill="#dda463"/>'
    return f'{disc}<use href="#{SIDES[side]}" x="50" y="50"/>'


def portrait(face: str) -> str:
    return f'<svg class="face" viewBox="0 0 100 100" aria-hidden="true">{face}</svg>'


def medal(face: str) -> str:
    box = 'viewBox="-25 -25 150 170" aria-hidden="true"'
    return f'<svg class="medal" {box}><use href="#a-badge"/>{face}</svg>'
