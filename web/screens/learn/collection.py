"""A game's puzzles, and which one to offer. tools/mine_puzzles.py describes a puzzle's line."""

import json

from web.storage.formats import checksum
from yote import datafiles
from yote.rules import GAME_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SKILL_ORDER = GAME_NAMES  # of a profile's `skill`
LONGEST = 4  # moves
_SOLVES_A_GRADE = 5
TOP_SKILL = LONGEST * _SOLVES_A_GRADE - 1
_DAILY_STRIDE = 7919  # a prime above any pool's size, so its multiples reach every puzzle


def grade(skill: int) -> int:
    """The length of the puzzles that suit this skill."""
    return 1 + max(0, min(skill, TOP_SKILL)) // _SOLVES_A_GRADE


def _day_number(day: str) -> int:
    """Counts the days up to YYYY-MM-DD. Its years begin in March, so a leap day comes last."""
    year, month, date = [int(part) for part in day.split("-")]
    year, month = year - (month < 3), (month + 9) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date


class Collection:
    """A puzzle is known by its position, so links and progress outlive a new collection."""

    def __init__(self, game: str) -> None:
        self.game = game
        self._lines = datafiles.load(game + "-puzzles.bin").decode().strip().split("\n")
        heads = [line.split(",", 3) for line in self._lines]
        self.positions = [head[0][2:-1] for head in heads]
        self._lengths = [int(head[2]) for head in heads]
        self._keys: dict[int, set[str]] = {}  # by length, once asked for

    def puzzle(self, position: str) -> "list[Any]":
        puzzle: list[Any] = json.loads(self._lines[self.positions.index(position)])
        return puzzle

    def key(self, position: str) -> str:
        return self.game[0] + checksum(position, 7)

    def solved(self, moves: int, keys: list[str]) -> int:
        """How many puzzles of this length are among the solved keys."""
        if moves not in self._keys:
            pairs = zip(self.positions, self._lengths)
            self._keys[moves] = {self.key(p) for p, length in pairs if length == moves}
        return len(self._keys[moves] & set(keys))

    def daily(self, day: str) -> str:
        """None comes again until all those of two or three moves have had their day."""
        middling = [p for p, moves in zip(self.positions, self._lengths) if moves in (2, 3)]
        return middling[_day_number(day) % len(middling) * _DAILY_STRIDE % len(middling)]

    def next(self, moves: int, solved: list[str], after: str = "") -> str:
        """The first unsolved puzzle after the given one, of this length or the nearest."""
        start = self.positions.index(after) + 1 if after else 0
        size, done = len(self.positions), set(solved)
        for length in sorted(range(1, LONGEST + 1), key=lambda n: 2 * abs(n - moves) + (n < moves)):
            for step in range(size - bool(after)):
                index = (start + step) % size
                if self._lengths[index] == length and self.key(self.positions[index]) not in done:
                    return self.positions[index]
        return self.positions[start % size]
