"""The level, house rules and handicap that a player last chose, to start the next game with."""

from web.match.match import Match
from web.schema.kinds import LEVELS
from yote.board import PIECES
from yote.game import Game
from yote.rules import GAMES, rules_for
from yote.rules.common import Rules

FEWEST = 4  # pieces, under a handicap


class Choices:
    """`rules` holds the house rules of both games, each as "game/rule"."""

    def __init__(self, level: int, rules: list[str], hands: list[int]) -> None:
        self.level = level if level in LEVELS else LEVELS[0]
        self.rules = list(rules)
        self.hands = [_within_bounds(hand) for hand in hands]

    def follow(self, match: Match) -> None:
        """Takes a match's level, house rules and handicap, where it has them."""
        rules, start = match.game.rules, match.game.positions[0]
        self.level = match.opponent.level or self.level
        self.choose(rules)
        uneven = not rules.PLACES_FIRST and start == rules.start(start.hands)
        if uneven and min(start.hands) >= FEWEST:
            self.hands = list(start.hands)

    def choose(self, rules: Rules) -> None:
        others = [rule for rule in self.rules if not rule.startswith(rules.name + "/")]
        self.rules = sorted(others + [rules.name + "/" + rule for rule in rules.house_rules])

    def rules_of(self, name: str) -> Rules:
        return rules_for(
            name, [it for it in GAMES[name].HOUSE_RULES if f"{name}/{it}" in self.rules]
        )

    def add_pieces(self, side: int, step: int) -> None:
        self.hands[side] = _within_bounds(self.hands[side] + step)

    def game(self, name: str, position: str = "") -> Game:
        rules = self.rules_of(name)
        start = rules.start() if rules.PLACES_FIRST else rules.start((self.hands[0], self.hands[1]))
        return Game(name, rules.house_rules, position or str(start))


def _within_bounds(hand: int) -> int:
    return max(FEWEST, min(PIECES, hand))
