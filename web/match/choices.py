"""The choices that outlast a game, so that going back to a level or a game finds them again."""

from web.match.match import Match
from web.match.opponents import LEVELS
from yote.board import PIECES
from yote.game import Game
from yote.position import Position
from yote.rules import GAMES

FEWEST = 4  # pieces, under a handicap


class Choices:
    """`rules` holds the house rules of both games, each as "game/rule"."""

    def __init__(self, level: int, rules: list[str], hands: list[int]) -> None:
        self.level = level if level in LEVELS else LEVELS[0]
        self.rules = list(rules)
        self.hands = [_within_bounds(hand) for hand in hands]

    def follow(self, match: Match) -> None:
        """Takes over what a match says, and keeps the rest."""
        rules, start = match.game.rules, match.game.positions[0]
        self.level = match.opponent.level or self.level
        others = [rule for rule in self.rules if not rule.startswith(rules.name + "/")]
        self.rules = sorted(others + [rules.name + "/" + rule for rule in rules.house_rules])
        if rules.HANDICAP and start == Position(hands=start.hands) and min(start.hands) >= FEWEST:
            self.hands = list(start.hands)

    def house_rules(self, name: str) -> list[str]:
        return [rule for rule in GAMES[name].HOUSE_RULES if name + "/" + rule in self.rules]

    def toggle(self, name: str, rule: str) -> None:
        self.rules = sorted(set(self.rules) ^ {name + "/" + rule})

    def add_pieces(self, side: int, step: int) -> None:
        self.hands[side] = _within_bounds(self.hands[side] + step)

    def game(self, name: str, position: str = "") -> Game:
        hands = (self.hands[0], self.hands[1]) if GAMES[name].HANDICAP else (PIECES, PIECES)
        return Game(name, self.house_rules(name), position or str(Position(hands=hands)))


def _within_bounds(hand: int) -> int:
    return max(FEWEST, min(PIECES, hand))
