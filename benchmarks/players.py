"""The players of a match, named `level:N` (ours) or `native:DEPTH` (baseline.c), and one game."""

import subprocess
from functools import cache
from pathlib import Path

from yote.ai.levels import choose_move
from yote.ai.tree import Tree
from yote.dice import Dice
from yote.game import Game

_SOURCE = Path(__file__).with_name("baseline.c")
_PROGRAM = _SOURCE.parent.parent / ".cache" / "baseline"
_TREE = Tree()  # a process plays one move at a time


def compile_baseline() -> None:
    if not _PROGRAM.exists() or _PROGRAM.stat().st_mtime < _SOURCE.stat().st_mtime:
        _PROGRAM.parent.mkdir(exist_ok=True)
        subprocess.run(["cc", "-O2", "-o", _PROGRAM, _SOURCE], check=True)


def player_name(text: str) -> str:
    kind, _, number = text.partition(":")
    if int(number) not in {"level": range(1, 9), "native": range(31)}.get(kind, ()):
        raise ValueError(text)
    return text


@cache
def _baseline(side: int) -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen([_PROGRAM], stdin=pipe, stdout=pipe, text=True, bufsize=1)


def _tell(side: int, lines: str, replies: int = 0) -> list[str]:
    process = _baseline(side)
    assert process.stdin
    assert process.stdout
    process.stdin.write(lines + "\n")
    return [process.stdout.readline() for _ in range(replies)]


def random_opening(name: str, house_rules: list[str], seed: int) -> Game:
    game, dice = Game(name, house_rules), Dice(seed, 999)
    for _ in range(2):
        moves = game.legal_moves()
        game.play(moves[dice.below(len(moves))])
    return game


def play_out(game: Game, players: "tuple[str, str]", seed: int) -> float:
    """Plays to the end, Sticks' player first in `players`, and returns Sticks' score."""
    for side, player in enumerate(players):
        if player.startswith("native"):
            rules = ",".join(game.rules.house_rules)
            for name, value in (("Game", game.rules.name), ("HouseRules", rules), ("Seed", seed)):
                _tell(side, f"setoption name {name} value {value}")
            _tell(side, "uginewgame")
    while not game.outcome:
        side = game.position.turn
        kind, _, number = players[side].partition(":")
        if kind == "level":
            game.play(choose_move(game, int(number), seed, _TREE))
        else:
            moves = " ".join(map(str, game.moves))
            asked = f"position fen {game.positions[0]} moves {moves}\ngo depth {number}"
            game.play(_tell(side, asked, 2)[1].split()[1])
    winner = game.outcome.winner
    return 0.5 if winner is None else float(winner == 0)
