"""A tournament's rounds and standings. Players are numbered from 0.

A pairing is a list of Sticks' player, Pebbles' or BYE, the result or "", and a game's id or "".
"""

from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pairing = list[Any]
    Rounds = list[list[Pairing]]

BYE = -1  # it counts as a win
RESULT, GAME = 2, 3
FEWEST_FOR_SWISS = 6


def most_swiss_rounds(players: int) -> int:
    """Up to this many rounds, there is always a pairing in which no two players meet again."""
    return min(9, players // 2)


def usual_swiss_rounds(players: int) -> int:
    """Enough for one winner."""
    return min(most_swiss_rounds(players), len(bin(players - 1)) - 2)


def rounds_for_all(players: int) -> int:
    return players - 1 + players % 2


def _round(pairs: list[tuple[int, int]]) -> "list[Pairing]":
    games: list[Pairing] = [[a, b, "", ""] for a, b in pairs if BYE not in (a, b)]
    return games + [[max(pair), BYE, WINS[0], ""] for pair in pairs if BYE in pair]


def all_play_all(players: int, number: int) -> "list[Pairing]":
    """The round of this number, from 0. All but one sit in a circle, which turns."""
    circle = rounds_for_all(players)
    pairs = [(number, BYE if players % 2 else circle)]
    pairs += [
        ((number + gap) % circle, (number - gap) % circle) for gap in range(1, (circle + 1) // 2)
    ]
    swaps = [number % 2] + [gap % 2 for gap in range(1, len(pairs))]
    return _round([(b, a) if swap else (a, b) for (a, b), swap in zip(pairs, swaps)])


def _games(players: int, rounds: "Rounds") -> list[list[tuple[int, int, int]]]:
    """Each player's opponent, side and half-points in each game that has a result."""
    games: list[list[tuple[int, int, int]]] = [[] for _ in range(players)]
    for pairings in rounds:
        for pairing in pairings:
            for side in range(2) if pairing[RESULT] else ():
                won = {WINS[side]: 2, DRAW: 1}.get(pairing[RESULT], 0)
                if pairing[side] != BYE:
                    games[pairing[side]].append((pairing[1 - side], side, won))
    return games


def swiss(players: int, rounds: "Rounds") -> "list[Pairing]":
    """Pairs players of similar points, never twice. A bye goes to the lowest who has had none."""
    games = _games(players, rounds)
    met = [[game[0] for game in own] for own in games]
    order = sorted(range(players), key=lambda it: (-sum([game[2] for game in games[it]]), it))
    byes = [(it, BYE) for it in order if BYE not in met[it]][-1:] if players % 2 else []
    left = [it for it in order if (it, BYE) not in byes]

    def claim(player: int) -> list[int]:
        """A player's claim to Sticks: having had Pebbles more often, then having had them last."""
        sides = [game[1] for game in games[player] if game[0] != BYE]
        return [2 * sum(sides) - len(sides), sum(sides[-1:])]

    pairs = [(a, b) if claim(a) >= claim(b) else (b, a) for a, b in _new_pairs(left, met)]
    return _round(pairs + byes)


def _new_pairs(left: list[int], met: list[list[int]]) -> list[tuple[int, int]]:
    """Pairs each player with the next one not yet met, and backtracks if someone is left over."""
    made: list[tuple[list[int], int]] = []  # who was left, and the place of the first's partner
    at = 1
    while left:
        while at < len(left) and left[at] in met[left[0]]:
            at += 1
        if at < len(left):
            made.append((left, at))
            left, at = left[1:at] + left[at + 1 :], 1
        else:
            left, at = made.pop()
            at += 1
    return [(before[0], before[place]) for before, place in made]


def standings(players: int, rounds: "Rounds", is_swiss: bool) -> list[tuple[int, int, int]]:
    """Each one's rank, number and half-points.

    A tie goes by the opponents' points; where all play all, by those of the opponents beaten.
    """
    games = _games(players, rounds)
    points = [sum([game[2] for game in own]) for own in games]
    ties = [
        sum([points[other] * (1 if is_swiss else won) for other, _, won in own if other != BYE])
        for own in games
    ]
    scores = list(zip(points, ties))
    ranks = [1 + len([other for other in scores if other > score]) for score in scores]
    return sorted(zip(ranks, range(players), points))
