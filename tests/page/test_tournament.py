"""Tournaments: their pairings, and running several with pupils who come and go."""

import itertools
import random

import pytest

from tests.page.player import Page
from tests.page.teacher import pupil, taught
from web.course import pairings

RESULTS = ["1-0", "0-1", "1/2-1/2"]


@pytest.mark.parametrize("count", range(2, 13))
def test_all_play_all_once_with_even_sides(count):
    players = list("abcdefghijkl"[:count])
    rounds = [pairings.all_play_all(players, n) for n in range(pairings.rounds_for_all(count))]
    games = [it for pairs in rounds for it in pairs if len(it) == 2]
    assert sorted(tuple(sorted(it)) for it in games) == list(itertools.combinations(players, 2))
    assert all(sorted(sum(pairs, [])) == players for pairs in rounds)
    assert all(abs(sum((a == it) - (b == it) for a, b in games)) <= 1 for it in players)


@pytest.mark.parametrize("count", [6, 7, 9, 12, 19, 24, 31, 60])
def test_in_a_swiss_nobody_meets_or_rests_twice_or_has_one_side_three_times_running(count):
    players = [f"{n:02}" for n in range(count)]
    for seed in range(6):
        dice, rounds = random.Random(seed), []
        for _ in range(
            min(pairings.most_swiss_rounds(count), pairings.usual_swiss_rounds(count) + 1)
        ):
            pairs = pairings.next_round(players, rounds, True)
            assert sorted(sum(pairs, [])) == players
            rounds.append([[it, dice.choice(RESULTS)] for it in pairs])
        met = [it for pairs in rounds for it, _ in pairs]
        assert len(met) == len(set(map(frozenset, met)))
        sides = [
            "".join(str(it.index(one)) for it in met if one in it and it[1:]) for one in players
        ]
        assert not [it for it in sides if "000" in it or "111" in it]


def test_winners_meet_in_a_swiss_and_ties_go_by_the_opponents():
    first = [[["a", "b"], "0-1"], [["c", "d"], "1-0"], [["e", "f"], "1/2-1/2"], [["g"], ""]]
    second = pairings.next_round(list("abcdefg"), [first], True)
    assert (second[0], second[-1]) == (["b", "c"], ["d"])
    rounds = [first, [[["b", "c"], "1-0"], [["g", "e"], "1-0"], [["f", "a"], "0-1"], [["d"], ""]]]
    ranked = [tuple(it) for it in pairings.standings(list("abcdefg"), rounds, True)]
    assert ranked[:2] == [(1, "b", 8, 8), (2, "g", 8, 2)]


def enter_all(page):
    page.do(*[it for it in page.controls() if it.endswith(" 1-0")])


def test_where_all_play_all_a_rest_scores_nothing():
    page = taught("Awa\nBinta\nCoumba\nDemba\nEva")
    page.do("class.tournament", "class.tournament.start")
    rester = page.text("sheet").split(" rests")[0].split()[-1]
    enter_all(page)
    page.do("tournament standings")
    assert f"3 {rester} 0 (0)" in page.text("sheet")


@pytest.mark.parametrize("system", ["all", "swiss"])
def test_pupils_join_sit_out_and_leave_between_rounds(system):
    everyone = ["Awa", "Binta", "Coumba", "Demba", "Eva", "Fatou", "Gora", "Hawa"]
    page = taught("\n".join(everyone))
    page.do("class.tournament")
    page.do(pupil(page, "Hawa"), "tournament " + system, "class.tournament.start")
    enter_all(page)
    back = page.frame.sheet.split("/")[1]
    page.do("tournament players")
    page.do(pupil(page, "Hawa"), pupil(page, "Binta"))
    page.open("people")
    page.do(pupil(page, "Awa"), "people.remove")
    page.open("tournament", identifier=back)
    page.do("class.tournament.next")
    assert [it for it in everyone if it not in page.text("sheet")] == ["Awa", "Binta"]
    enter_all(page)
    page.do("tournament players")
    page.do(pupil(page, "Binta"), "class.tournament.next")
    assert "Binta" in page.text("sheet")


def test_results_are_one_truth_outlive_their_games_and_travel_in_a_backup():
    page = taught("Awa\nBinta\nCoumba\nDemba")
    page.do("class.tournament", "class.tournament.start", "my-class")
    page.do("class.tournament", "class.tournament.start", "result 0 1/2-1/2")
    second = page.frame.sheet.split("/")[1]
    assert "class.tournament.next" not in page.controls()
    page.do("play 1")
    page.play("c3")
    page.open("tournament", identifier=second)
    page.do("play 1")  # takes the same game up again
    winner = page.match.names[0]
    page.do("menu", "resign", "resign")
    page.details("delete")
    other = Page()
    other.bring(page.backup())
    other.open("tournament", identifier=second, part="standings")
    assert f"1 {winner} 1 (0) 2 " in other.text("sheet")
    other.open("class")
    assert len([it for it in other.controls() if it.startswith("tournament ")]) == 2
    page.open("tournament", identifier=second)
    page.do("result 1 0-1", "my-class", "class.table")
    assert f"{winner} 0 0 0 0 0 1" in page.text("sheet")
