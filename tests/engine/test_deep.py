"""What only the top level and the judge know, and the commands that make and measure it."""

import json
import random
import zlib

import numpy as np
import pytest
from hypothesis import given, settings

from benchmarks import players
from benchmarks.sprt import Sprt
from tests.engine.test_computer import as_the_search_sees, findings, searched
from tests.games import played_games, random_game
from yote import Game, datafiles
from yote.ai import knowledge, movegen, needs, patterns
from yote.ai.deep import layout
from yote.ai.levels import Thinking, choose_move
from yote.ai.service import Service
from yote.ai.tree import Tree
from yote.board import AROUND
from yote.position import Position
from yote.rules import GAME_NAMES, rules_for, rules_of_variant


def deep(game):
    return knowledge.evaluator_for(game.rules, needs.sight_of(game.rules))


@given(played_games())
def test_mirror_images_are_evaluated_alike(game):
    images = [game.position.mirrored(symmetry) for symmetry in range(4)]
    assert len({deep(game)(*as_the_search_sees(image)) for image in images}) == 1


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_trainer_evaluates_as_the_engine_does_and_no_lane_overflows(name):
    from tools.deep_features import FEATURES, joined, mirrored, value

    stored = np.frombuffer(datafiles.load(f"{name}-deep-weights.bin"), np.uint8)
    weights = stored.reshape(layout.LANES, -1).T[mirrored()] - float(patterns.ZERO)
    options, found = knowledge.options_of(rules_for(name)), np.zeros(FEATURES, np.uint32)
    entries = joined(weights * layout.quarters(options) / 4 / patterns.UNIT)
    assert type(movegen.SQUARE_OF[1]) is int  # the trainer keeps its arrays to itself
    for seed in range(150):
        game = random_game(name, [], seed, 200)
        evaluate = deep(game)
        for seen in map(as_the_search_sees, game.positions):
            learned = value(options, entries, found, seen) * patterns.UNIT
            assert abs(evaluate(*seen) - learned) < 1
            assert abs(evaluate(*seen) - learned) < 1  # this time it is remembered


def test_the_same_board_with_other_hands_is_not_taken_from_memory():
    evaluate = deep(Game("yote"))
    assert evaluate(1, 2, 12 * 16 + 11, 6 * 16 + 5) > 0 > evaluate(1, 2, 6 * 16 + 5, 12 * 16 + 11)


@settings(max_examples=30)
@given(played_games())
def test_the_lines_that_are_ready_are_those_of_the_plain_rules(game):
    for position in game.positions[:60]:
        steps = rules_for("wali").steps(Position((position.own, position.other), (0, 0)))
        squares = {step.target for step in steps if step.taken}
        watched = all(AROUND[square] & position.other for square in squares)
        wanted = ((1, 3)[len(squares) > 1] + watched) if squares else 0
        assert not position.other or layout.lines_ready(position.own, position.other) == wanted


@pytest.mark.parametrize("name", GAME_NAMES)
def test_pauses_and_earlier_searches_change_no_deep_search(name):
    game, tree = random_game(name, [], 5, 11), Tree()
    whole = findings(searched(game, 8000, width=3, sight="deep"))
    searched(random_game(name, [], 6, 12), 4000, tree=tree, sight="deep")
    for pause in (1, 137):
        assert findings(searched(game, 8000, pause, width=3, tree=tree, sight="deep")) == whole


def test_foresight_reaches_a_depth_with_fewer_nodes(monkeypatch):
    games = [random_game("yote", [], seed, 9) for seed in range(4)]
    foreseeing = sum(searched(game, 10**6, depth=5, sight="deep").nodes for game in games)
    monkeypatch.setattr(knowledge, "foresight_for", lambda *_: None)
    assert foreseeing < sum(searched(it, 10**6, depth=5, sight="deep").nodes for it in games)


def test_the_top_level_goes_on_from_its_own_last_move_and_from_nothing_else():
    def start_of_search(game, seed, tree):
        search = Thinking(game, 8, seed, tree).search
        search.advance(6000)
        return search.course

    def after_a_move(between=lambda game, tree: None):
        game, tree = random_game("wali", [], 2, 8), Tree()
        thinking = Thinking(game, 8, 1, tree)
        thinking.advance(15_000)
        for move in thinking.search.line(thinking.move(), 2):
            game.play(move)
        between(game, tree)
        return game, tree

    game, tree = after_a_move()
    assert start_of_search(game, 1, tree) != start_of_search(game, 1, Tree())
    for seed, between in (
        (2, lambda game, tree: None),
        (1, lambda game, tree: searched(game, 500, tree=tree)),
        (1, lambda game, tree: game.undo()),
    ):
        game, tree = after_a_move(between)
        assert start_of_search(game, seed, tree) == start_of_search(game, seed, Tree())


def test_a_forced_move_is_played_at_once():
    thinking = Thinking(Game("wali", position="xo4/6/6/6/3ooo x 0 0"), 8, 1)
    thinking.advance()
    assert (str(thinking.move()), thinking.search.depth) == ("a5-a4", 1)


@pytest.mark.parametrize(
    ("variant", "checksum"),
    [
        ("yote", 26006593),
        ("wali", 2434783063),
        ("choko", 3503412488),
        ("chains", 61765526),
        ("dara", 4211352610),
    ],
)
def test_levels_1_to_7_play_the_games_on_which_their_strength_was_measured(variant, checksum):
    """If one is meant to change, measure the levels again and refit their ratings."""
    rules, tree = rules_of_variant(variant), Tree()
    game = Game(rules.name, rules.house_rules)
    while not game.outcome and len(game.moves) < 56:
        game.play(choose_move(game, 7 - len(game.moves) // 2 % 7, 1, tree))
    assert zlib.crc32(" ".join(map(str, game.moves)).encode()) == checksum


@pytest.mark.parametrize("name", GAME_NAMES)
def test_only_the_top_level_needs_the_deep_files(name):
    for level in range(1, 9):
        assert ("deep" in " ".join(needs.files_for(rules_for(name), level))) == (level == 8)
    assert "dara-weights.bin" in needs.files_for(rules_of_variant("dara"), 8)
    assert "yote-weights.bin" in needs.files_for(rules_for("yote", ["answer-placing"]), 8)


@pytest.mark.parametrize("level", [7, 8])
def test_an_offer_is_weighed_with_only_its_levels_files(level, monkeypatch):
    loaded, load = [], datafiles.load
    monkeypatch.setattr(knowledge, "_evaluators", {})
    monkeypatch.setattr(datafiles, "load", lambda name: loaded.append(name) or load(name))
    request = {"id": 1, "task": "offer", "game": "yote", "rules": [], "moves": [], "side": 0}
    service = Service()
    reply = service.handle(json.dumps({**request, "position": str(Position()), "level": level}))
    while not reply:
        reply = service.handle("more")
    assert loaded == [needs.files_for(rules_for("yote"), level)[-1]]


def test_training_goes_on_from_a_checkpoint_as_if_it_had_not_stopped(tmp_path):
    from tools.train_deep import Run

    whole, stopped, resumed = (Run(rules_for("wali"), 4, 1, 500) for _ in range(3))
    for run, rounds in ((whole, 4), (stopped, 2)):
        for _ in range(rounds):
            run.play_and_learn()
    stopped.save(tmp_path / "kept.npz")
    resumed.resume(tmp_path / "kept.npz")
    while resumed.done < resumed.rounds:
        resumed.play_and_learn()
    assert np.array_equal(resumed._weights, whole._weights)
    assert not np.array_equal(stopped._weights, whole._weights)


def test_squeezing_keeps_to_its_size_and_spares_the_weights_that_are_used():
    from tools.squeeze import compressed, squeezed

    weights, uses = np.random.default_rng(1).normal(0, 8, 4000), np.repeat([1000.0, 0.01], 2000)
    values = squeezed(weights, uses, 1800)
    assert len(compressed(values)) <= 1800 < len(compressed(np.rint(weights)))
    errors = np.abs(values - weights)
    assert errors[:2000].mean() < 1 < errors[2000:].mean()


@pytest.mark.parametrize(("truth", "wanted"), [(0.5, False), (0.6, True)])
def test_the_sequential_test_is_seldom_wrong(truth, wanted):
    chance, wrong = random.Random(1), 0
    for _ in range(200):
        test = Sprt(0.5, 0.6)
        while not test.add(((chance.random() < truth) + (chance.random() < truth)) / 2):
            pass
        wrong += (test.evidence > 0) != wanted
    assert wrong <= 16


def test_the_sequential_test_decides_nothing_from_a_few_draws_and_refuses_bad_scores():
    test = Sprt(0.5, 0.55)
    assert not any(test.add(0.5) for _ in range(10))
    assert "undecided" in str(test)
    with pytest.raises(ValueError, match="the lower first"):
        Sprt(0.55, 0.5)


def test_a_match_plays_a_commits_engine_over_ugi(monkeypatch):
    """This checkout stands in for the commit, which a shallow clone would lack."""
    with pytest.raises(ValueError, match="not in this clone"):
        players.prepare(players.player_name("0000000:5"))
    monkeypatch.setattr(players, "checked_out", lambda commit: players._ROOT)
    old = players.player_name("old:300")
    assert players.play_out(Game("wali"), ("level:1", old), 1) == 0
    players._program(players.FIRST_RELEASE, 1).communicate("")
