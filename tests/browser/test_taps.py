"""Double taps, questions, notices and Back, with a real pointer and a real history."""

import pytest
from playwright.sync_api import expect

JUMP = "#moves=c3,d3,f1,a1"
COVERED = """() => [...document.querySelectorAll("#under:not([inert]) button, #sheet button")]
    .filter((it) => !notice.contains(it) && !it.closest("#typed"))
    .filter((it) => {
        const [a, b] = [it.getBoundingClientRect(), notice.getBoundingClientRect()];
        return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
    }).map((it) => it.textContent)"""


def double_tap(tab, spot):
    """Returns all that a player could notice, after the first tap and after the second."""
    look = "[history.state, JSON.stringify(localStorage), document.title, stage.textContent]"
    look += ".concat(document.activeElement.outerHTML.slice(0, 80))"
    session, seen = tab.page.context.new_cdp_session(tab.page), []
    tab.page.wait_for_timeout(420)
    start = tab.page.evaluate("Date.now()") / 1000
    for delay in (0, 0.15):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": spot[0], "y": spot[1], "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", {**event, "timestamp": start + delay})
        tab.settle()
        seen.append(tab.page.evaluate(look))
    return seen


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_a_double_tap_on_a_control_is_one_action(visit, size):
    tab = visit("#moves=c3", size=size)
    names = "menu close new play menu draw.offer draw.accept rematch menu resign resign rematch"
    for name in names.split():
        once, twice = double_tap(tab, tab.middle(name))
        assert once == twice, name
        if name in ("play", "rematch"):
            tab.tap("a5")
    assert sorted(game["result"] for game in tab.games()) == ["*", "*", "1-0", "1/2-1/2"]


def test_a_double_tap_on_the_board_is_one_action_but_undo_repeats(visit):
    tab = visit(JUMP)
    for square in ("c3", "e3", "a1"):
        double_tap(tab, tab.centre(square))
    assert tab.position == "6/6/4x1/6/5x o 10 10 0 3"
    double_tap(tab, tab.middle("undo"))
    assert tab.position == "6/6/2xo2/6/5x o 10 11 0 2"


def test_a_question_holds_the_focus_and_escape_answers_no(visit):
    tab = visit(JUMP)
    tab.do("menu", "resign")
    for key, name in (("", "keep-playing"), ("Tab", "resign"), ("Shift+Tab", "keep-playing")):
        if key:
            tab.page.keyboard.press(key)
        expect(tab.control(name)).to_be_focused()
    tab.page.keyboard.press("Escape")
    expect(tab.control("menu")).to_be_focused()
    assert tab.result == "*"


def test_enter_pressed_twice_is_one_action(visit):
    tab = visit(JUMP)
    tab.do("menu")
    tab.page.wait_for_timeout(420)
    tab.control("draw.offer").focus()
    session, now = tab.page.context.new_cdp_session(tab.page), tab.page.evaluate("Date.now()")
    for delay in (0, 150):
        key = {"key": "Enter", "text": "\r", "timestamp": (now + delay) / 1000}
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", **key})
    expect(tab.control("keep-playing")).to_be_focused()


def test_back_closes_a_sheet_then_leaves_a_screen_then_the_site(visit):
    tab = visit("#moves=a1")
    tab.open(JUMP)
    tab.do("menu", "review", "step.back", "menu", "editor", "menu")
    tab.reload()
    for title in ("Set up a board", "Review", "Yoté"):
        tab.page.evaluate("history.back()")
        expect(tab.page).to_have_title(title + " · Yoté & Wali")
    assert tab.position == "6/6/2xo2/6/o4x x 10 10 0 3"
    tab.page.evaluate("history.back()")
    expect(tab.page).to_have_url("about:blank")
    tab.page.go_forward()
    tab.expect_position("6/6/2xo2/6/o4x x 10 10 0 3")


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360), (1280, 720)])
def test_a_notice_covers_no_control_and_leaves_the_board_where_it_is(visit, size):
    tab = visit(JUMP, size=size, locale="fr")
    box = tab.board.bounding_box()
    tab.open("#game=chess")
    expect(tab.notice).to_contain_text("chess")
    assert (tab.page.evaluate(COVERED), tab.board.bounding_box()) == ([], box)
    tab.do("menu", "my-games", "game ", "delete")
    expect(tab.notice).to_contain_text("supprimée")
    assert tab.page.evaluate(COVERED) == []


@pytest.mark.parametrize("size", [(360, 640), (960, 520), (1280, 720)])
def test_face_to_face_both_players_have_a_status(visit, size):
    tab = visit("#game=yote", size=size)
    tab.do("new", "setting.facing", "play")
    for status in (tab.status, tab.page.locator("#far-status")):
        expect(status).to_be_in_viewport(ratio=1)
        expect(status).to_contain_text("Tap a hollow")


def test_a_resting_finger_blocks_neither_a_move_nor_a_button(visit):
    tab = visit("#moves=c3,d4", has_touch=True)
    session = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *points):
        spots = [{"x": x, "y": y, "id": number} for number, (x, y) in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": spots})

    palm = (0, tab.centre("f1"))
    touch("touchStart", palm)
    for spot, position in ((tab.centre("a5"), "x5/3o2/2x3/6/6"), (tab.middle("undo"), "6/3o2/")):
        touch("touchStart", palm, (1, spot))
        touch("touchEnd", (1, spot))
        tab.until(f"board.dataset.position.startsWith('{position}')")
    touch("touchEnd")
    tab.settle()
    assert tab.position.startswith("6/3o2/2x3/6/6")
