"""The screen on which a saved game is played."""

from web.play import controls, streak
from web.saving import links
from web.saving.match import DISTANT, FRIEND, NOBODY, Match
from web.screen import Screen
from web.texts import Problem, explain, t
from web.view import words
from web.view.picture import Picture
from yote import tactics
from yote.board import NOWHERE, SIDES, STICKS
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.rules.common import DRAW, WINS, Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.saving.formats import Json

_PAUSE = 650  # milliseconds before the computer's move, so that the last one can be followed
_SLOW = 1500  # after this long, "move now" is offered


class Play(Screen):
    name = "play"

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.question = ""  # "resign" while that awaits confirmation
        self.slow = False
        self.suggestion = 0  # another level to try
        self._reply = ""
        self._paused = False
        self._adopt(self._find(argument or app.saves.profile()["current"]))

    def _find(self, identifier: str) -> Match:
        try:
            match = self.app.match(identifier)
        except Problem as problem:
            self.app.notify(explain(problem))
            match = None
        if not match:
            match = Match(Game("yote"), "1")
            self.app.saves.add(match)
        return match

    def _adopt(self, match: Match) -> None:
        self.match, self.route = match, "play/" + match.id
        self.near_side = STICKS if match.opponent == FRIEND else match.side
        self.show(match.game)
        if match.pending and self.why_locked() is None:
            try:
                path = parse_move(match.pending)
                self.entry.travel(match.game, path.origin, path.target)
            except ValueError:
                match.pending = ""

    def open(self) -> None:
        if self.match.profile == self.app.saves.settings["profile"]:
            self.app.saves.update_profile(current=self.match.id)
        self._carry_on()
        if self.match.level:
            self.later(300, lambda: self.app.computer.prepare(self.game.rules.name))

    def on_storage(self, key: str) -> None:
        if key == "game:" + self.match.id:
            try:
                match = self.app.saves.load(self.match.id)
            except Problem:
                return  # the next save keeps this game under a new id
            if match:
                self._adopt(match)
                self._carry_on()

    # Moves

    def why_locked(self) -> "str | None":
        if self.match.outcome:
            return ""
        return self._waiting() if self.match.waits else None

    def on_move(self, move: Move) -> None:
        self.match.play(move)
        self.show_last_move()
        self._changed()

    def on_entry(self) -> None:
        pending = str(self.entry.path or "")
        if pending != self.match.pending:
            self.match.pending = pending
            self.save()

    def save(self) -> None:
        if not self.app.saves.save(self.match):
            self.app.notify(t("notice.forked"))
            self.app.navigation.rename("play/" + self.match.id)

    def _changed(self) -> None:
        self.save()
        if len(self.match.texts) == 4:
            self.app.browser.keep_storage()
        self.suggestion = streak.record(self.app.saves, self.match)
        self._carry_on()
        if not (self.match.level and self.match.waits):
            self.app.announce(self.status())
        self.app.announce(self.remark())

    def _carry_on(self) -> None:
        """Drops whatever was awaited for the last position, and asks the computer if it is due."""
        self.interrupt()
        self.question, self.slow, self._reply, self._paused = "", False, "", False
        match = self.match
        if match.level and match.waits:
            self.app.computer.ask(
                self.game, "play", self._heard, level=match.level, seed=match.seed
            )
            captured = bool(self.game.moves and self.game.moves[-1].taken)
            self.later(_PAUSE + 250 * captured, self._end_pause)
            self.later(_SLOW, lambda: setattr(self, "slow", True))

    def _heard(self, reply: "Json") -> None:
        self._reply = reply["move"]
        if self._paused:
            self.on_move(parse_move(self._reply))

    def _end_pause(self) -> None:
        self._paused = True
        if self._reply:
            self.on_move(parse_move(self._reply))

    # Actions

    def do_hurry(self, _: str) -> None:
        self.app.computer.hurry()

    def do_undo(self, _: str) -> None:
        if self.entry.path:
            self.do_cancel()
        elif self.match.can_undo():
            self.match.step_back()
            self.show(self.game)
            self.app.announce(t("say.undone"))
            self._changed()

    def do_redo(self, _: str) -> None:
        if self.match.redo and self.match.undo:
            self.match.step_forward()
            self.show(self.game)
            if self.game.moves:
                self.show_last_move()
            self._changed()

    def do_hint(self, _: str) -> None:
        if self.match.hints and self.why_locked() is None:
            self.do_cancel()
            self.tell(t("hint.wait"))
            self.app.computer.ask(self.game, "hint", self._show_hint)

    def _show_hint(self, reply: "Json") -> None:
        move = parse_move(reply["move"])
        reason = t(f"why.{reply['reason']}")
        self.arrows = [(move, "good")]
        self.tell(t("hint.text", move=reply["move"], reason=reason), "good")
        self.app.announce(self.message)

    def do_ask(self, question: str) -> None:
        self.app.do_close()
        self.question = "" if self.match.outcome else question
        self.app.announce(self.status())

    def do_resign(self, _: str) -> None:
        self._declare(WINS[1 - self.actor()])

    def do_offer(self, _: str) -> None:
        self.app.do_close()
        match = self.match
        if match.outcome:
            return
        if not match.level:
            match.offer = self.actor()
            self._changed()
        elif not match.waits:
            self.app.computer.ask(self.game, "offer", self._hear_answer, side=1 - match.side)

    def _hear_answer(self, reply: "Json") -> None:
        if reply["accepts"]:
            self._declare(DRAW)
        else:
            self.tell(t("draw.refused"))
            self.app.announce(self.message)

    def do_agree(self, _: str) -> None:
        if self.is_offered():
            self._declare(DRAW)

    def do_decline(self, _: str) -> None:
        self.match.offer = NOBODY
        self._changed()

    def _declare(self, result: str) -> None:
        if not self.match.outcome:
            self.match.declare(result)
            self.show(self.game)
            self.app.sound("end")
            self._changed()

    def do_rematch(self, level: str) -> None:
        """The same game with sides swapped or, given a level, against that level."""
        old, start = self.match, self.game.positions[0]
        uneven = start.total(0) != start.total(1)  # a handicap stays with its player
        swaps = not (level or uneven)
        match = self._like(self.game.until(0), level or old.opponent, old.side ^ swaps)
        if not level:
            match.names = [old.names[side ^ swaps] for side in range(2)]
        self.app.start_match(match)

    def do_quick(self, name: str) -> None:
        self.app.start_match(self._like(Game(name), self.match.opponent, self.match.side))

    def do_versus(self, opponent: str) -> None:
        self.app.start_match(self._like(self.game.until(0), opponent, STICKS))

    def _like(self, game: Game, opponent: str, side: int) -> Match:
        match = Match(game, opponent, side)
        match.hints, match.undo = self.match.hints, self.match.undo
        return match

    # What to show

    def actor(self) -> int:
        """The side for which the person at the device acts."""
        return self.game.position.turn if self.match.opponent == FRIEND else self.match.side

    def is_offered(self) -> bool:
        """Whether a draw offer awaits an answer on this device."""
        offer = self.match.offer
        return offer != NOBODY and (self.match.opponent == FRIEND or offer != self.match.side)

    def outcome(self) -> "Outcome | None":
        return self.match.outcome

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        return [("game", links.game_fields(self.match))] + super().shareable()

    def faces_both_ways(self) -> bool:
        return self.match.opponent == FRIEND and self.app.saves.settings["facing"]

    def player_name(self, side: int) -> str:
        return self.match.name(side)

    def title(self) -> str:
        return t(self.game.rules.name)

    def subtitle(self) -> str:
        match = self.match
        parts = [t("level.number", n=match.level)] if match.level else []
        if self.game.rules.name == "wali" and not match.outcome:
            parts.insert(0, t("phase.placing" if sum(self.game.position.hands) else "phase.moving"))
        return " · ".join(parts + [t("house-rules")] * bool(self.game.rules.house_rules))

    def _waiting(self) -> str:
        match = self.match
        if match.opponent != DISTANT:
            return t("due.thinking", name=match.name(1 - match.side))
        return t("due.friend" if 0 < match.sent == len(match.texts) else "due.send")

    def status(self) -> str:
        match = self.match
        if self.question:
            return t("resign.ask." + SIDES[self.actor()])
        if self.message:
            return self.message
        if match.outcome:
            won = match.opponent != FRIEND and match.outcome.winner == match.side
            return (t("end.well-done") + " " if won else "") + words.ending(
                match.outcome, self.game
            )
        if self.is_offered() and self.entry.origin == NOWHERE:
            return t("draw.offered." + SIDES[match.offer])
        return self._waiting() if match.waits else super().status()

    def remark(self) -> str:
        if self.match.outcome:
            harder = self.suggestion > self.match.level
            return t("suggest.up" if harder else "suggest.down") if self.suggestion else ""
        if self.match.offer == self.match.side and not self.is_offered():
            return t("draw.in-link")
        unsaved = t("warn.unsaved") if self.app.saves.store.has_unsaved else ""
        return words.draw_warning(self.game) or super().remark() or unsaved

    def picture(self) -> Picture:
        picture = super().picture()
        coaching = self.app.saves.settings["coach"] and self.match.hints
        if coaching and self.why_locked() is None and not self.entry.path:
            picture.marks["danger"] = tactics.danger(self.game.rules, self.game.position)
        return picture

    def panel(self) -> str:
        return super().panel() or controls.panel(self)

    def move_rows(self) -> list[str]:
        return self.move_list.rows(self.game.positions[0], self.match.texts, len(self.match.texts))

    def tools(self) -> str:
        return controls.tools(self)
