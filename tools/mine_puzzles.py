"""Mines puzzles from engine games: `python -m tools.mine_puzzles GAME`.

A puzzle is [position, pieces, moves, theme, tree]; 0 pieces means winning the game. The tree maps
every right move that does not yet meet the goal to [the longest defence, the next tree].
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tools.prover import Prover, TooHard
from yote import tactics
from yote.ai.levels import choose_move
from yote.ai.options import options_of
from yote.cli.node_host import shared_host
from yote.game import Game
from yote.move import Move
from yote.position import Position
from yote.rules import GAME_NAMES, rules_for
from yote.rules.common import Rules
from yote.teaching.goals import WIN_THE_GAME, lead

QUOTAS = {1: 100, 2: 120, 3: 70, 4: 20}  # puzzles, by their number of moves
_WINS_SHARE = 0.4  # at most so many of a quota are to win the game
_PROOF_NODES = 150_000
_LARGEST_TREE = 700  # characters
Tree = dict[str, list[Any]]


class _Problem:
    def __init__(self, rules: Rules, start: Position, pieces: int) -> None:
        self._rules = rules
        self._prover = Prover(options_of(rules), start, pieces, _PROOF_NODES)

    def answers(self, position: Position, moves: int) -> list[Move]:
        return [m for m in self._rules.moves(position) if self._prover.is_right(position, m, moves)]

    def length(self, position: Position, most: int) -> int:
        """The fewest moves that reach the goal, or 0."""
        legal = self._rules.moves(position)
        for moves in range(1, most + 1):
            if any(self._prover.is_right(position, move, moves) for move in legal):
                return moves
        return 0

    def tree(self, position: Position, moves: int) -> Tree:
        tree: Tree = {}
        for move in self.answers(position, moves):
            if not self._prover.is_right(position, move, 1):
                after = position.after(move)
                reply = max(
                    self._rules.moves(after),
                    key=lambda r: (self.length(after.after(r), moves - 1), r.taken > 0),  # noqa: B023
                )
                tree[str(move)] = [str(reply), self.tree(after.after(reply), moves - 1)]
        return tree


def _path(move: Move) -> tuple[int, int]:
    return move.origin, move.target


def _theme(rules: Rules, position: Position, answers: list[Move], pieces: int, moves: int) -> str:
    move = answers[0]
    after = position.after(move)
    outcome = rules.outcome(after)
    if outcome and outcome.reason == "blocked":
        return "shut-in"
    horse = tactics.horse(rules, position, move)
    if horse and moves > 1:
        return horse + "-horse"
    if move.taken:
        chosen = sum(_path(a) == _path(move) for a in answers)
        offered = sum(_path(m) == _path(move) for m in rules.moves(position))
        return "removal" if chosen < offered else "capture"
    if tactics.captures(rules, after):
        return "sacrifice"
    made = {threat.target for threat in tactics.threats(rules, after)}
    if len(made) > 1:
        return "double-threat"
    return "hunt" if pieces == WIN_THE_GAME else "trap" if made else "quiet"


def puzzle_at(rules: Rules, position: Position, pieces: int, most: int) -> "list[Any] | None":
    problem = _Problem(rules, position, pieces)
    moves = problem.length(position, most)
    if not moves:
        return None
    answers, legal = problem.answers(position, moves), rules.moves(position)
    paths, all_paths = ({_path(move) for move in some} for some in (answers, legal))
    if len(paths) > 2 or len(all_paths) < 3 * len(paths):
        return None
    tree = problem.tree(position, moves)
    if len(json.dumps(tree)) > _LARGEST_TREE:
        return None
    theme = _theme(rules, position, answers, pieces, moves)
    return [str(position).rsplit(" ", 2)[0], pieces, moves, theme, tree]


def _positions(name: str, seed: int) -> Iterator[tuple[int, Position]]:
    """Positions from which a game soon turned for the mover, each with its game's number."""
    for number in range(seed * 100_000, (seed + 1) * 100_000):
        game = Game(name)
        while not game.outcome and game.position.quiet < 24:
            stronger = game.position.turn == number % 2
            game.play(
                choose_move(shared_host(), game, 6 if stronger else 4 + number // 2 % 2, number)
            )
        for ply, position in enumerate(game.positions[:-1]):
            turn, soon = position.turn, game.positions[ply + 1 : ply + 9]
            gains = max(lead(later, turn) for later in soon) > lead(position, turn)
            wins = game.outcome and game.outcome.winner == turn and soon[-1] is game.position
            if (gains or wins) and not game.rules.why_only_place(position):
                yield number, Position(position.pieces, position.hands, turn)


def mine(name: str, seed: int) -> list[list[Any]]:
    rules = rules_for(name)
    unit = 2 if rules.JUMPS else 1  # the pieces that one capture takes
    found: list[list[Any]] = []
    seen: set[object] = set()
    lengths: Counter[int] = Counter()
    kinds: Counter[tuple[int, object]] = Counter()
    with tqdm(total=sum(QUOTAS.values()), unit="puzzle", mininterval=5) as progress:
        for number, position in _positions(name, seed):
            if len(found) == progress.total:
                break
            most = max(moves for moves, quota in QUOTAS.items() if lengths[moves] < quota)
            turn, images = position.turn, [position.mirrored(mirror) for mirror in range(4)]
            shape = min((p.own, p.other, p.hands[turn], p.hands[1 - turn]) for p in images)
            if shape in seen:
                continue
            goals = [pieces for pieces in (2 * unit, unit) if pieces < position.total(1 - turn)]
            for pieces in [WIN_THE_GAME] * (position.total(1 - turn) <= 5) + goals:
                try:
                    puzzle = puzzle_at(rules, position, pieces, most)
                except TooHard:
                    continue
                if not puzzle:
                    continue
                moves, theme = puzzle[2:4]
                quota = QUOTAS[moves]
                if (
                    lengths[moves] < quota
                    and (number, moves > 2) not in seen  # two puzzles a game at most
                    and (pieces or kinds[moves, WIN_THE_GAME] < quota * _WINS_SHARE)
                    and kinds[moves, theme] < quota * (0.7 if moves in (1, 4) else 0.5)
                ):
                    seen.update((shape, (number, moves > 2)))
                    lengths[moves] += 1
                    kinds.update([(moves, theme), (moves, pieces)])
                    found.append(puzzle)
                    progress.set_postfix_str(str(sorted(lengths.items())), refresh=False)
                    progress.update()
                break
    # Within a length, plain captures and emptier boards come first.
    return sorted(found, key=lambda p: (p[2], p[3] != "capture", sum(map(p[0].count, "xo"))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lines = [json.dumps(puzzle, separators=(",", ":")) for puzzle in mine(args.game, args.seed)]
    target = Path(__file__).parent.parent / "web" / "data" / f"{args.game}-puzzles.jsonl"
    target.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
