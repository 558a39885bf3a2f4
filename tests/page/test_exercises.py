"""A teacher's own exercises, and the search that proves them."""

import pytest

from tests.games import CAPTURE_RULES, TANGLE, run_out
from tests.page.player import Page
from tests.page.teacher import JUMP, become, finished, table, taught, with_goal
from web.course.collection import Collection
from yote import Game
from yote.teaching.goals import Goal
from yote.teaching.proof import Proof


def test_exact_search_confirms_a_goal_or_says_why_not():
    page = with_goal(taught(), JUMP, "class.moves 2")
    assert "One answer: a3-c3xf1. 1 move is enough." in page.text("sheet")
    page = with_goal(page, "5o/6/xo1o2/6/5o x 0 0", "class.goal 0")
    assert ("No move does so much" in page.text("sheet"), "class.goal.add" in page.controls()) == (
        True,
        False,
    )
    page.do("class.moves 2")
    assert "cannot be forced: every move has a defence. For example, a3-c3" in finished(page).text(
        "sheet"
    )
    page.module("web.screens.classroom.goal")._MOST = 600
    assert "too many possibilities" in with_goal(page, "6/6/6/6/6 x 9 9", "class.moves 3").text(
        "sheet"
    )


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_the_search_in_slices_agrees_with_the_plain_one_and_with_the_puzzles(name):
    puzzles = Collection(name)
    for position in puzzles.of_length(1)[:8] + puzzles.of_length(2)[:8]:
        game, (_, pieces, moves, _, _) = Game(name, position=position), puzzles.puzzle(position)
        start, goal = game.position, Goal(game.rules, game.position, pieces)
        proof = Proof(game.rules, start, pieces, 10**6, ValueError())
        right = [it for it in proof.moves(start) if run_out(proof.works(start, it, moves))]
        assert set(right) == set(goal.answers(start, moves))
        for line in (run_out(proof.line(start, moves)), puzzles.line(position)):
            played = game.until(0)
            for move in line:
                played.play(move)
            assert (goal.is_met(played.position), (len(line) + 1) // 2) == (True, moves)


def test_a_goal_of_one_move_among_very_many_chains_is_proved_or_gets_advice_that_fits():
    def checked(*choices):
        page.open("editor", game="yote", rules=",".join(CAPTURE_RULES), position=TANGLE)
        page.do("editor.exercise", *choices)
        return finished(page).text("sheet")

    page = taught()
    assert "Proved against every defence. One answer: a1-" in checked()
    page.module("web.screens.classroom.goal")._MOST = 2
    assert "Take some pieces off the board" in checked("class.goal 0")


def test_the_search_finds_every_chain():
    game = Game("yote", "chain-jumps,optional-second", "o4o/2o3/xo4/6/5o x 1 2")
    proof = Proof(game.rules, game.position, 1, 100, ValueError())
    assert sorted(map(str, proof.moves(game.position))) == sorted(map(str, game.legal_moves()))


def test_the_editor_does_not_analyse_while_hints_are_off():
    page = Page("#puzzle=daily&hints=off")
    page.open("editor", game="yote", rules="", position=JUMP)
    assert ("play" in page.controls(), "analyse" in page.controls()) == (True, False)


def test_trying_it_as_a_pupil_credits_nobody():
    page = with_goal(taught(), JUMP)
    page.do("class.goal.add", "class.assign.give")
    work = page.frame.sheet.split("/")[1]
    become(page, "Awa")
    with_goal(page, JUMP).do("class.goal.try")
    page.play("a3-c3xf5")
    assert finished(page).screen.phase == "solved"
    assert table(page, work)["Awa"] == "-"


def test_the_worksheet_numbers_its_boards_as_the_table_does():
    page = taught()
    page.do("class.assign", "task y.l.place")
    with_goal(page, JUMP).do("class.goal.add", "class.assign.give", "class.worksheet")
    assert ("2. Yoté" in page.text("sheet"), "Answers a3-c3xf1" in page.text("sheet")) == (
        True,
        True,
    )
