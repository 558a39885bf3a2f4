"""The hint, the review, trying again and practice, which all hear one judge."""

import pytest

from tests.games import whole_game
from tests.page.player import Page
from yote import Game
from yote.notation import parse_move
from yote.teaching.judge import key_of
from yote.teaching.punishment import Punishment

BLUNDER = "#position=4o1/6/1x2o1/6/x5 x 1 1&moves=d3,e3-c3xb3"


def reviewed(link=BLUNDER + "&result=0-1", page=None):
    page = page or Page(link)
    page.open("review", game_id=page.match.id)
    while not page.screen.review.is_done:
        page.wait(100)
    return page


def own_blunder():
    page = Page("#position=4o1/6/1x2o1/6/x5 x 1 1&opponent=6")
    page.play("d3")
    page.wait(3000)
    return reviewed(page=page)


def test_a_review_opens_on_the_turning_point_says_why_and_plays_it_out():
    page = reviewed()
    start = page.position
    assert page.text("status").startswith(
        "The game turned here, with d3. The other side can jump, and take 2 pieces. Better: "
    )
    assert [style for _, style in page.board.arrows] == ["bad", "good"]
    page.wait(3600)
    assert [bool(move.taken) for move in page.board.stand_in.game.moves] == [False, True]
    page.wait(5000)
    assert (page.board.stand_in, page.position) == (None, start)
    page.do("review.why")
    assert len(page.board.stand_in.game.moves) == 1
    page.do("review.lesson")
    assert page.text("heading").endswith("Staying safe")
    page.back()
    assert page.text("status").startswith("The game turned here")


def test_a_game_that_nobody_lost_has_no_turning_point():
    assert reviewed(BLUNDER).text("status").startswith("d3 was a big mistake.")
    page = reviewed("#opponent=1&moves=a1,a2&result=0-1")
    assert (page.screen.turning_point, "turned" in page.text("status")) == (None, False)


def test_trying_again_takes_any_good_move_and_shows_why_not_a_bad_one():
    page = reviewed()
    page.do("review.retry")
    page.play("d3")
    page.wait(1500)
    assert (page.board.tone, page.board.stand_in.game.moves[-1].captures) == ("bad", 2)
    for move in ("b3-a3", "a1-a2"):
        page.play(move)
        page.wait(1000)
        assert page.board.tone == "good"
        page.do("review.back", "review.retry")


def test_the_hint_s_own_move_is_never_marked_even_in_another_tab():
    moves = "a4,d2,b5,c4,d1,d5,f3,c2,d3,a3,f4,c3,e1,e3,e4,b1,b3,e2,c5,a5,b2,b4"
    page = Page("#game=wali&moves=" + moves)
    page.do("hint")
    page.wait(2000)
    before = page.match.game.until(22)
    page.play(page.board.arrows[0][0])
    other = Page(storage=page.storage)
    coach, move = other.services.coach(), page.match.notation[-1]
    coach.ask(other.screen._scope, before, coach.question(before, 1, move), bool)
    other.wait(2000)
    assert (coach.verdict(before)["best"], coach.mark(before, move)) == (move, "")


def test_trying_again_accepts_what_the_analysis_calls_best():
    page = Page("#game=wali&moves=e3,e2,c4,d1,a3,d3,b4,f2,d2,d5,e1,c2,f5,e4,c1")
    page.open("analysis", game_id=page.match.id, place="14")
    page.wait(5000)
    best = [name[4:] for name in page.controls() if name.startswith("try ")]
    reviewed(page=page)
    for move in best:
        page.do("ply 15", "review.retry")
        page.play(move)
        page.wait(2000)
        assert page.board.tone == "good", move
    assert len(best) == 3


def test_a_deeper_verdict_changes_the_review_and_the_hint_and_outlasts_a_reload():
    page = reviewed()
    start, coach = page.match.game.until(0), page.services.coach()
    deeper = {**coach.verdict(start), "effort": 3, "best": "d3", "moves": {"d3": [0, 3, ""]}}
    coach.keep(key_of(start), deeper)
    page.reload()
    assert page.screen.review.marks[0] == ""
    page.do("my-game", "undo", "undo", "undo", "hint")
    assert str(page.board.arrows[0][0]) == "d3"


def test_a_review_can_be_stopped_and_resumed():
    page = Page("#moves=" + ",".join(whole_game("yote")["moves"].split()[:6]))
    page.do("review")
    for _ in range(200):
        page.wait(0 if page.screen.review.chances else 1)
    page.do("stop")
    known = len(page.screen.review.chances)
    page.wait(5000)
    assert 0 < known == len(page.screen.review.chances) < 7
    page.do("review.resume")
    page.wait(5000)
    assert page.screen.review.is_done


def test_coming_back_to_a_review_finds_it_done_unless_the_game_has_changed():
    page = reviewed(BLUNDER)
    page.do("my-game", "review")
    assert page.screen.review.is_done
    page.do("my-game")
    page.play("a1-a2")
    page.do("menu", "review")
    assert page.text("status") == "Looking at the moves…"


def test_a_move_marked_while_it_is_on_the_board_gets_its_arrows():
    page = Page(BLUNDER)
    page.do("review", "step.back")
    assert page.board.arrows == []
    page.wait(5000)
    assert [style for _, style in page.board.arrows] == ["bad", "good"]


def test_the_summary_counts_each_side_and_leads_to_its_moves():
    page = reviewed()
    page.do("summary")
    assert "Big mistakes 1 0 Mistakes 0 0" in page.text("sheet")
    assert "practice" not in page.controls()  # it is someone else's game
    page.do("summary 1")
    assert page.text("status").startswith("e3-c3xb3 was a good move! You capture")


@pytest.mark.parametrize("slip", ["miss", "hint", "miss and reload"])
def test_a_mistake_comes_back_until_it_is_solved_unaided(slip):
    page = own_blunder()
    page.do("summary", "practice")
    page.do("hint") if slip == "hint" else page.play("d3")
    page.wait(1000)
    if slip == "miss and reload":
        page.reload()
    page.play("b3-a3")
    page.wait(1000)
    assert ("come back" in page.text("status"), len(page.profile().mistakes)) == (True, 1)
    stale = page.backup()
    page.do("my-game", "learn", "practice")
    page.play("b3-a3")
    page.wait(1000)
    assert ("mended all" in page.text("status"), page.profile().mistakes) == (True, [])
    page.bring(stale)
    reviewed(page=page)
    assert page.profile().mistakes == []


def test_mistakes_belong_to_one_player():
    page = own_blunder()
    page.do("menu", "profiles")
    page.do("profiles.add", values=["Second"])
    page.do("learn")
    assert "practice" not in page.controls()
    page.open("practice", game="yote")
    assert page.text("notice").startswith("No mistake is waiting")


def test_in_choko_the_words_and_the_lesson_fit_the_better_move():
    choko = "#rules=five-files,answer-placing&position="
    page = Page(choko + "1ox1o/1x1x1/5/x2oo/3xx x 6 6 0 10")
    page.do("hint")
    page.wait(2000)
    assert page.text("status").endswith("so it cannot jump yet.")
    game = Game("yote", "five-files,answer-placing", "x3o/5/5/5/o3x x 4 4")
    lessons = [
        Punishment(
            game, parse_move(move), {"best": best, "exact": None, "moves": {move: (9, 1, "")}}
        ).lesson
        for move, best in (("c3", "a5-a4"), ("a5-a4", "c3"))
    ]
    assert lessons == ["hand", ""]
