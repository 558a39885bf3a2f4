"""Games for tests to use."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from yote import Game
from yote.rules import GAMES

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"


def cases(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


def whole_game(name):
    """A recorded game under the default rules, from the start to a win."""
    fits = (c for c in cases("games.json") if c["name"] == "random" and not c["house_rules"])
    return next(case for case in fits if case["game"] == name)


def random_game(name, house_rules, seed, plies):
    game, chance = Game(name, house_rules), random.Random(seed)
    while not game.outcome and len(game.moves) < plies:
        game.play(chance.choice(game.legal_moves()))
    return game


@st.composite
def played_games(draw):
    name = draw(st.sampled_from(["yote", "wali"]))
    rules = draw(st.sets(st.sampled_from(GAMES[name].HOUSE_RULES)))
    plies = draw(st.sampled_from([0, 3, 20, 35, 50, 90, 200]))
    return random_game(name, rules, draw(st.integers(0, 10**6)), plies)
