"""A seeded random walk through every screen, with Back, Forward, reloads and double taps."""

import random

import pytest

from tests.page.player import Page
from tests.texts import LANGUAGES
from yote.board import NAMES

# The only controls that may change the game on the board, or put another there.
CHANGE_THE_GAME = {
    "undo", "redo", "resign", "draw.offer", "draw.accept", "keep-playing", "cancel-move", "hint",
    "share.copy", "share.code", "link", "games.rename", "spare", "stop-chain",
    "share.large", "send.move", "send.invite", "send.result", "send.answer",
}  # fmt: skip
CHANGE_WHICH_GAME = {
    "play", "rematch", "suggest.try", "new.game", "new.opponent", "games.resume", "games.open",
    "delete", "undo", "use", "games.owner", "profiles.add", "profiles.remove", "animal",
    "new.level", "path.continue", "rating.try", "pupil", "task", "class.report.add",
}  # fmt: skip
RULES = ("", "five-files,answer-placing", "", "optional-second,second-from-hand,chain-jumps")
TOO_SLOW = ("new.level 7", "new.level 8", "animal 7", "animal 8")


def play(value):
    """All but what studying a game, or looking away from its clock, may change."""
    aside = ("notes", "unaided") + ("clock", "updated") * ("clock" in value)
    return {name: field for name, field in value.items() if name not in aside}


class Walk:
    def __init__(self, language):
        self.dice, self.page = random.Random(language), Page(language=language)

    def step(self):
        """Does one thing, and returns its name."""
        dice, page, roll = self.dice, self.page, self.dice.random()
        if roll < 0.1:
            action = dice.choice([page.back, page.back, page.forward, page.reload, page.app.escape])
            action()
            if page.at < 0:
                page.forward()
            return action.__name__
        if roll < 0.11:
            page.open("profiles")
            page.do(dice.choice([c for c in page.controls() if c[:4] == "use "] + ["profiles.add"]),
                    values=[f"Pupil {dice.random()}"])  # fmt: skip
            return "use"
        if roll < 0.115:
            page.open("game", game_id=page.match.id)
            return self.press("delete") if "delete" in page.controls() else "nothing"
        if roll < 0.12 and page.screen.name == "play" and not page.match.outcome:
            page.open("menu")
            return self.press("resign")
        if roll < 0.55 or page.frame.sheet:
            return self.press(dice.choice([c for c in page.controls() if c not in TOO_SLOW]))
        if (
            page.screen.name in ("editor", "intro")
            or roll < 0.7
            or not page.board.game.legal_moves()
        ):
            page.tap(dice.choice(NAMES))
        else:
            page.play(dice.choice(page.board.game.legal_moves()))
        return "tap"

    def press(self, label):
        page, when = self.page, self.page.moment()
        repeats = page.controls()[label][3]
        page.do(label, values=["Name", "Other"] if label == "games.rename" else None, when=when)
        if self.dice.random() < 0.2 and not repeats:
            before = (dict(page.frame.regions), dict(page.storage.values))
            other = self.dice.choice([c for c in page.controls() if c != label] or [label])
            region, name, values, repeats = page.controls()[other]
            if page.app.taps.accepts(when + 150, (3, -4), name, repeats):
                page.app.press(region, name, values)
            page.tap(self.dice.choice(NAMES), when=when + 300)
            assert (page.frame.regions, page.storage.values) == before
        return label.split()[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_game_changes_unless_a_move_is_made_in_it(language):
    walk, seen = Walk(language), set()
    page = walk.page
    for step in range(3000):
        if step % 300 == 0:
            page.follow(f"#rules={RULES[step // 300 % len(RULES)]}&moves=c3,a1,e5,d3,e2,e4")
            page.do("review")
        match, games, profile = page.match, page.games(), page.services.profiles.active_id
        key, on_board, thinking = "yote-wali:game:" + match.id, page.screen.name, match.waits
        thinking = thinking or (page.services.engine._request or {}).get("task") == "offer"
        did = walk.step()
        page.wait(walk.dice.choice([2, 2, 60, 1000]) if page.screen.name != "analysis" else 2)

        after, now = page.games(), "yote-wali:game:" + page.match.id
        changed = {it for it in games.keys() & after.keys() if play(games[it]) != play(after[it])}
        moved = on_board == "play" and did in ("tap", "escape")
        if did in ("games.rename", "games.owner", "analysis.promote"):
            assert len(changed - {key}) <= 1
        elif moved or thinking or did in CHANGE_THE_GAME:
            assert changed <= {key, now}, did
        else:  # only the computer, in a game that has just been taken up
            assert all(it == now != key and games[it]["opponent"].isdigit() for it in changed), (
                did,
                [(games[it], after[it]) for it in changed],
            )
        lost = [games[it]["moves"] for it in games.keys() - after.keys()]
        assert did == "delete" or not any(lost), did
        if did not in CHANGE_WHICH_GAME and key in games:  # or it is a blank one, deleted
            assert (now, page.services.profiles.active_id) == (key, profile), did
        assert page.match.profile == page.services.profiles.active_id
        assert page.position == str(page.board.position)
        if page.screen.name == "play" and now in after:
            assert page.position == after[now]["final"]
        assert page.text("notice").count("{") == 0
        seen.update((page.screen.name, did))
    assert seen >= {"play", "lesson", "puzzle", "review", "analysis", "editor"}
    assert seen >= {"back", "forward", "reload", "use", "delete", "resign"}
