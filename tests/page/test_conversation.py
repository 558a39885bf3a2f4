"""Play by link as a conversation: its messages, its short links, and both ends agreeing."""

import json
import random

import pytest

from tests.games import CAPTURE_RULES, ROOT, VARIANTS
from tests.page.harness.browser import ADDRESS
from tests.page.harness.interpreter import stop_pages
from tests.page.player import Page
from tests.page.test_links import sent
from web.links import talk
from web.links.fields import read_fields, write_fields
from web.links.matches import game_link, move_link, read_match
from web.match.match import Match
from web.match.opponents import DISTANT
from web.screens.menus.placed import BOARDS, placed_board
from yote import Game
from yote.rules import rules_of_variant
from yote.turn import Turn


def invited(start="#opponent=distant", name="Awa"):
    first = Page(start)
    first.services.profiles.rename(name)
    return first, Page(sent(first))


def message(page, key):
    page.do(key)
    words, link = page.world.clipboard.split("\n" + ADDRESS)
    return words, link


def test_an_invitation_says_who_invites_and_to_what_and_each_move_goes_in_one_tap():
    first = Page()
    first.do("new", "new.game wali", "new.opponent distant", "new.variant dara")
    first.type_in("own-name", " Aïcha 🐎 ")
    first.do("play")
    words, link = message(first, "send.invite")
    assert (words, first.frame.sheet) == ("Aïcha 🐎 invites you to play Dara!", "")
    second = Page(link)
    assert second.text("notice").startswith(words[:-1])
    first.play("c3")
    words, link = message(first, "send.move")
    assert words == "Aïcha 🐎 has played. Your turn!"
    second.follow(link)
    assert (second.frame.regions["far-name"], "drop" in second.frame.regions["motion"]) == (
        "Aïcha 🐎",
        True,
    )
    second.play("a1")
    assert message(second, "send.move")[0] == "Your friend has played. Your turn!"


def test_unnamed_house_rules_are_spelt_out_in_the_invitation():
    words = message(Page("#opponent=distant&rules=draw-at-three"), "send.invite")[0]
    assert words.startswith("Your friend invites you to play Yoté · House rules!\n• ")


def random_game(rules, dice, plies):
    game = Game(rules.name, rules.house_rules)
    while not game.outcome and len(game.moves) < plies:
        turn = Turn(game.rules, game.position)
        while turn.stage != "whole":
            choices = turn.choices()
            captures = [it for it in choices if it.move.taken]
            turn = dice.choice(captures if captures and dice.random() < 0.3 else choices)
        game.play(turn.move)
    return game


@pytest.mark.parametrize("variant", ["yote", "wali", *VARIANTS, "all"])
def test_a_link_of_100_plies_has_200_characters_at_most_and_reads_back(variant):
    rules = Game("yote", CAPTURE_RULES).rules if variant == "all" else rules_of_variant(variant)
    dice, longest = random.Random(variant), 0
    for _ in range(25):
        match = Match(random_game(rules, dice, 100), DISTANT, dice.randrange(2))
        said = [70, 70, 70, 70, 0, 0]
        match.id, match.talk, match.hints = "0123456789ab-sticks", talk.from_numbers(said), False
        link = move_link(match, "Aïssatou Ouédraogo-Traoré " * 2)
        read = read_match(read_fields(link))
        assert (read.notation, read.game.rules.house_rules) == (match.notation, rules.house_rules)
        assert (read.side, read.hints, talk.numbers(read.talk), len(link) <= 201) == (
            1 - match.side,
            False,
            said,
            True,
        )
        longest = max(longest, len(match.notation))
        later = Match(Game(rules.name, rules.house_rules, match.game.positions[-2]))
        assert read_match(read_fields(game_link(later))).game.position == later.game.position
    assert longest == 100


def test_the_samples_of_version_2_open():
    names = []
    for link, route, position in json.loads((ROOT / "tests/samples/links-2.json").read_bytes()):
        page = Page(link)
        page.wait(50)
        assert (page.services.navigation.stack()[-1].view, page.position) == (
            route.replace("riddle", "exercise"),
            position,
        )
        names += [page.match.names[0], page.frame.title.split(" · ")[0]]
    assert {"Aïcha", "Progress: Binta"} <= set(names)


def test_a_changed_letter_is_noticed():
    first, second = invited("#opponent=distant&moves=c3,a1,d4")
    link = sent(first)
    for at in range(len("#v=2&p="), len(link)):
        second.follow(link[:at] + "AB"[link[at] == "A"] + link[at + 1 :])
        assert "cut off or changed" in second.text("notice")


def test_a_long_link_goes_on_with_a_game_that_short_ones_began():
    first, second = invited()
    first.play("c3")
    first.do("menu", "draw.offer")
    second.follow(sent(first))
    fields = {"opponent": "distant", "id": first.match.id.split("-")[0], "moves": "c3,a1"}
    first.follow(write_fields(fields))
    assert (first.match.notation, "does not want a draw" in first.text("notice")) == (
        ["c3", "a1"],
        True,
    )
    first.follow(write_fields({**fields, "offer": "draw"}))
    assert "draw.accept" in first.controls()


def test_an_offer_stands_after_its_maker_has_moved():
    first, second = invited("#opponent=distant&moves=c3,a1")
    first.do("menu", "draw.offer")
    second.follow(sent(first))
    first.play("f5")
    moved = sent(first)
    second.do("draw.accept")
    first.follow(sent(second))
    second.follow(moved)
    assert [(it.result, len(it.match.notation)) for it in (first, second)] == [("1/2-1/2", 3)] * 2


def test_an_offer_that_crosses_a_move_is_shown_and_its_refusal_is_told():
    first, second = invited("#opponent=distant&moves=c3")
    first.do("menu", "draw.offer")
    second.play("a1")
    offer, move = sent(first), sent(second)
    first.follow(move)
    second.follow(offer)
    second.do("keep-playing")
    assert second.text("status") == "Now send the link to your friend."
    words, link = message(second, "send.answer")
    assert words == "Your friend plays on."
    first.follow(link)
    assert ("does not want a draw" in first.text("notice"), first.match.offer) == (True, -1)


def act(page, dice):
    """One thing that a player may do. Returns "draw" or "resigned" if they have said so."""
    match, roll = page.match, dice.random()
    if "draw.accept" in page.controls() and roll < 0.5:
        page.do("draw.accept" if roll < 0.15 else "keep-playing")
        return "draw" * (roll < 0.15)
    if roll < 0.1 and "undo" in page.controls():
        page.do("undo")
    elif match.outcome:
        page.reload()
    elif roll < 0.13:
        page.do("menu", "resign", "resign")
        return "resigned"
    elif roll < 0.3:
        page.do("menu", "draw.offer")
        return "draw"
    elif not match.waits:
        moves = match.game.legal_moves()
        page.play(dice.choice([it for it in moves if it.taken] or moves))
    return ""


def state(page):
    return page.match.notation[:], page.result, None if page.match.outcome else page.match.offer


def deliver(page, link, seen):
    before, sure = state(page), page.match.outcome
    page.app.escape()
    page.app.escape()
    page.follow(link)
    notice, after = page.services.notices.shown, state(page)
    told = notice.key if notice else ""
    seen.add(told)
    assert told not in ("link.diverges", "link.ahead")
    assert after[0][: len(before[0])] == before[0]
    if told in ("link.same", "link.old"):
        assert after == before
    if sure and after[1] != before[1]:
        assert told == "link.crossed"
    if after[1] == "*":
        is_refused = before[2] == page.match.side != after[2]
        assert (told == "link.declined") == is_refused
        assert ("draw.accept" in page.controls()) == (after[2] == 1 - page.match.side)


def test_both_ends_agree_however_links_cross_repeat_or_go_missing():
    seen = set()
    for seed in range(30):
        stop_pages()
        dice = random.Random(seed)
        pages = invited(
            "#opponent=distant&position=" + dice.choice(["6/6/x1o3/6/6 x 0 0", "6/6/6/6/6 x 3 3"])
        )
        post, done = ([], []), (set(), set())
        for _ in range(dice.randrange(4, 45)):
            side, roll = dice.randrange(2), dice.random()
            if roll < 0.4:
                done[side].add(act(pages[side], dice))
            elif roll < 0.7:
                post[1 - side].append(sent(pages[side]))
            elif post[side]:
                deliver(pages[side], dice.choice([post[side][-1], dice.choice(post[side])]), seen)
        first, second = pages if seed % 4 < 2 else pages[::-1]
        crossing = sent(second) if seed % 2 else None
        deliver(second, sent(first), seen)
        deliver(first, crossing or sent(second), seen)
        assert state(first) == state(second), seed
        outcome = first.match.outcome
        if outcome and outcome.reason == "resignation":
            assert "resigned" in done[1 - outcome.winner], seed
        elif outcome and outcome.reason == "agreement":
            assert all("draw" in it for it in done) or all("resigned" in it for it in done), seed
        elif not outcome:
            assert not any("resigned" in it for it in done), seed
        seen.add(outcome.reason if outcome else "open")
    assert seen >= {"link.same", "link.old", "link.declined", "link.crossed"}
    assert seen >= {"open", "captured", "resignation", "agreement"}


def test_share_gives_the_move_s_link_and_an_older_tab_s_sheet_follows_the_game():
    first, second = invited("#opponent=distant&moves=c3")
    first.do("menu", "share")
    second.play("a1")
    newer = Page(sent(second), first.storage)
    newer.play("f5")
    first.app.on_storage("")
    first.do("share.copy")
    second.follow(first.world.clipboard.removeprefix(ADDRESS))
    assert (second.match.notation, len(second.games())) == (["c3", "a1", "f5"], 1)


def test_the_menu_and_my_games_show_whose_turn_it_is():
    first, second = invited("#opponent=distant&moves=c3")
    assert "dot" not in second.frame.regions["links"]  # that game is on the board
    second.follow("#moves=a1")
    second.reload()
    assert "dot" in second.frame.regions["links"]
    second.do("menu", "my-games")
    assert second.text("sheet").startswith("My games Awa against You Yoté · 2026-12-25 Your turn")
    second.follow(sent(first))
    second.play("a1")
    second.do("send.move")
    second.follow("#moves=a2")
    assert "dot" not in second.frame.regions["links"]
    second.do("menu", "my-games")
    assert "Your friend’s turn" in second.text("sheet")


@pytest.mark.parametrize("variant", ["wali", "no-early-lines", "dara", "dili"])
def test_every_placed_board_is_full_and_has_no_line(variant):
    rules = rules_of_variant(variant)
    boards = {placed_board(rules, seed) for seed in range(200)}
    assert len(boards) == 4 * len(BOARDS[rules.family]) >= 32
    for board in boards:
        game = Game("wali", rules.house_rules, board)
        assert (game.outcome, board.count("x"), board.count("o")) == (None, 13, 12)
        assert not any(map(rules_of_variant("dara").safe, game.position.pieces))


@pytest.mark.parametrize("opponent", ["computer", "friend", "distant"])
def test_wali_can_start_from_a_placed_board(opponent):
    page = Page()
    page.do("new", "new.game wali", "new.opponent " + opponent, "new.placed", "play")
    assert page.position.endswith(" x 0 0 0 1")
    if opponent == "distant":
        assert Page(sent(page)).position == page.position
    page.do("new", "new.game yote", "play")
    assert page.position == "6/6/6/6/6 x 12 12 0 1"


def shared(page, *choices):
    page.do("menu", "share", *choices, "share.copy", "close")
    return Page(page.world.clipboard.removeprefix(ADDRESS))


def test_a_teacher_s_switches_hold_wherever_the_link_leads():
    page = Page("#puzzle=daily&hints=off")
    page.do("skip")
    page.reload()
    assert not {"hint", "solution"} & page.controls().keys()
    page.do("menu", "share", "share.copy")
    assert "hint" not in Page(page.world.clipboard.removeprefix(ADDRESS)).controls()
    page.do("close", "learn", "lesson.yote.step")
    assert "learn.show" not in page.controls()
    page.do("learn", "animal 2")
    assert "hint" not in page.controls()
    page.do("new", "allow.hints", "play", "learn", "puzzle.daily")
    assert "hint" in page.controls()

    page = Page("#moves=c3,a1&hints=off")
    assert not any(shared(page, it).match.hints for it in ("share position", "share game"))
    page.do("menu", "resign", "resign", "menu", "review", "my-game")
    assert "undo" not in page.controls()


def test_a_result_is_due_until_it_is_sent_and_only_then_comes_a_rematch():
    first, second = invited("#opponent=distant&moves=c3")
    second.do("menu", "resign", "resign")
    assert "rematch" not in second.controls()
    second.do("new", "play", "menu", "my-games")
    assert "Send the result" in second.text("sheet")
    second.follow(sent(first))
    second.do("send.result", "rematch")
    assert "dot" not in second.frame.regions["links"]


def test_a_third_person_s_copy_of_the_invitation_cannot_end_the_game():
    first, second = invited("#opponent=distant&moves=c3")
    third = Page(sent(first))
    second.play("a1")
    first.follow(sent(second))
    third.do("menu", "resign", "resign")
    first.follow(sent(third))
    assert (first.result, "old link" in first.text("notice")) == ("*", True)


def test_a_second_device_catches_up_if_its_player_says_so():
    first, second = invited("#opponent=distant&moves=c3")
    tablet = Page()
    tablet.bring(first.backup())
    for page, other, move in ((second, first, "a1"), (first, second, "f5"), (second, tablet, "f1")):
        page.play(move)
        other.follow(sent(page))
    assert tablet.match.notation == ["c3"]
    tablet.do("link.catch-up")
    assert (tablet.position, tablet.match.waits) == (second.position, False)


def test_someone_who_is_invited_to_play_second_only_waits():
    second = invited()[1]
    assert second.text("status") == "Waiting for your friend’s link."
    assert [it for it in second.controls() if it.startswith("send.")] == ["send.paste"]


def test_undoing_a_deletion_never_takes_back_a_later_move():
    first, second = invited("#opponent=distant&moves=c3")
    second.details("delete")
    second.follow(sent(first))
    second.play("a1")
    second.services.notices.follow(second.services.notices.find("games.deleted"))
    assert second.match.notation == ["c3", "a1"]
