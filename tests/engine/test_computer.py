import copy
import functools
import itertools
import json
import random

import numpy as np
import pytest
from hypothesis import given, settings

from tests.games import CAPTURE_RULES, TANGLE, cases, played_games, random_game
from yote import Game, datafiles
from yote.ai import knowledge, movegen, patterns
from yote.ai.endings import LOSS, MOST_PIECES, TABLES
from yote.ai.exact import entry_of, exact_result, solved_line
from yote.ai.levels import LEVELS, Thinking, accepts_draw, choose_move
from yote.ai.movegen import MOST_MOVES
from yote.ai.scores import DECIDED
from yote.ai.search import Search, StaleSearch
from yote.ai.service import Service
from yote.ai.tree import Tree
from yote.board import AROUND
from yote.position import Position
from yote.rules import GAMES, rules_of_variant
from yote.rules.common import HouseRule, Rules
from yote.rules.house_rules import HOUSE_RULES
from yote.turn import Turn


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


@settings(max_examples=300)
@given(played_games())
def test_the_fast_steps_are_the_plain_ones(game):
    rules, moves = game.rules, [0] * MOST_MOVES
    list_steps, options = knowledge.step_lister(rules), knowledge.options_of(rules)
    for position in game.positions[:70]:
        plain = rules.steps(position)
        for quiet_too, wanted in ((True, plain), (False, [step for step in plain if step.taken])):
            n = list_steps(moves, *as_the_search_sees(position), quiet_too, options)
            assert sorted(moves[:n]) == sorted(step.code for step in wanted)
        for step in plain if options & movegen.CHAINS else ():
            if step.taken:
                during, piece = position.during(step), 1 << step.target
                own, other, _, theirs = as_the_search_sees(during)
                n = movegen.jumps(moves, piece, own, other, theirs, options)
                assert sorted(moves[:n]) == sorted(hop.code for hop in rules.steps(during, step))
                assert movegen.can_jump(piece, own, other, options) == bool(n)


def test_a_house_rule_that_only_the_rules_know_is_played(monkeypatch):
    class NoThirdRank(HouseRule):
        name = "no-third-rank"
        refusal = "occupied"

        def destinations(self, position, origin, usual):
            return usual & ~(63 << 12)

        def onward(self, position, last, usual):
            return usual & ~(63 << 12)

    monkeypatch.setitem(HOUSE_RULES, NoThirdRank.name, NoThirdRank())
    names = (*GAMES["yote"].HOUSE_RULES, NoThirdRank.name)
    monkeypatch.setattr(GAMES["yote"], "HOUSE_RULES", names)
    with pytest.raises(ValueError, match="already a piece on a3"):
        Game("yote", [NoThirdRank.name], "6/6/6/x4o/6 x 0 0").play("a2-a3")
    rules = ["no-third-rank", "chain-jumps"]
    # The jump to c3 would win, so the search must know that neither side has it.
    assert searched(Game("yote", rules, "6/6/ox4/6/6 x 0 0"), 50, depth=2).scored[0][0] > -DECIDED
    game = Game("yote", rules)
    while not game.outcome and len(game.moves) < 40:
        game.play(choose_move(game, 3 + len(game.moves) % 3, 1))
    assert any(move.taken for move in game.moves)


@pytest.mark.parametrize("level", range(1, 9))
def test_a_tangle_of_chains_costs_no_more_than_the_budget(level, monkeypatch):
    game = Game("yote", CAPTURE_RULES, TANGLE)
    monkeypatch.delattr(Rules, "moves")
    thinking = Thinking(game, level, 1)
    thinking.advance()
    game.play(thinking.move())
    assert thinking.search.nodes < LEVELS[game.rules.family][level - 1][1] + 10_000
    assert level < 4 or game.outcome.reason == "captured"


@pytest.mark.parametrize(
    ("position", "best"),
    [
        ("5o/6/xo1oo1/6/6 x 5 5", "a3-c3xe3-e3xf5"),  # the removal opens the next jump
        ("6/6/xo1o2/6/6 x 5 5", "a3-c3xd3"),  # the removal is forced, and ends the chain
    ],
)
def test_a_chain_is_searched_to_its_end(position, best):
    assert str(choose_move(Game("yote", ["chain-jumps"], position), 7, 1)) == best


@given(played_games())
def test_every_line_that_a_search_gives_is_legal(game):
    search = None if game.outcome else searched(game, 1500, width=3)
    for _, move in search.scored if search else ():
        tried = copy.copy(game)
        for step in search.line(move):
            tried.play(step)
        assert tried.moves[len(game.moves)] == move


def test_the_last_ply_sees_a_draw_at_three_with_pieces_in_hand():
    game = Game("yote", ["draw-at-three"], "6/6/xo4/6/xx3o x 0 3")
    turn = Turn(game.rules, game.position).resume("a3-c3")
    assert searched(game, 500, depth=1, choices=turn.choices()).scored[0][0] == 0


@given(played_games())
def test_mirror_images_are_evaluated_alike(game):
    evaluate = knowledge.evaluator_for(game.rules)
    images = [game.position.mirrored(symmetry) for symmetry in range(4)]
    assert len({evaluate(*as_the_search_sees(image)) for image in images}) == 1


@pytest.mark.parametrize("name", LEVELS)
def test_the_trainer_evaluates_as_the_engine_does(name):
    from tools.features import FEATURES, value

    stored = np.frombuffer(datafiles.load(f"{name}-weights.bin"), np.uint8)
    weights, found = (stored - float(patterns.ZERO)) / patterns.UNIT, np.zeros(FEATURES, np.int64)
    rules = rules_of_variant(name)
    game = random_game(rules.name, rules.house_rules, 3, 200)
    for seen in map(as_the_search_sees, game.positions):
        learned = value(knowledge.options_of(rules), weights, found, seen) * patterns.UNIT
        assert knowledge.evaluator_for(game.rules)(*seen) == round(learned)


@pytest.mark.parametrize(("name", "rules"), [("yote", []), ("wali", []), ("yote", CAPTURE_RULES)])
def test_pauses_and_earlier_searches_change_nothing(name, rules):
    game = random_game(name, rules, 5, 27)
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
        assert choose_move(game, 1 + game.position.own % 7, 3) in game.legal_moves()


@pytest.mark.parametrize("name", ["yote", "wali"])
@pytest.mark.parametrize("harmless", [(), knowledge.SAME_ENDINGS])
def test_each_table_entry_follows_from_the_next_by_the_plain_rules(name, harmless):
    chance = random.Random(1)
    rules = Game(name, set(harmless) & set(GAMES[name].HOUSE_RULES)).rules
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
    result, moves = exact_result(game)
    plies = 2 * moves - 1
    score, best = searched(game, 500).scored[0]
    assert (result, score > DECIDED) == ("1-0", True)
    assert [bool(m.taken) for m in solved_line(game, best, plies)] == [False] * (plies - 1) + [True]
    while not game.outcome:
        game.play(choose_move(game, 8, 1))
    assert game.outcome.result == "1-0"
    assert next(ply for ply, move in enumerate(game.moves, 1) if move.taken) == plies


def test_a_result_is_exact_only_where_the_rules_and_the_count_allow():
    position = "x4x/6/2o3/6/6 x 0 0"
    plies = 2 * exact_result(Game("yote", position=position))[1] - 1
    assert exact_result(Game("yote", position=f"{position} {100 - plies} 70"))
    assert exact_result(Game("yote", position=f"{position} {101 - plies} 70")) is None
    assert exact_result(Game("yote", ["second-from-hand", "blocked-counts"], position))
    for rule in ("draw-at-three", "optional-second", "chain-jumps"):
        assert exact_result(Game("yote", [rule], "x4x/x5/2o3/6/x5 x 0 0")) is None
    assert exact_result(Game("yote", ["five-files"], "x3x/5/2o2/5/5 x 0 0")) is None
    assert exact_result(Game("yote", position="x4x/6/2o3/6/6 x 1 0")) is None


def test_in_a_solved_ending_a_blocked_side_has_fewer_pieces():
    for size in (1, 2, 3, 4):
        for own in itertools.combinations(range(30), size):
            around = functools.reduce(int.__or__, (AROUND[square] for square in own))
            needed = (around & ~sum(1 << square for square in own)).bit_count()
            assert needed > size or size + needed > MOST_PIECES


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
