"""Games for tests to use."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from yote import Game
from yote.rules import GAMES
from yote.turn import Turn

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"


VARIANTS = [variant for game in GAMES.values() for variant, rules in game.VARIANTS if rules]

# Under all three capture rules, the stick in TANGLE has over half a million ways to go.
CAPTURE_RULES = ["optional-second", "second-from-hand", "chain-jumps"]
TANGLE = "1o1o2/o1o1o1/1o1o2/o1o1o1/xo4 x 1 1"


def cases(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


def whole_game(name):
    """A recorded game under the default rules, from the start to a win."""
    fits = (c for c in cases("games.json") if c["name"] == "random" and not c["house_rules"])
    return next(case for case in fits if case["game"] == name)


def random_game(name, house_rules, seed, plies):
    game, chance = Game(name, house_rules), random.Random(seed)
    while not game.outcome and len(game.moves) < plies:
        turn = Turn(game.rules, game.position)
        while turn.stage != "whole":
            turn = chance.choice(turn.choices())
        game.play(turn.move)
    return game


@st.composite
def played_games(draw):
    name = draw(st.sampled_from(["yote", "wali"]))
    rules = draw(st.sets(st.sampled_from(GAMES[name].HOUSE_RULES)))
    plies = draw(st.sampled_from([0, 3, 20, 35, 50, 90, 200]))
    return random_game(name, rules, draw(st.integers(0, 10**6)), plies)


def run_out(steps):
    """What a generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return stop.value
