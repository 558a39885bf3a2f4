import copy
import doctest
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import ROOT, played_games
from yote import Game
from yote.board import NOWHERE, mirror_square
from yote.move import Move
from yote.notation import parse_move, parse_position

JUMP = "o5/6/2xo2/6/x4o x 0 0 0 20"


@given(played_games())
def test_undo_restores_every_position(game):
    for position in reversed([str(position) for position in game.positions[:-1]]):
        game.undo()
        assert (str(game.position), game.outcome) == (position, None)
    with pytest.raises(ValueError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
@given(played_games())
def test_a_copy_is_a_separate_game(duplicate, game):
    def state(game):
        history = [str(item) for item in game.positions + game.moves]
        return history, game.rules.house_rules, game.outcome, game.legal_moves()

    before, other = state(game), duplicate(game)
    assert state(other) == before
    other.undo() if other.outcome else other.play(other.legal_moves()[0])
    assert state(game) == before != state(other)


@given(played_games())
def test_texts_round_trip(game):
    assert all(parse_position(str(position)) == position for position in game.positions)
    assert all(parse_move(str(move)) == move for move in game.moves + game.legal_moves())


@given(played_games())
def test_pieces_are_conserved(game):
    lost = [0, 0]
    for before, move in zip(game.positions, game.moves):
        lost[1 - before.turn] += move.taken.bit_count()
    assert [game.position.total(side) + lost[side] for side in (0, 1)] == [12, 12]
    assert not game.position.own & game.position.other


@given(played_games(), st.integers(1, 3))
def test_mirrored_positions_have_mirrored_moves(game, way):
    images = {
        Move(*(mirror_square(square, way) for square in (m.origin, m.target, m.removed)))
        for m in game.rules.moves(game.position)
    }
    assert set(game.rules.moves(game.position.mirrored(way))) == images


@given(played_games(), st.integers(0, NOWHERE))
def test_play_takes_exactly_the_legal_moves(game, removed):
    legal, before = set(game.legal_moves()), str(game.position)
    for move in (Move(a, b, c) for a in range(31) for b in range(30) for c in {removed, NOWHERE}):
        try:
            game.play(move)
        except ValueError:
            assert move not in legal
        else:
            assert move in legal
            game.undo()
    assert str(game.position) == before


@pytest.mark.parametrize("text", ["C3-E3XA5", "c3e3xa5", "c3–e3×a5", "c3xe3xa5", " c3-e3xa5!? "])
def test_loose_spellings(text):
    game = Game("yote", position=JUMP)
    game.play(text)
    assert str(game.position) == "6/6/4x1/6/x4o o 0 0 0 20"


@pytest.mark.parametrize(
    ("name", "position", "move", "words"),
    [
        ("yote", JUMP, "c3-e3", "earns a removal but names none"),
        ("yote", JUMP, "c3-e3xd3", "no piece to remove on d3"),
        ("yote", JUMP, "c3-c4xa5", "earns no removal"),
        ("yote", JUMP, "c3-c5", "must pass over"),
        ("yote", JUMP, "c3-d4", "cannot reach d4"),
        ("yote", JUMP, "d3-d4", "not yours"),
        ("yote", JUMP, "b2-b3", "no piece on b2"),
        ("yote", JUMP, "@b2", "no piece left in hand"),
        ("yote", JUMP, "c3-d3", "already a piece on d3"),
        ("yote", JUMP, "c3xc4", "is not a move"),
        ("yote", JUMP, None, "is not a move"),
        ("wali", JUMP, "c3-e3", "no jumps"),
        ("wali", "6/6/2xo2/6/6 x 11 11 0 2", "c3-c4", "Place all the pieces first"),
        ("yote", "6/6/2x3/6/6 o 0 0 0 9", "a1", "game is over"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(name, position, move, words):
    game = Game(name, position=position)
    with pytest.raises(ValueError, match=words):
        game.play(move)
    assert str(game.position) == position


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "no game called"),
        (["yote", ["flying"]], "no house rule"),
        *((["wali", odd], "no house rule") for odd in (5, 0, True, 1.5, Game, b"x", [5], [[]])),
        *(([odd], "no game called") for odd in (5, None, ["yote"])),
        *((["yote", [], odd], "needs a board") for odd in (5, False, [])),
        (["yote", ["ends-at-two"]], "other game"),
        (["yote", [], ""], "needs a board"),
        (["yote", [], "6/6/6/6 x 1 1"], "5 ranks"),
        (["yote", [], "6/6/7/6/6 x 1 1"], "Rank 3"),
        (["yote", [], "6/6/6/6/6 w 1 1"], "x or o"),
        (["yote", [], "6/6/6/6/6 x -1 1"], "not a number"),
        (["yote", [], "6/6/6/6/6 x ٣ 1"], "not a number"),
        (["yote", [], "6/6/6/6/6 x 1 1 0 0"], "not a number"),
        (["yote", [], "o5/6/6/6/6 x 1 12"], "Pebbles have 13"),
        (["yote", [], "6/6/6/6/6 x 0 0"], "no piece at all"),
        (["wali", [], "6/6/6/6/6 o 3 3"], "Taking turns"),
        (["wali", [], "x5/6/6/6/6 o 1 0"], "Taking turns"),
    ],
)
def test_a_refused_game_says_why(arguments, words):
    with pytest.raises(ValueError, match=words):
        Game(*arguments)


def test_the_examples_in_the_docs_run():
    result = doctest.testfile(str(ROOT / "docs/interface.md"), module_relative=False)
    assert result.attempted
    assert not result.failed
