import json
import random
from collections import Counter

import pytest

from tests.games import ROOT, cases, whole_game
from tests.page.player import Page
from tools.pretend import words
from web.screens.learn.tasks import LESSONS
from yote import Game
from yote.teaching.goals import Goal

ANSWERS = cases("lesson-answers.json")
PUZZLES = {
    name: [json.loads(line) for line in (ROOT / f"web/data/{name}-puzzles.jsonl").open()]
    for name in LESSONS
}


def opened(route):
    page = Page()
    page.open(*route.split("/"))
    return page


def finish_task(page):
    while page.screen.phase != "solved":
        page.wait(1000)
        if page.screen.phase != "solved":
            page.play(page.screen._answers()[0])


@pytest.mark.parametrize("lesson", [f"{g}/{it['name']}" for g in LESSONS for it in LESSONS[g]])
def test_each_task_takes_every_right_answer_and_no_other(lesson):
    page = opened("lesson/" + lesson)
    for step, answers in enumerate(ANSWERS[lesson]):
        start = page.position
        for move in map(str, page.board.game.legal_moves()):
            page.parts.loop.run(lambda: page.screen._set_task(step))  # noqa: B023
            page.play(move)
            right = move in answers.split() or (answers == "any placement" and "-" not in move)
            assert page.board.tone == ("good" if right else "bad"), move
            if right:
                finish_task(page)
            else:
                page.wait(3000)
                assert (page.position, page.screen.why_locked()) == (start, None)
        page.parts.loop.run(lambda: page.screen._set_task(step))  # noqa: B023
        page.play(page.screen._answers()[0])
        finish_task(page)
        page.wait(1900)
    assert page.profile()["lessons"] == [lesson.replace("/", ".")]


def test_a_wrong_move_is_answered_on_the_board():
    page = opened("lesson/yote/reach")
    page.play("f1-f2")
    page.wait(1000)
    assert page.position.startswith("6/6/2o3/6/6")


def test_the_first_lesson_shows_its_move_then_hands_over():
    page = opened("lesson/yote/place")
    page.wait(1000)
    assert page.position.startswith("6/6/2x3/")
    page.wait(2000)
    assert (page.position, "mark-here" in page.frame.regions["marks"]) == (
        "6/6/6/6/6 x 12 12 0 1",
        True,
    )


@pytest.mark.parametrize("name", LESSONS)
def test_the_puzzles_are_many_distinct_graded_and_themed(name):
    puzzles = PUZZLES[name]
    starts = [Game(name, position=puzzle[0]).position for puzzle in puzzles]
    shapes = {
        min((p.own, p.other, p.hands[p.turn]) for p in map(start.mirrored, range(4)))
        for start in starts
    }
    assert len(shapes) == len(puzzles) >= 300
    assert min(Counter(puzzle[2] for puzzle in puzzles)[moves] for moves in (1, 2, 3, 4)) >= 20
    assert {"puzzle.theme." + puzzle[3] for puzzle in puzzles} <= words("en").keys()


def prove(goal, game, moves, tree):
    position = game.position
    right = goal.answers(position, moves)
    assert right
    assert {str(move) for move in right if not goal.is_met(position.after(move))} == set(tree)
    for move, (reply, rest) in tree.items():
        game.play(move)
        longest = game.position.after(goal.defence(game.position, moves - 1))
        game.play(reply)
        for allowed in range(1, moves - 1):
            assert goal.can_reach(game.position, allowed) == goal.can_reach(longest, allowed)
        prove(goal, game, moves - 1, rest)
        game.undo()
        game.undo()


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize(("moves", "size"), [(1, 40), (2, 20), (3, 6), (4, 2)])
def test_a_sample_of_puzzles_is_proved_again_by_the_plain_rules(name, moves, size):
    fitting = [puzzle for puzzle in PUZZLES[name] if puzzle[2] == moves]
    for position, pieces, _, _, tree in random.Random(1).sample(fitting, size):
        game = Game(name, position=position)
        goal = Goal(game.rules, game.position, pieces)
        assert moves == 1 or not goal.can_reach(game.position, moves - 1)
        prove(goal, game, moves, tree)


@pytest.mark.parametrize("name", LESSONS)
def test_every_puzzle_s_solution_plays_to_its_goal(name):
    page = opened(f"puzzle/{name}")
    for position, pieces, moves, _, _ in PUZZLES[name]:
        page.follow(f"#game={name}&puzzle={position}")
        page.do("solution")
        page.wait(12_000)
        game = page.board.game
        assert len(game.moves) == 2 * moves - 1
        assert Goal(game.rules, game.positions[0], pieces).is_met(game.position)
    assert page.profile()["puzzles"] == []


def test_solving_puzzles_cleanly_leads_to_longer_ones():
    page, lengths = opened("puzzle/wali"), []
    for _ in range(6):
        lengths.append(page.text("heading").count("★"))
        while page.screen.phase != "solved":
            page.play(page.screen._best())
            page.wait(1000)
        page.do("puzzle.next")
    assert (lengths, len(page.profile()["puzzles"])) == ([1] * 5 + [2], 6)


def test_a_review_opens_on_the_turning_point_and_takes_any_good_move():
    page = Page("#position=4o1/6/1x2o1/6/x5 x 5 5&moves=d3,e3-c3xb3")
    page.do("review")
    page.wait(5000)
    assert page.text("status").startswith("The game turned here. d3 was a blunder")
    for move, tone in (("d3", "bad"), ("a5", "good"), ("f1", "good")):
        page.do("review.retry")
        page.play(move)
        page.wait(400)
        assert page.board.tone == tone
        page.do("ply 1")


def test_a_review_can_be_stopped_and_resumed():
    page = Page("#moves=" + ",".join(whole_game("yote")["moves"].split()[:6]))
    page.do("review")
    page.wait(400)
    page.do("stop")
    known = len(page.screen._review.chances)
    page.wait(5000)
    assert 0 < known == len(page.screen._review.chances) < 7
    page.do("review.resume")
    page.wait(5000)
    assert page.screen._review.done


def test_coming_back_to_a_review_finds_it_done_unless_the_game_has_changed():
    page = Page("#position=4o1/6/1x2o1/6/x5 x 5 5&moves=d3,e3-c3xb3")
    page.do("review")
    page.wait(5000)
    page.do("my-game", "review")
    assert page.text("status").startswith("The game turned here.")
    page.do("my-game")
    page.play("f1")
    page.do("more", "review")
    assert page.text("status") == "Looking at the moves…"


def test_a_move_marked_while_it_is_on_the_board_gets_its_arrows():
    page = Page("#position=4o1/6/1x2o1/6/x5 x 5 5&moves=d3,e3-c3xb3")
    page.do("review", "step.back")
    assert page.board.arrows == []
    page.wait(5000)
    assert [style for _, style in page.board.arrows] == ["bad", "good"]


def test_analysis_tries_other_moves_without_losing_the_game():
    page = Page("#position=x4x/6/2o3/6/6 x 0 0&moves=a5-a4,c3-c2")
    kept, end = page.games(), page.position
    page.do("more", "analysis", "step.first")
    page.wait(1000)
    assert page.text("status").startswith("Solved: Sticks win.")
    assert len([command for command in page.controls() if command.startswith("try")]) == 3
    page.play("f5-f4")
    page.do("analysis.return", "ply 2")
    assert (page.position, page.games()) == (end, kept)


def test_the_editor_explains_an_impossible_position_and_plays_a_possible_one():
    page = Page("#game=wali")
    page.do("menu", "editor", "clear")
    page.tap("a1", "f5", "f5")
    page.do("sticks 1")
    assert "Taking turns cannot give" in page.text("status")
    assert "play" not in page.controls()
    page.do("pebbles 1", "play", "play")
    assert (page.screen.name, page.position) == ("play", "5o/6/6/6/x5 x 1 1 0 1")
