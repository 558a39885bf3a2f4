import json
import math

import pytest

from tests.games import ROOT
from tests.page.player import Page
from tools.findings import favoured
from tools.pretend import LANGUAGES, words
from web import catalogue
from web.screens.study.findings import share
from yote.board import SQUARES, WIDE
from yote.rules import GAME_NAMES

FOUND = json.loads((ROOT / "web/data/findings.json").read_text())


def test_it_opens_from_the_rules_and_outlives_a_reload_and_back_returns_to_them():
    page = Page()
    page.open("rules", "wali", "")
    page.do("rules.findings")
    wali = page.text("sheet")
    assert f"Draws: {FOUND['wali']['strong-play']['results'][1]}." in wali
    page.do("new.game yote")
    yote = page.text("sheet")
    assert "4 against 2 > 99% < 1% 0%" in yote
    page.reload()
    assert page.text("sheet") == yote != wali
    page.back()
    assert "rules.findings" in page.controls()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_says_what_is_measured_and_what_is_proved(game, language):
    page, texts = Page(language=language), words(language)
    page.open("findings", game)
    said = page.text("sheet")
    assert [said.count(texts["findings." + it]) for it in ("measured", "proved")] == [2, 1]
    assert page.frame.regions["sheet-body"].count('class="value"') == SQUARES


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_findings_hang_together(game):
    chances, play = FOUND[game]["first-moves"]["chances"], FOUND[game]["strong-play"]
    for way in range(4):
        assert [chances[WIDE.mirror_square(at, way)] for at in range(SQUARES)] == chances
    assert play["favoured"] == favoured(play["results"][0], play["results"][2])
    for own, other, *counts in FOUND[game]["endings"]:
        assert 0.6 < sum(counts) / math.comb(30, own) / math.comb(30 - own, other) <= 1


def test_a_side_is_favoured_only_beyond_chance():
    assert [favoured(*it) for it in ((0, 0), (3, 0), (40, 30), (50, 25), (2, 12))] == [
        "", "", "", "sticks", "pebbles",
    ]  # fmt: skip


def test_rounding_never_says_always_or_never():
    catalogue.use(words("en"))
    said = [share(count, 1000) for count in (0, 1, 5, 504, 999, 1000)]
    assert said == ["0%", "< 1%", "1%", "50%", "> 99%", "100%"]
