import json
import random

import numpy as np
import pytest
from hypothesis import given

from tests.games import cases, played_games, random_game
from yote import Game, datafiles
from yote.ai import knowledge, patterns
from yote.ai.endings import LOSS, TABLES
from yote.ai.exact import entry_of, exact_result, solved_line
from yote.ai.levels import accepts_draw, choose_move
from yote.ai.movegen import MOST_MOVES
from yote.ai.scores import DECIDED
from yote.ai.search import Search, StaleSearch
from yote.ai.service import Service
from yote.ai.tree import Tree
from yote.position import Position


def searched(game, nodes, pause=10**9, **options):
    search = Search(game, nodes, **options)
    while not search.advance(pause):
        pass
    return search


def findings(search):
    lines = [search.line(move) for _, move in search.scored]
    return search.scored, search.nodes, search.depth, lines


def as_the_search_sees(position):
    stocks = [knowledge.stock(position, side) for side in (position.turn, 1 - position.turn)]
    return position.own, position.other, *stocks


@given(played_games())
def test_the_fast_moves_are_the_plain_ones(game):
    list_moves, moves = knowledge.move_lister(game.rules), [0] * MOST_MOVES
    for position in game.positions:
        plain = game.rules.moves(position)
        for quiet_too, wanted in ((True, plain), (False, [m for m in plain if m.taken])):
            hand = position.hands[position.turn]
            n = list_moves(moves, position.own, position.other, hand, quiet_too)
            assert sorted(moves[:n]) == sorted(move.code for move in wanted)


@given(played_games())
def test_mirror_images_are_evaluated_alike(game):
    evaluate = knowledge.evaluator_for(game.rules)
    images = [game.position.mirrored(way) for way in range(4)]
    assert len({evaluate(*as_the_search_sees(image)) for image in images}) == 1


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_the_trainer_evaluates_as_the_engine_does(name):
    from tools.features import FEATURES, value

    stored = np.frombuffer(datafiles.load(f"{name}-weights.bin"), np.uint8)
    weights, found = (stored - float(patterns.ZERO)) / patterns.UNIT, np.zeros(FEATURES, np.int64)
    game = random_game(name, [], 3, 200)
    for seen in map(as_the_search_sees, game.positions):
        learned = value(name == "wali", weights, found, *seen) * patterns.UNIT
        assert knowledge.evaluator_for(game.rules)(*seen) == round(learned)


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_pauses_and_earlier_searches_change_nothing(name):
    game = random_game(name, [], 5, 27)
    whole = searched(game, 6000, width=3)
    tree = Tree()
    Search(random_game(name, [], 6, 30), 6000, tree=tree).advance(900)  # abandoned in mid-iteration
    for pause in (1, 137):
        assert findings(searched(game, 6000, pause, width=3, tree=tree)) == findings(whole)
    assert len(whole.scored) >= 3


def test_one_tree_serves_each_game_and_house_rule_in_turn():
    tree = Tree()
    for name, rules in (("wali", []), ("wali", ["no-placed-lines"]), ("yote", []), ("wali", [])):
        game = random_game(name, rules, 5, 16)
        assert findings(searched(game, 3000, tree=tree)) == findings(searched(game, 3000))


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_interleaved_searches_find_what_each_finds_alone(name):
    games = [random_game(name, [], 5, 27), random_game(name, [], 6, 30)]
    alone = [findings(searched(game, 6000, width=3)) for game in games]
    searches = [Search(game, 6000, width=3) for game in games]
    while not all(search.done for search in searches):
        for search in searches:
            search.advance(137)
    assert [findings(search) for search in searches] == alone


@pytest.mark.parametrize("nodes", [0, 900, 10**6], ids=["new", "paused", "done"])
def test_a_search_whose_tree_has_gone_to_another_raises(nodes):
    game, tree = random_game("yote", [], 5, 27), Tree()
    stale = Search(game, 3000, tree=tree)
    stale.advance(nodes)
    current = Search(game, 3000, tree=tree)
    for use in (stale.advance, lambda: stale.nodes, lambda: stale.line(stale.scored[0][1])):
        with pytest.raises(StaleSearch, match="given to another search"):
            use()
    current.advance()
    assert findings(current) == findings(searched(game, 3000))


@pytest.mark.parametrize("case", cases("tactics.json"), ids=lambda case: case["theme"])
def test_tactics(case):
    game = Game(case["game"], case.get("rules"), case["position"])
    assert str(choose_move(game, 7, 1)) in case["best"]


def test_the_side_ahead_steers_clear_of_a_repetition():
    game = Game("yote", position="oo4/6/6/xxx3/xxx3 x 0 0")
    first = searched(game, 3000).scored[0][1]
    back = f"{str(first)[3:]}-{str(first)[:2]}"
    for move in (first, "a5-a4", back, "a4-a5"):
        game.play(move)
    assert searched(game, 3000).scored[0][1] != first


@given(played_games())
def test_every_level_plays_a_legal_move(game):
    if not game.outcome:
        assert choose_move(game, 1 + len(game.moves) % 6, 3) in game.legal_moves()


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_each_table_entry_follows_from_the_next_by_the_plain_rules(name):
    chance, rules = random.Random(1), Game(name).rules
    endings = knowledge.endings_for(Game(name, position="xo4/6/6/6/6 x 0 0"))
    for own, other in TABLES * 60:
        bits = [1 << square for square in chance.sample(range(30), own + other)]
        position = Position((sum(bits[:own]), sum(bits[own:])), (0, 0))
        replies = [(m, entry_of(rules, endings, position.after(m))) for m in rules.moves(position)]
        wins = [1 if m.taken else reply - LOSS + 1 for m, reply in replies if reply >= LOSS]
        losses = [1 if m.taken else reply + 1 for m, reply in replies if 0 < reply < LOSS]
        lost = LOSS + max(losses, default=0) if len(losses) == len(replies) else 0
        assert entry_of(rules, endings, position) == min(wins, default=lost), position


@pytest.mark.parametrize(
    ("name", "position"), [("yote", "x4x/6/2o3/6/6 x 0 0"), ("wali", "x3ox/6/2o3/6/x5 x 0 0")]
)
def test_a_solved_ending_is_won_on_time(name, position):
    game = Game(name, position=position)
    result, plies = exact_result(game)
    score, best = searched(game, 500).scored[0]
    assert (result, score > DECIDED) == ("1-0", True)
    assert [bool(m.taken) for m in solved_line(game, best, plies)] == [False] * (plies - 1) + [True]
    while not game.outcome:
        game.play(choose_move(game, 8, 1))
    assert game.outcome.result == "1-0"
    assert next(ply for ply, move in enumerate(game.moves, 1) if move.taken) == plies


def test_a_result_is_exact_only_where_the_rules_and_the_count_allow():
    position = "x4x/6/2o3/6/6 x 0 0"
    plies = exact_result(Game("yote", position=position))[1]
    assert exact_result(Game("yote", position=f"{position} {100 - plies} 70"))
    assert exact_result(Game("yote", position=f"{position} {101 - plies} 70")) is None
    assert exact_result(Game("yote", ["blocked-counts"], position)) is None
    assert exact_result(Game("yote", position="x4x/6/2o3/6/6 x 1 0")) is None


def test_a_draw_is_taken_when_behind_or_when_the_game_has_gone_still():
    early, still = Game("yote"), Game("yote", position="xxx3/6/6/6/ooo3 x 0 0 30 50")
    assert [accepts_draw(early, score) for score in (-40, 0, 40)] == [True, False, False]
    assert [accepts_draw(still, score) for score in (-40, 0, 40)] == [True, True, False]


def test_hurry_gives_a_move_at_once_and_a_new_request_drops_the_old():
    service = Service()
    request = {"task": "play", "game": "yote", "rules": [], "position": str(Position())}
    request.update(moves=[], level=8, seed=1)
    assert service.handle(json.dumps({**request, "id": 1})) == ""
    assert service.handle(json.dumps({**request, "id": 2})) == ""
    reply = json.loads(service.handle("hurry"))
    assert (reply["id"], len(reply["move"])) == (2, 2)
    assert reply["nodes"] < 5000
