"""The judge's questions and verdicts, as JSON. For mypy alone: the page never loads this."""

from typing import NotRequired, TypedDict


class Question(TypedDict):
    effort: int
    move: str  # one to weigh against the best, or ""
    width: int  # how many of the best to weigh: 1, FEW or EVERY
    begun: str  # a half-made `Turn`, if only the ways to finish that are wanted
    best: NotRequired[str]  # if it is known already


class Verdict(TypedDict):
    """Chances and results are from the point of view of the side to move."""

    effort: int
    depth: int  # 0 if the question gave the best move: only `widths` and `moves` then count
    best: str
    why: str  # one of `reasons.REASONS`
    chances: int
    glance: int  # the chances by a quick search, the same at every effort
    odds: tuple[int, int, int]  # of a win, a draw and a loss, in hundredths
    is_proved: bool
    exact: tuple[str, int] | None  # as `exact_result` gives it
    widths: list[int]  # the efforts with which the best few, and all, were weighed, or -1
    moves: dict[str, tuple[int, int, str]]  # each one's loss, its effort, and the play after it
