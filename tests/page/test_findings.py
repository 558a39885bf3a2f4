import itertools
import json

import pytest

from tests.engine.test_kernel import set_up
from tests.games import ROOT
from tests.page.player import Page
from tests.texts import LANGUAGES, words
from tools.findings import favoured
from web.screens.study.findings import usual_result
from yote import Game, datafiles
from yote.ai.kernel.endings import Endings
from yote.ai.scores import LOSS
from yote.board import BIT, SQUARES, WIDE
from yote.position import Position
from yote.rules import GAME_NAMES

FOUND = json.loads((ROOT / "web/data/findings.json").read_text())


def test_it_opens_from_the_rules_and_outlives_a_reload_and_back_returns_to_them():
    page = Page()
    page.open("rules", game="wali", rules="")
    page.do("rules.findings")
    wali = page.text("sheet")
    assert (
        "Sticks won {} Draws {} Pebbles won {}".format(*FOUND["wali"]["strong-play"]["results"])
        in wali
    )
    page.do("new.game yote")
    yote = page.text("sheet")
    assert "4 against 2 You win almost every time" in yote
    page.reload()
    assert page.text("sheet") == yote != wali
    page.back()
    assert "rules.findings" in page.controls()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_says_what_is_measured_and_what_is_proved(game, language):
    page, texts = Page(language=language), words(language)
    page.open("findings", game=game)
    said = page.text("sheet")
    assert [said.count(texts["findings." + it]) for it in ("measured", "proved")] == [2, 1]
    assert page.frame.regions["sheet-body"].count('class="value"') == SQUARES


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_findings_hang_together(game):
    chances, play = FOUND[game]["first-moves"]["chances"], FOUND[game]["strong-play"]
    for mirror in range(4):
        assert [chances[WIDE.mirror_square(at, mirror)] for at in range(SQUARES)] == chances
    assert play["favoured"] == favoured(play["results"][0], play["results"][2])


@pytest.mark.parametrize("name", GAME_NAMES)
def test_two_against_one_is_counted_as_the_plain_rules_and_the_shipped_tables_have_it(name):
    game, counts = Game(name, position="xx3o/6/6/6/6 x 0 0"), [0, 0, 0]
    endings = Endings(datafiles.load(name + "-endings.bin"))
    for first, second, lone in itertools.permutations(BIT[:SQUARES], 3):
        sides = [Position(it, (0, 0)) for it in ((first | second, lone), (lone, first | second))]
        if first < second and not any(it.taken for at in sides for it in game.rules.steps(at)):
            entry = endings.entry(set_up(game.rules, sides[0]))
            counts[2 if entry >= LOSS else 0 if entry else 1] += 1
    assert FOUND[name]["endings"][0] == [2, 1, *counts]


def test_a_side_is_favoured_only_beyond_chance():
    assert [favoured(*it) for it in ((0, 0), (3, 0), (40, 30), (50, 25), (2, 12))] == [
        "", "", "", "sticks", "pebbles",
    ]  # fmt: skip


def test_rounding_never_says_always():
    assert [usual_result(it) for it in ([9, 0, 0], [99_999, 1, 0], [20, 976, 4], [1, 2, 7])] == [
        "You win every time",
        "You win almost every time",
        "It is a draw 97 times in 100",
        "You lose 70 times in 100",
    ]
