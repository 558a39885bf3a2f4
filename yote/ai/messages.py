"""The JSON messages between the page and its worker.

These are types only. MicroPython has no `typing`, so import them under TYPE_CHECKING.
"""

from typing import Literal, NotRequired, TypedDict

# "offer" is of a draw, and "glance" is the quick form of "analyse".
Task = Literal["play", "offer", "hint", "judge", "glance", "analyse"]


class Request(TypedDict):
    id: int
    task: Task
    game: str
    rules: list[str]  # the house rules
    position: str  # where the game started
    moves: list[str]
    level: NotRequired[int]  # for "play"
    seed: NotRequired[int]  # for "play"
    side: NotRequired[int]  # for "offer": the side that is offered the draw
    begun: NotRequired[str]  # for "hint": a half-made `Turn`, which it must finish
    fetched: NotRequired[bool]  # the file that a reply needed is installed, or cannot be had


class Reply(TypedDict):
    """If the game is over, every task gets `chances`, an empty `move` and no `lines`."""

    id: int  # the request's
    needs: NotRequired[str]  # a data file, in place of an answer: ask again with `fetched`
    move: NotRequired[str]
    nodes: NotRequired[int]  # for "play"
    chances: NotRequired[int]  # for every other task: Sticks', from 0 to 100
    accepts: NotRequired[bool]  # for "offer"
    reason: NotRequired[str]  # for "hint": one of `reasons.REASONS`
    exact: NotRequired[tuple[str, int] | None]  # for "glance" and "analyse": `exact_result`
    lines: NotRequired[list[tuple[int, list[str]]]]  # for the same two: Sticks' chances, and moves
