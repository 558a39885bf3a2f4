"""One judge: what it marks, what it recommends, and what it says of them."""

import pytest

from yote import Game
from yote.ai.levels import choose_move
from yote.ai.reviewing import review_of
from yote.ai.weighing import Weighing
from yote.cli.main import main
from yote.cli.node_host import shared_host
from yote.notation import parse_move
from yote.records.reading import read_records
from yote.records.tree import GameTree
from yote.teaching.judge import EVERY, FEW, QUICK, SURE, Judge, key_of
from yote.teaching.punishment import Punishment
from yote.teaching.review import Review

HOST = shared_host()


def played(name, moves="", position=None, rules=()):
    game = Game(name, rules, position)
    for move in moves.replace(",", " ").split():
        game.play(move)
    return game


def settle(judge, game, effort=SURE, move="", width=1):
    if question := judge.question(game, effort, move, width):
        weighing = Weighing(HOST, game, question)
        weighing.finish()
        judge.learn(game, weighing.verdict)
    assert judge.question(game, effort, move, width) is None
    return judge.verdict(game)


def test_a_second_occurrence_is_no_draw_and_a_third_is():
    start, judge = "5o/6/6/6/x1x1x1 x 0 0", Judge()
    review = review_of(HOST, played("yote", "a1-a2,f5-f4,a2-a1,f4-e4", start))[0]
    assert (review.marks, review.chances) == ([""] * 4, [100] * 5)
    twice = played("yote", "a1-a2,f5-f4,a2-a1,f4-f5,a1-a2,f5-f4", start)
    assert settle(judge, twice, move="a2-a1")["chances"] == 100
    assert judge.mark(twice, "a2-a1") == "blunder"


@pytest.mark.parametrize(
    ("name", "position"), [("yote", "x4x/6/2o3/6/6 x 0 0"), ("wali", "x1x1x1/6/6/6/o4o x 0 0")]
)
def test_in_a_solved_ending_only_a_change_of_result_is_marked(name, position):
    game, judge = played(name, position=position), Judge()
    before = settle(judge, game, width=EVERY)["exact"][0]
    for move in map(str, game.legal_moves()):
        after = settle(Judge(), played(name, move, position), QUICK)["exact"][0]
        assert bool(judge.mark(game, move)) == (after != before), move


def test_a_move_that_is_later_proved_to_keep_the_result_loses_its_mark():
    game, judge = played("yote", "c3"), Judge()
    verdict = settle(judge, game, move="a1")
    verdict["moves"]["a1"] = (20, SURE, "")
    assert judge.mark(game, "a1") == "blunder"
    judge.keep(key_of(played("yote", "c3 a1")), {**verdict, "is_proved": True, "chances": 0})
    assert judge.mark(game, "a1") == ""


def test_a_verdict_is_the_same_whatever_was_asked_before():
    game, direct, roundabout = (
        played("wali", "e3,e2,c4,d1,a3,d3,b4,f2,d2,d5,e1,c2"),
        Judge(),
        Judge(),
    )
    wanted = settle(direct, game, move="f5")
    glance = settle(roundabout, game, QUICK, width=FEW)["glance"]
    settle(roundabout, game)
    assert settle(roundabout, game, move="f5") == wanted
    assert glance == wanted["glance"]


def test_a_deeper_verdict_replaces_a_shallower_one_and_never_the_other_way():
    game, judge = played("yote", "c3 a1"), Judge()
    quick = settle(judge, game, QUICK, "b3")
    sure = settle(judge, game)
    judge.learn(game, quick)
    assert (judge.verdict(game), sure["depth"] > quick["depth"]) == (sure, True)


def test_no_move_is_marked_on_the_word_of_a_quick_search():
    game, judge = played("yote", position="4o1/6/1x2o1/6/x5 x 5 5"), Judge()
    settle(judge, game, QUICK, "d3")
    assert (judge.loss(game, "d3") >= 5, judge.mark(game, "d3")) == (True, "")


def explained(name, position, move):
    game = played(name, position=position)
    return Punishment(game, parse_move(move), settle(Judge(), game, move=move))


@pytest.mark.parametrize(
    ("name", "position", "move", "idea", "lesson"),
    [
        ("yote", "4o1/6/1x2o1/6/x5 x 5 5", "d3", "jumped", "reach"),
        ("yote", "5o/6/xo4/6/5x x 5 5", "e2", "missed", "jump"),
        ("yote", "6/6/xo4/6/5x x 0 0", "f1-f2", "missed-win", "jump"),
        ("yote", "o5/6/2o3/6/2x3 x 0 0", "c1-c2", "ends", "reach"),
        ("wali", "oo1x2/2o3/6/6/xx3x x 0 0", "a1-a2", "line", "block"),
    ],
)
def test_the_idea_behind_a_punishment(name, position, move, idea, lesson):
    punishment = explained(name, position, move)
    assert (punishment.idea, punishment.lesson) == (idea, lesson)


@pytest.mark.parametrize(("name", "seed"), [("yote", 2), ("wali", 1)])
def test_every_explanation_is_true_and_the_review_keeps_to_its_cost(name, seed):
    game = Game(name)
    while not game.outcome and len(game.moves) < 44:
        game.play(choose_move(HOST, game, 4, seed))
    review, nodes = review_of(HOST, game)
    assert nodes <= 7_000_000
    marked = [ply for ply, mark in enumerate(review.marks) if mark]
    assert len(marked) >= 3
    for ply in marked:
        before, shown = game.until(ply), game.until(ply + 1)
        verdict = review.judge.verdict(before)
        assert verdict["best"] != str(game.moves[ply])
        punishment = Punishment(before, game.moves[ply], verdict)
        if punishment.idea in ("double", "trap", "horse", "double-horse"):
            threatened = shown.position.after(punishment.line[0])
            for answer in game.rules.moves(threatened):
                assert any(move.taken for move in game.rules.moves(threatened.after(answer)))
        for move in punishment.line:
            shown.play(move)
        lost = [before.position.total(side) - shown.position.total(side) for side in range(2)]
        if punishment.idea == "costs":
            assert lost[before.position.turn] - lost[1 - before.position.turn] == punishment.pieces


@pytest.mark.parametrize(
    ("chances", "losses", "turning_point"),
    [
        ([50, 20, 50, 50, 50, 10, 0], [30, 30, 0, 0, 40, 0], 4),  # the first slip was given back
        ([50, 20, 50, 45, 40, 20, 0], [30, 30, 0, 0, 0, 0], None),  # and nothing later is marked
        ([50, 20, 20, 2, 2, 2, 0], [30, 0, 18, 0, 0, 0], 0),  # it was lost before the worse one
        ([50, 35, 35, 35, 35, 35, 35], [15, 0, 0, 0, 0, 0], None),  # resigned too soon
        ([50, 50, 60, 60, 20, 10, 0], [0, 10, 0, 0, 0, 0], None),  # only the winner's is marked
    ],
)
def test_the_turning_point_is_where_the_loser_could_last_have_held(chances, losses, turning_point):
    review = Review(played("yote", "a1 b1 c1 d1 e1 f1"), Judge())
    review.chances, review.losses = chances, losses
    review.marks = ["blunder" if lost else "" for lost in losses]
    assert review.turning_point(0) == turning_point


def test_accuracy_halves_with_each_ten_points_and_skips_what_was_hopeless():
    review = Review(played("yote", "a1 b1 c1 d1 e1 f1"), Judge())
    review.chances, review.losses = [50, 40, 40, 1, 1, 1, 1], [10, 0, 20, 0, 0, 0]
    review.marks = ["mistake", "", "blunder", "", "", ""]
    assert [review.accuracy(0), review.accuracy(1), review.count(0, "blunder")] == [38, 100, 1]


def test_the_command_writes_the_review_into_a_record_once(tmp_path, capfd):
    record = '[Game "Yote"]\n[Position "4o1/6/1x2o1/6/x5 x 1 1"]\n\n1. d3 {é} e3-c3xb3 0-1\n'
    (tmp_path / "a").write_text(record + '\n[Game "Yote"]\n\n1. c3 c3 *', encoding="utf-8")
    assert main(["review", str(tmp_path / "a")]) == 2
    out, err = capfd.readouterr()
    assert ("100% reviewed" in err, "c3" in err.splitlines()[-1]) == (True, True)
    (read,) = read_records(out)
    tree = GameTree(read.game, read.notes)
    assert (read.result, read.warnings, len(tree.root.children)) == ("0-1", [], 2)
    mark, own, reason = tree.played[1].notes
    assert (mark in ("?", "??"), own) == (True, "{é}")
    assert reason.startswith("{The game turned here. The other side can jump, and take 2 pieces.")
    (tmp_path / "b").write_text(out, encoding="utf-8")
    assert main(["review", str(tmp_path / "b")]) == 0
    assert capfd.readouterr().out == out
