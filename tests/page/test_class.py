"""A class: its list, its work, its table and its tournament."""

import csv
import io
import itertools
import random

import pytest

from tests.games import CAPTURE_RULES, TANGLE, run_out, whole_game
from tests.page.harness.browser import ADDRESS
from tests.page.player import Page
from web.course import pairings
from web.course.collection import Collection
from web.course.lists import names_in
from web.course.progress_link import LESSON_BITS
from web.links.fields import write_fields
from web.screens.learn.lessons import LESSONS
from yote import Game
from yote.teaching.goals import Goal
from yote.teaching.proof import Proof

JUMP = "5o/6/xo4/6/5o x 0 0"


def taught(names="Awa\nBinta\nCoumba", language="en"):
    page = Page("#moves=c3", language=language)
    page.do("menu", "settings", "teachers", "class.roster")
    page.do("class.roster.add", values=[names])
    page.do("my-class")
    return page


def pupil(page, name):
    verb = "use " if page.frame.sheet == "profiles" else "pupil "
    return verb + next(key for key, it in page.services.profiles.names() if it == name)


def copied(page):
    page.do("share.copy")
    return page.world.clipboard.removeprefix(ADDRESS)


def finished(page):
    page.wait(3000)
    return page


def test_nothing_of_it_shows_until_a_teacher_asks():
    page = Page("#moves=c3")
    assert "change-pupil" not in page.controls()
    page.do("menu")
    assert "my-class" not in page.controls()
    page.do("editor")
    assert "editor.exercise" not in page.controls()


@pytest.mark.parametrize(
    "text",
    [
        "Awa Diallo\r\n\r\nJoão\r\n",
        "1. Awa  Diallo\n2) João",
        "1\tAwa\tDiallo\n2\tJoão\t",
        '"Awa";"Diallo"\nJoão;',
        "• Awa\u00a0Diallo\n- João",
        "Awa Diallo, João",
    ],
)
def test_a_list_is_read_as_it_comes(text):
    assert names_in(text) == ["Awa Diallo", "João"]


def test_accents_do_not_upset_the_order_of_names():
    page = taught("Yacine\nÉric\nAwa\nAïcha")
    page.do("class.roster")
    assert "Aïcha · Awa · Éric · Yacine" in page.text("sheet")


def test_a_name_that_is_taken_stays_in_the_box():
    page = taught("Awa\n<b>Binta")
    page.do("class.roster")
    page.do("class.roster.add", values=["awa\nCoumba\nCoumba"])
    assert page.text("notice").startswith("The names left")
    assert "awa Coumba Add the pupils <b>Binta · Awa · Coumba" in page.text("sheet")


def test_a_tap_on_the_name_changes_the_pupil_and_restarts_the_lesson():
    page = taught()
    page.open("lesson", game="yote", lesson="step", step="3")
    page.do("change-pupil")
    page.do(pupil(page, "Binta"))
    assert (page.text("pupil"), page.screen.route().parameters) == (
        "Binta",
        {"game": "yote", "lesson": "step", "step": "0", "stars": "3"},
    )


def test_a_game_for_two_counts_for_both():
    page = taught()
    page.do("class.pair", pupil(page, "Coumba"), pupil(page, "Awa"), "play")
    page.play(*whole_game("yote")["moves"].split())
    winner = page.match.names[page.match.outcome.winner]
    page.do("menu", "my-class", "class.table")
    assert f"{winner} 0 0 1 0 0" in page.text("sheet")
    for name, listed in (("Awa", True), ("Binta", False), ("Coumba", True)):
        page.open("profiles")
        page.do(pupil(page, name), "menu", "my-games")
        assert ("Coumba against Awa" in page.text("sheet")) == listed
        assert (
            f"Classmates {'1 0 0' if name == winner else '0 0 1'}" in page.text("sheet")
        ) == listed


def test_a_lesson_has_a_link_and_a_code_that_fills_the_screen():
    page = Page()
    page.open("lesson", game="wali", lesson="dara")
    page.do("menu", "share")
    assert Page(copied(page)).screen.route().parameters["lesson"] == "dara"
    page.do("share.code", "share.large")
    assert page.frame.attributes["shade", "class"] == "for-screen"


def with_goal(page, position, *choices):
    page.open("editor", game="yote", rules="", position=position)
    page.do("editor.exercise", *choices)
    return finished(page)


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


def set_homework(hints=True):
    teacher = with_goal(taught(), JUMP)
    teacher.do("class.goal.add", "task y.l.place", "class.assign puzzles")
    teacher.do(next(it for it in teacher.controls() if it.startswith("task y.p.")))
    teacher.do(*["allow.hints"] * (not hints), "share.link")
    return teacher, copied(teacher)


def test_homework_is_marked_and_its_progress_merges_once():
    teacher, link = set_homework(hints=False)
    home = finished(Page(link))
    assert (home.position, "hint" in home.controls()) == (JUMP + " 0 1", False)
    home.play("a3-a4")
    assert finished(home).board.tone == "bad"
    home.reload()
    home.play("a3-c3xf5")
    finished(home).do("path.continue")
    home.do("save", values=["binta"])
    home.do(next(it for it in home.controls() if it.startswith("task y.p.")))
    home.play(home.screen.right_moves()[0])
    home.do("path.continue", "class.homework.send")
    report = copied(home)
    assert len(report) < 120
    for _ in range(2):
        teacher.follow(report)
        assert "Add it to Binta" in teacher.text("sheet")
        teacher.do("class.report.add")
        assert "Awa Binta ★★ ★★★ Coumba" in teacher.text("sheet")
        teacher.do("class.table sums")
        assert "Binta 0 1 0 0 0" in teacher.text("sheet")


def test_all_of_a_pupil_s_progress_fits_in_a_code_and_arrives_whole():
    assert {game: sorted(names.split()) for game, names in LESSON_BITS} == {
        game: sorted(lessons) for game, lessons in LESSONS.items()
    }
    first, second = taught("Awa"), Page()
    first.open("profiles")
    first.do(pupil(first, "Awa"))
    stars = {f"{game}.{it}": 1 for game, names in LESSON_BITS for it in names.split()}
    stars["wali.dili"] = 3
    puzzles = sorted(Collection("yote").keys + Collection("wali").keys)
    first.earn(stars=stars, puzzles=puzzles, wins={"wali": {"8": ["a", "b"]}})
    first.open("table")
    first.do(pupil(first, "Awa"))
    link = copied(first)
    second.follow(link)
    second.do("class.report.add")
    (merged,) = [it for _, it in second.services.profiles.everyone() if it.name == "Awa"]
    assert (merged.stars, merged.puzzles, len(link) < 220) == (stars, puzzles, True)
    assert merged.wins == {"wali": {"8": ["sent-0", "sent-1"]}}


def test_a_stretch_of_the_path_leads_from_stop_to_stop():
    teacher = taught()
    teacher.do("class.assign", "task y.a.2", "task y.a.1", "class.assign.fill", "share.link")
    home = finished(Page(copied(teacher)))
    assert home.match.opponent.level == 1
    home.do("homework")
    assert [it[5:] for it in home.controls() if it.startswith("task ")] == [
        "y.a.1",
        "y.s.1.5",
        "y.l.reach",
        "y.a.2",
    ]
    home.do("class.homework.away")
    assert "learn" in home.controls()


@pytest.mark.parametrize(
    "fields",
    [
        {"tasks": it}
        for it in ("y.l.fly", "q.a.1", "y.a.99", "y.p.0", "y.x...1", "y.s.1", "w.x.B.A.1.1")
    ]
    + [{"progress": "QQ.B"}, {"progress": "QQ.!.......x"}, {"lesson": "fly"}],
    ids=str,
)
def test_a_bad_link_for_a_class_is_explained_and_changes_nothing(fields):
    page = Page("#moves=c3")
    before = dict(page.storage.values), page.services.current.restrictions.tasks
    page.follow(write_fields({"v": "2", **fields}))
    page.wait(50)
    assert (bool(page.text("notice")), page.frame.sheet) == (True, "")
    assert (page.storage.values, page.services.current.restrictions.tasks) == before


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";"), ("pt", ";")])
def test_the_table_is_csv_in_which_names_stay_text(language, separator):
    page = taught("=1+1\n@João\nMars 12\nN'Golo\nVrai", language)
    page.do("class.table", "class.table.save")
    name, text = page.world.saved.popitem()
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert (name[-4:], {len(row) for row in rows}) == (".csv", {1 + 5 + 36 + 35})
    assert [row[0] for row in rows[1:]] == ["'@João", "'=1+1", "'Mars 12", "N'Golo", "'Vrai"]


def test_the_worksheet_has_each_chosen_board_and_its_answer():
    teacher, _ = set_homework()
    teacher.open("worksheet")
    assert teacher.frame.regions["sheet-body"].count("<section>") == 2
    assert "Answers a3-c3xf1 " in teacher.text("sheet")


@pytest.mark.parametrize("players", range(2, 13))
def test_all_play_all_once_with_even_sides(players):
    rounds = [pairings.all_play_all(players, n) for n in range(pairings.rounds_for_all(players))]
    games = [it[:2] for pairs in rounds for it in pairs if it[1] != pairings.BYE]
    assert sorted(tuple(sorted(it)) for it in games) == list(
        itertools.combinations(range(players), 2)
    )
    assert all(
        sorted(n for it in pairs for n in it[:2] if n >= 0) == list(range(players))
        for pairs in rounds
    )
    assert all(abs(sum((a == n) - (b == n) for a, b in games)) <= 1 for n in range(players))


@pytest.mark.parametrize("players", [6, 7, 9, 12, 19, 30, 31, 60])
def test_in_a_swiss_nobody_meets_or_rests_twice(players):
    for seed in range(10):
        dice, rounds = random.Random(seed), []
        for _ in range(pairings.most_swiss_rounds(players)):
            rounds.append(pairings.swiss(players, rounds))
            assert sorted(n for it in rounds[-1] for n in it[:2] if n >= 0) == list(range(players))
            for pairing in rounds[-1]:
                pairing[2] = pairing[2] or dice.choice(["1-0", "0-1", "1/2-1/2"])
        met = [frozenset(it[:2]) for pairs in rounds for it in pairs]
        assert len(met) == len(set(met))


def test_winners_meet_in_a_swiss_and_ties_go_by_the_opponents():
    first = [[0, 1, "0-1", ""], [2, 3, "1-0", ""], [4, 5, "1/2-1/2", ""], [6, -1, "1-0", ""]]
    second = [it[:2] for it in pairings.swiss(7, [first])]
    assert second == [[1, 2], [6, 4], [5, 0], [3, -1]]
    rounds = [first, [[1, 2, "1-0", ""], [6, 4, "1-0", ""], [5, 0, "0-1", ""], [3, -1, "1-0", ""]]]
    assert pairings.standings(7, rounds, True)[:3] == [(1, 1, 4), (2, 6, 4), (3, 2, 2)]


def test_a_tournament_takes_entered_and_played_results_and_travels_in_a_backup():
    page = taught("Awa\nBinta\nCoumba\nDemba")
    page.do("class.tournament", "class.tournament.start", "result 0 1/2-1/2")
    assert "class.tournament.next" not in page.controls()
    page.do("play 1")
    page.play("c3")
    page.open("tournament")
    page.do("play 1")  # takes the same game up again
    winner = page.match.names[0]
    page.do("menu", "resign", "resign", "tournament", "class.tournament.next")
    page.reload()
    assert page.text("sheet").startswith("Round 2 of 3")
    other = Page()
    other.bring(page.backup())
    other.open("standings")
    assert other.text("sheet").startswith(f"Standings 1 {winner} 1 2 ")
    page.open("tournament")
    page.do("step.back", "result 1 0-1", "class.standings")
    assert f"4 {winner} 0" in page.text("sheet")
    page.do("tournament", "class.tournament.end", "class.tournament.end")
    assert "class.tournament.start" in page.controls()


def test_a_class_costs_nothing_at_start_up_or_on_a_move():
    def touches(page):
        page.storage.touched = 0
        page.reload()
        page.play("a1")
        return page.storage.touched

    small, large = taught("Awa"), taught("\n".join(f"Pupil {n}" for n in range(30)))
    (text,) = [it for key, it in large.storage.values.items() if ":game:" in key]
    large.storage.values.update({f"yote-wali:game:{n}": text for n in range(2000)})
    for page in (small, large):
        page.do("close")
    assert touches(large) == touches(small)


def test_a_shared_tablet_s_table_shows_its_exercise_even_once_it_is_put_away():
    tablet = taught()
    tablet.follow(set_homework()[1])
    finished(tablet).do("change-pupil")
    tablet.do(pupil(tablet, "Awa"), "path.continue")
    tablet.play("a3-c3xf5")
    finished(tablet).open("table")
    assert "1. Exercise 2. Placing 3. Puzzle Awa ★★★ Binta" in tablet.text("sheet")
    tablet.open("homework")
    tablet.do("class.homework.away", "menu", "my-class", "class.table")
    assert "1. Exercise Awa ★★★ Binta" in tablet.text("sheet")


@pytest.mark.parametrize(
    "names", [("Aïcha KONÉ", "Aicha Koné"), ("Aïssatou Ouédraogo-Traoré Aminata",) * 2]
)
def test_progress_finds_its_pupil_whatever_the_accents_or_the_length(names):
    teacher, tablet = taught(names[0]), taught(names[1])
    tablet.do("class.table", pupil(tablet, names[1]))
    teacher.follow(copied(tablet))
    assert teacher.text("sheet").endswith("Add it to " + names[0])


def test_the_editor_does_not_analyse_while_hints_are_off():
    page = Page("#puzzle=daily&hints=off")
    page.open("editor", game="yote", rules="", position=JUMP)
    assert ("play" in page.controls(), "analyse" in page.controls()) == (True, False)


def test_a_tournament_follows_a_new_name():
    page = taught()
    page.do("class.tournament", "class.tournament.start")
    page.open("profiles")
    page.do(pupil(page, "Awa"))
    page.services.profiles.rename("Awa Sow")
    page.open("standings")
    assert "Awa Sow" in page.text("sheet")
