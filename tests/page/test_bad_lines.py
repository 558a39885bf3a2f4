"""Downloads that fail or hang."""

import pytest

from tests.page.player import Page


class Line(Page):
    """Files whose name holds `hang` never come. `asked` holds the time of each request."""

    def __init__(self, link="", hang="?"):
        self.hang, self.asked = hang, []
        super().__init__(link)

    def fetch(self, name, done, failed):
        self.asked.append(self.clock)
        if self.hang not in name:
            super().fetch(name, done, failed)


def test_tries_grow_rarer_and_the_view_opens_when_one_succeeds():
    page = Line("#moves=c3")
    page.online, page.asked = False, []
    page.do("rules")
    page.wait(50_000)
    pauses = [round((b - a) / 1000) for a, b in zip(page.asked, page.asked[1:])]
    assert pauses == [1, 2, 4, 8, 16, 16]
    page.online = True
    page.wait(16_000)
    assert (page.frame.sheet, page.text("notice")) == ("rules/yote/", "")


@pytest.mark.parametrize("going_on", [lambda page: page.play("a1"), lambda page: page.do("undo")])
def test_a_view_that_the_player_has_given_up_never_springs_open(going_on):
    page = Line("#moves=c3")
    page.online = False
    page.do("rules")
    going_on(page)
    page.online = True
    page.app.on_online()
    page.wait(30_000)
    assert (page.frame.sheet, page.text("notice")) == ("", "")


@pytest.mark.parametrize(("hang", "online"), [("weights", True), ("?", False)])
def test_the_computers_notice_leaves_when_its_move_is_no_longer_wanted(hang, online):
    page = Line("#opponent=2", hang)
    page.online = online
    page.play("c3")
    page.wait(3000)
    assert "download" in page.text("notice").lower()
    page.do("undo")
    page.wait(1000)
    assert page.text("notice") == ""


def test_the_computer_plays_without_endings_that_hang(monkeypatch):
    monkeypatch.setattr("yote.ai.host.Host.load_endings", lambda host, game: "")
    page = Line("#opponent=8&position=x4x/6/2o3/6/o5 x 0 0", "endings")
    page.play("a5-a4")
    page.wait(3000)
    assert "Downloading" in page.text("notice")
    page.wait(6000)
    assert (len(page.match.notation), page.text("notice")) == (2, "")


def test_a_language_comes_once_the_connection_is_back():
    page = Page()
    page.do("menu", "settings")
    page.online = False
    page.do("setting.language fr")
    assert "no connection" in page.text("notice")
    page.online = True
    page.wait(2000)
    assert (page.services.language.code, page.text("notice")) == ("fr", "")


def test_a_picture_is_also_shown_for_browsers_that_save_nothing():
    page = Page("#moves=c3")
    page.do("menu", "share", "share.picture")
    assert 'class="diagram"' in page.frame.regions["sheet-body"]


def test_a_computer_that_is_slow_to_start_says_so_until_it_has():
    class Slow(Page):
        def open_channel(self, heard, in_worker):
            def late(text):
                self.later(max(0, 8000 - self.clock), lambda: heard(text))

            return super().open_channel(late, in_worker)

    page = Slow("#opponent=1")
    page.play("c3")
    page.wait(5000)
    assert "slow to start" in page.text("notice")
    page.wait(5000)
    assert (len(page.match.notation), page.text("notice")) == (2, "")


def test_on_a_slow_phone_the_lion_searches_less(monkeypatch):
    def slowly(worker, text):
        worker._browser.later(500, lambda: worker._heard(worker._service.handle(text)))

    monkeypatch.setattr("tests.page.harness.browser.Worker.send", slowly)
    page = Page("#opponent=8&moves=c3,a1,d3,f5")
    page.play("c2")
    page.wait(1900)
    assert len(page.match.notation) == 5
    page.wait(1200)
    assert len(page.match.notation) == 6
