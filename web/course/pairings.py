"""A tournament's pairings and standings. It knows players by any text, and no storage.

A pairing is Sticks' player and Pebbles', or one player who rests.
"""

from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Round = list[tuple[list[str], str]]  # each pairing with its result, or ""

FEWEST_FOR_SWISS = 6
_MOST_TRIES = 3000  # partners, before a search for pairings gives up


def most_swiss_rounds(players: int) -> int:
    """Up to this many rounds, there is always a pairing in which no two players meet again."""
    return min(9, players // 2)


def usual_swiss_rounds(players: int) -> int:
    """Enough for one winner."""
    return min(most_swiss_rounds(players), len(bin(players - 1)) - 2)


def rounds_for_all(players: int) -> int:
    return players - 1 + players % 2


def all_play_all(players: list[str], number: int) -> list[list[str]]:
    """The round of this number, from 0. All but one sit in a circle, which turns."""
    circle = rounds_for_all(len(players))
    pairs = [[number, circle]] + [
        [(number + gap) % circle, (number - gap) % circle] for gap in range(1, (circle + 1) // 2)
    ]
    swaps = [number % 2] + [gap % 2 for gap in range(1, len(pairs))]
    seats = [list(reversed(pair)) if swap else pair for pair, swap in zip(pairs, swaps)]
    found = [[players[at] for at in pair if at < len(players)] for pair in seats]
    return [it for it in found if len(it) == 2] + [it for it in found if len(it) == 1]


class History:
    """One player's. `points` are half-points. In a Swiss tournament a rest counts as a win."""

    def __init__(self) -> None:
        self.games: list[tuple[str, int]] = []  # each opponent, and the half-points won
        self.sides: list[int] = []
        self.points = self.rests = 0

    def has_met(self, other: str) -> bool:
        return any(game[0] == other for game in self.games)

    def claim(self) -> tuple[int, int, int]:
        """To Sticks: having had Pebbles twice running, having had them last, then more often."""
        signs = [2 * side - 1 for side in self.sides]
        run = signs[-1] if signs[-2:] in ([1, 1], [-1, -1]) else 0
        return run, sum(signs[-1:]), sum(signs)


def histories(players: list[str], rounds: "list[Round]", is_swiss: bool) -> dict[str, History]:
    found = {player: History() for player in players}
    for pairing, result in [it for pairings in rounds for it in pairings]:
        for side, player in enumerate(pairing):
            own = found.setdefault(player, History())
            if len(pairing) == 1:
                own.rests, own.points = own.rests + 1, own.points + 2 * is_swiss
            else:
                won = {WINS[side]: 2, DRAW: 1}.get(result, 0)
                own.games.append((pairing[1 - side], won))
                own.sides.append(side)
                own.points += won
    return found


def next_round(players: list[str], rounds: "list[Round]", is_swiss: bool) -> list[list[str]]:
    """Nobody meets twice, or has one side three times running if any pairing avoids it.

    A Swiss pairs those of like points, and among them those who are due opposite sides. The lowest
    of those who have rested least rests. It is empty once all have met.
    """
    past = histories(players, rounds, is_swiss)
    claims = {player: past[player].claim() for player in players}
    points = {player: past[player].points * is_swiss for player in players}
    order = [it[2] for it in sorted([(-points[it], at, it) for at, it in enumerate(players)])]

    def partners(first: str, left: list[str], minds_runs: bool) -> list[str]:
        run, last, _ = claims[first]
        ranked = [
            (points[first] - points[it], last != 0 and last == claims[it][1], at, it)
            for at, it in enumerate(left)
            if not (past[first].has_met(it) or (minds_runs and run and run == claims[it][0]))
        ]
        return [it[3] for it in sorted(ranked)]

    resters = sorted([(past[it].rests, -at, it) for at, it in enumerate(order)])
    choices = [it[2] for it in resters if it[0] == resters[0][0]][:4] if len(order) % 2 else [""]
    pairs = None
    for minds_runs, rester in [(minds, it) for minds in (True, False) for it in choices]:
        left = [it for it in order if it != rester]
        pairs = pairs or _matching(left, lambda a, b: partners(a, b, minds_runs))  # noqa: B023
    pairs = pairs or _greedy(order, lambda first, left: partners(first, left, False))
    seated = [[a, b] if claims[a] >= claims[b] else [b, a] for a, b in pairs]
    paired = {player for pair in pairs for player in pair}
    return seated + [[it] for it in order if it not in paired] if pairs else []


def _matching(
    left: list[str], partners: "Callable[[str, list[str]], list[str]]"
) -> list[tuple[str, str]]:
    """Pairs each with the first partner that leaves nobody over. Empty if it finds no way."""
    made: list[tuple[list[str], list[str]]] = []  # who was left, and the first's untried partners
    untried = partners(left[0], left[1:]) if left else []
    for _ in range(_MOST_TRIES):
        if untried:
            made.append((left, untried))
            left = [it for it in left[1:] if it != untried[0]]
            if not left:
                return [(before[0], tried[0]) for before, tried in made]
            untried = partners(left[0], left[1:])
        elif made:
            left, untried = made.pop()
            untried = untried[1:]
    return []


def _greedy(
    left: list[str], partners: "Callable[[str, list[str]], list[str]]"
) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    while left:
        partner = partners(left[0], left[1:])[:1]
        pairs += [(left[0], it) for it in partner]
        left = [it for it in left[1:] if it not in partner]
    return pairs


def standings(
    players: list[str], rounds: "list[Round]", is_swiss: bool
) -> list[tuple[int, str, int, int]]:
    """Each one's rank, name, and points and tie-break in quarters.

    The tie-break is the opponents' points. Where all play all, it is those of the opponents beaten,
    and half those of the opponents drawn with.
    """
    past = histories(players, rounds, is_swiss)
    scores = {
        player: (
            2 * own.points,
            sum([past[other].points * (2 if is_swiss else won) for other, won in own.games]),
        )
        for player, own in past.items()
    }
    ranks = {it: 1 + sum([other > scores[it] for other in scores.values()]) for it in scores}
    return sorted([(ranks[it], it, scores[it][0], scores[it][1]) for it in scores])
