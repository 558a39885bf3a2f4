"""The JSON messages between the page and its worker.

These are types only. MicroPython has no `typing`, so import them under TYPE_CHECKING.
"""

from typing import Literal, NotRequired, TypedDict

from yote.teaching.types import Question, Verdict

Task = Literal["play", "offer", "weigh"]  # "offer" is of a draw


class Request(TypedDict):
    id: int
    task: Task
    game: str
    rules: list[str]  # the house rules
    position: str  # where the game started
    moves: list[str]  # they must not end the game
    level: NotRequired[int]  # for "play" and "offer"
    seed: NotRequired[int]  # for "play"
    side: NotRequired[int]  # for "offer": the side that is offered the draw
    question: NotRequired[Question]  # for "weigh"
    fetched: NotRequired[bool]  # the file that a reply needed is installed, or cannot be had


class Reply(TypedDict):
    id: int  # the request's
    needs: NotRequired[str]  # a data file, in place of an answer: ask again with `fetched`
    move: NotRequired[str]  # for "play"
    nodes: NotRequired[int]  # for "play"
    accepts: NotRequired[bool]  # for "offer"
    verdict: NotRequired[Verdict]  # for "weigh"
