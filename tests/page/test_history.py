"""Back closes a sheet, then leaves a screen, then leaves the site, and changes no game."""

import pytest

from tests.page.player import Page

BLUNDER = "#position=4o1/6/1x2o1/6/x5 x 5 5&moves=d3,e3-c3xb3,a5,f1"


def where(page):
    return page.frame.screen, page.frame.sheet


def test_back_closes_a_sheet_then_leaves_a_screen_then_the_site():
    page = Page("#moves=c3")
    page.do("menu", "review", "menu", "settings")
    for wanted in (("study", "menu"), ("study", ""), ("play", "")):
        page.back()
        assert where(page) == wanted
    page.back()
    assert page.at == -1


def test_closing_sheets_or_going_to_the_game_leaves_no_entry_behind():
    page = Page("#moves=c3")
    page.do("menu", "settings", "close")
    assert (where(page), page.at) == (("play", ""), 0)
    page.do("menu", "review", "menu", "editor", "rules", "close", "my-game")
    assert (where(page), page.at) == (("play", ""), 0)


def test_forward_retraces_the_steps():
    page = Page("#moves=c3")
    page.do("menu", "review", "menu")
    for go in (page.back, page.back, page.forward, page.forward):
        go()
    assert where(page) == ("study", "menu")


def test_the_game_in_progress_is_found_again_after_back_and_leaving():
    page = Page("#moves=a1,f5")
    page.do("new", "new.opponent computer", "new.level 8", "play")
    page.play("c3")
    page.back()
    assert page.at == -1
    again = Page(storage=page.storage)
    assert (again.match.notation, again.match.opponent.level) == (["c3"], 8)


def test_back_from_a_link_leaves_the_site_and_keeps_the_link_s_game():
    page = Page("#moves=a1")
    page.do("menu")
    page.follow("#moves=c3")
    page.back()
    assert page.at == -1
    page.forward()
    assert (where(page), page.match.notation) == (("play", ""), ["c3"])


def test_back_from_the_editor_finds_the_analysis_with_its_line():
    page = Page("#moves=c3,a1")
    page.do("menu", "review", "step.back")
    page.play("f5", "e5")
    tried = page.position
    page.do("menu", "editor")
    page.tap("b2")
    page.back()
    assert (page.frame.screen, page.position) == ("study", tried)
    page.reload()
    assert (page.position, "analysis.return" in page.controls()) == (tried, True)


def test_back_from_the_editor_finds_the_review_at_its_move():
    page = Page(BLUNDER)
    page.do("review")
    page.wait(9000)
    assert page.screen.node.ply == 1
    page.do("analysis", "ply 3", "menu", "editor")
    page.back()
    page.wait(9000)
    assert (page.frame.screen, page.screen.node.ply) == ("study", 3)


@pytest.mark.parametrize("steps", [["back", "forward"], ["forward"], ["forward", "forward"]])
def test_history_never_reaches_another_profile_s_game(steps):
    page = Page("#moves=c3")
    page.do("menu", "review", "menu", "profiles")
    first = page.games()
    page.do("profiles.another")
    page.do("profiles.add", values=["Second"])
    for step in steps:
        getattr(page, step)()
    page.tap("f5")
    assert (where(page), page.match.notation) == (("play", ""), ["f5"])
    assert first.items() <= page.games().items()


def test_another_tab_s_change_of_profile_is_followed():
    page = Page("#moves=c3")
    page.do("menu", "review")
    other = Page(storage=page.storage)
    other.do("menu", "profiles")
    other.do("profiles.another")
    other.do("profiles.add", values=["Second"])
    page.app.on_storage("yote-wali:settings")
    page.wait(5)
    assert (where(page), page.match.id) == (("play", ""), other.match.id)


def test_the_chosen_length_of_puzzles_survives_a_reload():
    page = Page()
    page.do("learn", "puzzles 23")
    page.reload()
    page.do("skip")
    assert page.text("heading").endswith("3 moves")


def test_the_editor_keeps_the_hands_and_an_impossible_position():
    page = Page("#game=wali")
    for route in (("menu", "editor"), ("my-game", "menu", "review", "menu", "editor")):
        page.do(*route)
        assert page.position == "6/6/6/6/6 x 12 12 0 1"
    page.tap("a1", "f5", "f5", "c3")
    assert (page.position, "cannot give" in page.text("status")) == ("5o/6/2x3/6/x5 x 10 11 0 1", 1)
    page.reload()
    assert page.position == "5o/6/2x3/6/x5 x 10 11 0 1"
    assert (page.text("links").split()[:2], "play" in page.controls()) == (["My", "game"], False)


@pytest.mark.parametrize(
    "entry",
    ["play/a1b2|menu|1", '[0, 2, "main", [["play"], ["lesson", "yote", "step"], ["menu"]]]'],
)
def test_an_earlier_release_s_history_entry_opens_the_game(entry):
    page = Page("#moves=c3")
    page.entries = [entry]
    page.reload()
    assert (where(page), page.match.notation) == (("play", ""), ["c3"])


def test_a_part_that_cannot_be_fetched_is_said_until_the_connection_returns():
    page = Page("#moves=c3")
    page.online = False
    page.do("rules")
    assert (where(page), page.at, "not been downloaded" in page.text("notice")) == (
        ("play", ""), 0, True,
    )  # fmt: skip
    page.online = True
    page.app.on_online()
    page.wait(5)
    assert (where(page), page.text("notice")) == (("play", "rules/yote/"), "")


def test_a_screen_can_have_no_board():
    page = Page("#moves=c3")
    page.run("""
        from web import routes
        from web.screens.play import screen
        from web.shell.views import Screen
        class Bare(Screen):
            name = "bare"
            def __init__(self, services, scope):
                pass
            def title(self):
                return "Bare"
            def route(self):
                return routes.Route("bare")
        screen.Bare, routes.SCREENS["bare"] = Bare, "play.screen.Bare"
    """)
    page.open("bare")
    page.tap("a1")
    page.app.escape()
    assert (page.position, page.frame.attributes["stage", "class"]) == (None, "bare boardless")
    page.back()
    assert page.position == "6/6/2x3/6/6 o 11 12 0 1"
