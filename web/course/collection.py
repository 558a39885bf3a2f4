"""A game's puzzles, and which one to offer. tools/mine_puzzles.py describes a puzzle's line."""

import json

from web.platform import read_file
from web.schema.checksum import checksum
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move, parse_position
from yote.rules import GAME_NAMES
from yote.teaching.goals import Goal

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
        self._lines = read_file(game + "-puzzles.jsonl").decode().strip().split("\n")
        heads = [line.split(",", 4) for line in self._lines]
        self.positions = [head[0][2:-1] for head in heads]
        self._lengths = [int(head[2]) for head in heads]
        self.themes = [head[3][1:-1] for head in heads]
        self._keys: dict[int, set[str]] = {}  # by length, once asked for
        self._all_keys: list[str] = []

    def puzzle(self, position: str) -> "list[Any]":
        puzzle: list[Any] = json.loads(self._lines[self.positions.index(position)])
        return puzzle

    def start(self, position: str) -> Game:
        """The solver always has the sticks, as in the lessons."""
        return Game(self.game, position=str(parse_position(position).with_sticks_to_move()))

    def key(self, position: str) -> str:
        return self.game[0] + checksum(position, 7)

    @property
    def keys(self) -> list[str]:
        self._all_keys = self._all_keys or [self.key(position) for position in self.positions]
        return self._all_keys

    def named(self, key: str) -> str:
        return self.positions[self.keys.index(key)]

    def of_length(self, moves: int) -> list[str]:
        return [it for it, length in zip(self.positions, self._lengths) if length == moves]

    def line(self, position: str) -> list[Move]:
        """A puzzle's quickest answer, against the longest defence."""
        _, pieces, _, _, branches = self.puzzle(position)
        game = self.start(position)
        goal = Goal(game.rules, game.position, pieces)
        while not game.outcome:
            game.play(right_moves(game, goal, branches)[0])
            if str(game.moves[-1]) not in branches:
                break
            reply, branches = branches[str(game.moves[-1])]
            game.play(reply)
        return game.moves

    def solved(self, moves: int, keys: list[str]) -> int:
        """How many puzzles of this length are among the solved keys."""
        if moves not in self._keys:
            self._keys[moves] = {self.key(position) for position in self.of_length(moves)}
        return len(self._keys[moves] & set(keys))

    def daily(self, day: str) -> str:
        """Goes through all the puzzles of two or three moves before it repeats one."""
        middling = [p for p, moves in zip(self.positions, self._lengths) if moves in (2, 3)]
        return middling[_day_number(day) % len(middling) * _DAILY_STRIDE % len(middling)]

    def next(self, moves: int, solved: list[str], after: str = "", theme: str = "") -> str:
        """The first unsolved puzzle after the given one, of this length or the nearest."""
        start = self.positions.index(after) + 1 if after else 0
        size, done = len(self.positions), set(solved)
        later = [(start + step) % size for step in range(size - bool(after))]
        later = [at for at in later if theme in ("", self.themes[at])] or later
        for length in sorted(range(1, LONGEST + 1), key=lambda n: 2 * abs(n - moves) + (n < moves)):
            for at in later:
                if self._lengths[at] == length and self.key(self.positions[at]) not in done:
                    return self.positions[at]
        return self.positions[later[0]]


_collections: dict[str, Collection] = {}


def collection(game: str) -> Collection:
    """A game's puzzles, read when first wanted."""
    if game not in _collections:
        _collections[game] = Collection(game)
    return _collections[game]


def right_moves(game: Game, goal: Goal, branches: "dict[str, Any]") -> list[Move]:
    """The right moves, quickest first. `branches` holds those that need further moves."""
    finishing = [move for move in game.legal_moves() if goal.is_met(game.position.after(move))]
    ranked = sorted([(_depth(branch[1]), text) for text, branch in branches.items()])
    return finishing + [parse_move(text) for _, text in ranked]


def _depth(tree: "dict[str, Any]") -> int:
    return 1 + min(_depth(branch[1]) for branch in tree.values()) if tree else 0
