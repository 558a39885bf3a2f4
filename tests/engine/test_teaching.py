import pytest

from yote import Game, tactics
from yote.ai.chances import chances
from yote.ai.scores import WIN
from yote.board import NAMES, squares
from yote.notation import parse_move
from yote.teaching.reasons import reason
from yote.teaching.review import Review


@pytest.mark.parametrize(
    ("name", "position", "move", "expected"),
    [
        ("yote", "6/6/1xo3/6/6 x 0 0", "b3-d3", "wins"),
        ("yote", "6/6/1xo3/6/6 x 0 3", "b3-d3", "captures-safely"),
        ("yote", "6/6/xo4/6/6 x 0 3", "a3-c3", "captures"),
        ("yote", "5o/6/6/o5/1o4 x 1 0", "a1", "two-threats"),
        ("yote", "6/6/1o4/6/5o x 1 0", "a3", "threat"),
        ("yote", "6/6/ox4/6/5x x 0 0", "b3-b2", "saves"),
        ("yote", "5o/6/6/6/x5 x 1 0", "a1-a2", "keeps-hand"),
        ("yote", "6/6/1o4/6/5o x 1 0", "c3", "best"),
        ("wali", "oo1x2/2o3/6/6/xx4 x 0 0", "d5-c5", "blocks"),
        ("wali", "o3oo/6/6/6/xxx3 x 0 0", "c1-c2", "single-horse"),
        ("wali", "o1o1o1/6/6/xx4/xxx3 x 0 0", "c1-c2xa5", "double-horse"),
        ("wali", "oo4/6/6/6/x4x x 10 10", "c5", "spoils"),
    ],
)
def test_a_reason_comes_from_the_position(name, position, move, expected):
    game = Game(name, position=position)
    assert reason(game.rules, game.position, parse_move(move)) == expected


def test_horses_are_named_as_they_appear():
    game, named = Game("wali", position="o1o1o1/6/6/6/xxx3 x 0 0"), []
    for move in ("c1-c2", "a5-a4", "c2-c1xa4"):
        game.play(move)
        named.append(tactics.last_horse(game))
    assert named == ["single", "", "single"]


def test_danger_marks_the_piece_that_can_be_jumped():
    game = Game("yote", position="6/6/ox4/6/5x x 0 0")
    assert [NAMES[s] for s in squares(tactics.danger(game.rules, game.position))] == ["b3"]


@pytest.mark.parametrize(
    ("position", "marked"),
    [
        ("oo4/2o3/6/4x1/x4x x 9 9", ["c5"]),
        ("xx4/2x3/6/6/o4o o 9 10", ["c5"]),
        ("oo4/6/6/6/x4x x 10 10", []),
    ],
)
def test_danger_marks_a_line_prepared_while_placing(position, marked):
    game = Game("wali", position=position)
    assert [NAMES[s] for s in squares(tactics.danger(game.rules, game.position))] == marked


def test_marks_and_the_turning_point():
    game = Game("yote")
    for move in ("a1", "b1", "c1", "d1", "e1", "f1"):
        game.play(move)
    review = Review(game)
    for percent, best in zip((50, 46, 51, 41, 56, 36, 90), ("f5",) * 5 + ("f1", "")):
        review.add(percent, best)
    marks = ["", "inaccuracy", "mistake", "blunder", "blunder", ""]
    assert [review.mark(ply) for ply in range(6)] == marks
    assert (review.turning_point(), review.turning_point(side=1)) == (4, 3)
    assert [review.is_about_as_good(2, "a5", percent) for percent in (47, 46)] == [True, False]


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_only_a_proof_is_certain(name):
    assert [chances(name, score) for score in (-WIN, -900, 0, 900, WIN)] == [0, 1, 50, 99, 100]
