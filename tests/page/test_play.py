import pytest

from tests.games import whole_game
from tests.page.harness.browser import Storage
from tests.page.player import Page

JUMP = "#position=o5/6/2xo2/6/x4o x 0 0 0 20"


@pytest.mark.parametrize("name", ["yote", "wali"])
def test_a_whole_game_then_undo_and_redo(name):
    case, page = whole_game(name), Page("#game=" + name)
    page.play(*case["moves"].split())
    assert (page.position, page.result) == (case["final"], case["outcome"][0])
    assert "win. Every" in page.text("status")
    page.do("undo")
    assert page.result == "*"
    page.do("redo")
    assert (page.position, page.result) == (case["final"], case["outcome"][0])


def test_a_half_made_move_changes_nothing_and_can_be_cancelled():
    page = Page(JUMP)
    start = page.position
    page.tap("c3", "e3")
    assert (page.position, page.text("status")) == (start, "Now take one more pebble.")
    page.tap("b2")
    assert "Tap a piece with a ring" in page.text("status")
    page.do("cancel-move")
    page.tap("c3", "e3", "a5")
    assert page.position == "6/6/4x1/6/x4o o 0 0 0 20"
    assert page.spoken[-1].startswith("Sticks jump from c3 to e3. Captured: d3, a5.")


def test_an_unreachable_square_only_deselects():
    page = Page("#moves=c3,a1")
    page.tap("c3", "f5")
    assert (page.position, "Too far!" in page.text("status")) == (
        "6/6/2x3/6/o5 x 11 11 0 2",
        True,
    )
    page.tap("f5")
    assert page.position.startswith("5x/")


def test_a_draw_is_announced_before_it_comes():
    assert "once more" in Page("#moves=a1,f5,a1-a2,f5-f4,a2-a1,f4-f5").text("status")
    assert "draw in 2 moves" in Page("#position=5o/6/6/6/x5 x 0 0 97 70").text("status")


def test_a_blocked_side_with_more_pieces_is_told_why_it_wins():
    page = Page("#game=wali&rules=blocked-counts&position=6/6/o5/xo4/xxo3 x 0 0")
    assert "draw" in page.text("status")
    page = Page("#game=wali&rules=blocked-counts&position=6/6/oo4/xxo3/xxxo2 x 0 0")
    assert "Sticks win. The sticks are blocked, but there are more of them." in page.text("status")


def test_resigning_asks_first_and_can_be_undone():
    page = Page("#moves=c3")
    page.do("menu", "resign")
    assert page.result == "*"
    page.do("resign")
    assert page.result == "1-0"
    page.do("undo")
    assert (page.result, page.position) == ("*", "6/6/2x3/6/6 o 11 12 0 1")
    page.do("redo")
    assert page.result == "1-0"


def test_friends_agree_a_draw_and_a_rematch_keeps_the_old_game():
    page = Page("#moves=c3")
    page.do("menu", "draw.offer", "draw.accept")
    assert page.result == "1/2-1/2"
    page.do("rematch")
    assert sorted(game["result"] for game in page.games().values()) == ["*", "1/2-1/2"]


@pytest.mark.parametrize(("hands", "result"), [("12 6", "1/2-1/2"), ("6 12", "*")])
def test_the_computer_takes_a_draw_only_when_it_suits(hands, result):
    page = Page(f"#opponent=3&position=6/6/6/6/6 x {hands}")
    page.do("menu", "draw.offer")
    page.wait(3000)
    assert page.result == result


@pytest.mark.parametrize("delay", [0, 30, 640, 700])
def test_undo_while_the_computer_thinks_leaves_no_stale_move(delay):
    page = Page("#opponent=6")
    page.play("c3")
    page.wait(delay)
    page.do("undo")
    page.wait(9000)
    assert page.match.notation == []
    page.play("a1")
    page.wait(9000)
    assert (page.match.notation[0], len(page.match.notation)) == ("a1", 2)


def test_a_hint_gives_a_move_and_its_reason():
    page = Page("#position=5o/6/6/o5/1o4 x 3 0")
    page.do("hint")
    page.wait(2000)
    assert page.text("status") == "Try the green ring. You make two threats at once."
    assert page.spoken[-1].endswith("Shown on the board: a1.")


def test_a_teacher_switches_off_help_until_the_end():
    page = Page("#moves=c3,a1&hints=off&undo=off")
    assert not {"hint", "undo"} & set(page.controls())
    page.do("menu")
    assert not {"review", "analysis"} & set(page.controls())


def test_a_new_game_takes_house_rules_and_a_handicap():
    page = Page()
    page.do("new", "new.level 5", "new.side pebbles", "new.options", "rule.draw-at-three")
    page.do("sticks -1", "sticks -1", "play")
    assert page.position == "6/6/6/6/6 x 10 12 0 1"
    (game,) = page.games().values()
    assert (game["opponent"], game["side"], game["rules"]) == ("5", 1, ["draw-at-three"])


def test_start_up_and_a_move_touch_no_more_storage_with_2000_games():
    def touches(count):
        storage = Storage({f"yote-wali:game:{number}": "{}" for number in range(count)})
        Page("#game=wali", storage).play("c3")
        return storage.touched

    assert touches(2000) == touches(0)


def test_giving_up_before_any_move_is_no_run_of_losses():
    page = Page("#opponent=3&position=6/6/6/6/6 x 11 12")
    for _ in range(3):
        page.do("menu", "resign", "resign")
        assert "suggest.try" not in page.controls()
        page.do("rematch")
