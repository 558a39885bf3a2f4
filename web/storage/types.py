"""The types of what is stored, and of where. For mypy alone: the page never loads this."""

from collections.abc import Callable
from typing import Any, Literal, Protocol, TypedDict

Json = dict[str, Any]
Kind = Literal["settings", "profile", "game", "class"]
Theme = Literal["auto", "light", "dark"]
Switch = Literal["sound", "coach", "plain", "facing", "aloud", "notation", "teaching"]
Cancel = Callable[[], None]


class StoredSettings(TypedDict):
    language: str
    theme: Theme
    profile: str
    sound: bool
    coach: bool
    plain: bool
    facing: bool
    aloud: bool
    notation: bool
    teaching: bool  # whether the tools for a class are shown


class StoredProfile(TypedDict):
    name: str
    current: str
    lessons: list[str]
    puzzles: list[str]
    skill: list[int]
    streak: tuple[str, int, str]  # the game and level, the run, and the last game counted
    level: int
    rules: list[str]
    hands: list[int]
    identity: str
    renamed: str  # when, so that the later of two names wins
    earned: list[str]  # see progress.py
    face: int
    mistakes: list[str]  # see mistakes.py
    rated: list[str]  # see ratings.py


class StoredGame(TypedDict):
    profile: str
    game: str
    rules: list[str]
    start: str
    moves: str
    final: str
    result: str
    declared: str
    redo: list[str]
    pending: str
    opponent: str
    side: int
    names: list[str]
    seed: int
    hints: bool
    undo: bool
    linked: bool
    offer: int
    sent: int
    created: str
    updated: str
    tags: list[list[str]]
    notes: list[tuple[int, list[str]]]
    renamed: str
    moved: str
    kept: bool
    rank: int
    unaided: bool
    clock: list[int]  # see match/clock.py
    talk: list[int]  # see links/talk.py
    players: list[str]


# A pairing: the places of Sticks and Pebbles among the entrants, the result, and any game's id.
Pairing = list[Any]


class StoredClass(TypedDict):
    tasks: list[list[str]]  # each as a link spells it, with an exercise's answer
    hints: bool
    entrants: list[list[str]]  # a tournament's: each one's profile and name
    rounds: list[list[Pairing]]
    length: int  # the rounds of a Swiss tournament, or 0 if all play all
    game: str
    rules: list[str]


class WebStorage(Protocol):
    """localStorage or sessionStorage, with its exceptions turned into results."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def works(self) -> bool: ...
    def keys(self, prefix: str) -> list[str]: ...


class ClockAndIds(Protocol):
    def now(self) -> str:
        """The local time, as 2026-12-25T14:30:00."""

    def instant(self) -> str:
        """The time in UTC, as a text that sorts."""

    def milliseconds(self) -> int:
        """Since the page started."""

    def random_id(self) -> str: ...
