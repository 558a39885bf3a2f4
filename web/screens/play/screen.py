"""The screen on which the seat's game is played."""

from web.board.board import Board
from web.catalogue import t
from web.links.matches import game_fields
from web.match.match import NOBODY
from web.screens.play import saying, streak
from web.screens.play.new_games import NewGames
from web.screens.play.phases import Midway, Offered, Over, Thinking, Waiting, phase_of
from web.shell.engine import Engine
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.views import Screen, setup_of
from web.shell.voice import Voice
from web.storage.profiles import Profiles
from web.storage.seat import Seat
from web.storage.settings import Settings
from web.view import words
from web.view.controls import REPEATS, Controls
from web.view.move_list import MoveList
from yote import tactics
from yote.board import NOWHERE, SIDES, STICKS
from yote.move import Move
from yote.notation import parse_move
from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.play.phases import Phase
    from web.shell.types import Action, Setup
    from yote.ai.messages import Reply

_PAUSE = 650  # milliseconds before the computer's move, so that the last one can be followed
_SLOW = 1500  # after this long, "move now" is offered


class Play(Screen):
    name = "play"
    board: Board

    def __init__(
        self,
        scope: Scope,
        voice: Voice,
        navigation: Navigation,
        engine: Engine,
        seat: Seat,
        profiles: Profiles,
        settings: Settings,
        keep_storage: "Action",
    ) -> None:
        self._scope, self._voice, self._navigation, self._engine = scope, voice, navigation, engine
        self._seat, self._profiles, self._settings = seat, profiles, settings
        self._keep_storage = keep_storage
        self._new_games, self._move_list = NewGames(seat), MoveList()
        self.match = seat.match
        self.board = Board(voice, self, self.match.game)
        self.phase: Phase = phase_of(self.match)

    def open(self) -> None:
        self._scope.on_end(self._seat.watch(self._adopt))
        self._adopt("")

    def _adopt(self, _: str) -> None:
        """Takes the seat's match: another game, or this one as changed elsewhere."""
        last, board = self.match, self.board
        self.match = match = self._seat.match
        is_news, self._seat.is_news = self._seat.is_news, False
        moved = (match.id, match.notation, match.declared) != (
            last.id,
            last.notation,
            last.declared,
        )
        if moved:
            self._navigation.drop_question()
        board.near_side, board.name = STICKS if match.opponent.is_here else match.side, match.name
        board.show(match.game, match.outcome)
        if is_news:
            self._voice.say(saying.introduction(match))
        if match.notation and (is_news or moved) and match.game.position.turn == match.actor:
            board.show_last_move()
        match.pending = board.entry.resume(match.game, "" if match.waits else match.pending)
        self._carry_on()
        if is_news or moved:
            self._voice.say(self.status())
        if match.opponent.level:
            self._scope.later(300, lambda: self._engine.prepare(match.game.rules))

    def _carry_on(self) -> None:
        """Drops whatever the last phase awaited, and asks the computer if it is due."""
        self._scope.drop()
        match = self.match
        self.phase = phase = phase_of(match)
        if isinstance(phase, Over):
            self._navigation.drop_question()
            phase.suggestion = streak.suggestion(self._profiles, match)
        elif isinstance(phase, Thinking):
            self._think(phase)

    def _think(self, thinking: Thinking) -> None:
        def heard(reply: "Reply") -> None:
            thinking.reply = reply["move"]
            play_if_due()

        def watched() -> None:
            thinking.watched = True
            play_if_due()

        def slow() -> None:
            thinking.slow = True

        def play_if_due() -> None:
            if thinking.reply and thinking.watched:
                self.on_move(parse_move(thinking.reply))

        match, moves = self.match, self.match.game.moves
        self._engine.ask_move(self._scope, match.game, match.opponent.level, match.seed, heard)
        self._scope.later(_PAUSE + 250 * bool(moves and moves[-1].taken), watched)
        self._scope.later(_SLOW, slow)

    def _changed(self) -> None:
        self._seat.save()
        if len(self.match.notation) == 4:
            self._keep_storage()
        streak.record(self._profiles, self.match)
        self._carry_on()
        if not isinstance(self.phase, Thinking):
            self._voice.say(self.status())
        self._voice.say(self.remark())

    # The board's input

    def why_locked(self) -> "str | None":
        if self.match.waits:
            return saying.waiting(self.match)
        return "" if isinstance(self.phase, Over) else None

    def on_move(self, move: Move) -> None:
        self.match.play(move)
        self.board.show_last_move()
        self._changed()

    def on_entry(self) -> None:
        pending = str(self.board.entry.turn or "")
        if pending != self.match.pending:
            self.match.pending = pending
            hinted = [str(move) for move, _ in self.board.arrows]
            if not pending or not any(text.startswith(pending) for text in hinted):
                self.board.arrows = []  # the move has left the hint behind
            self._seat.save()
            self._carry_on()

    # Actions

    def _undo(self) -> None:
        match = self.match
        if isinstance(self.phase, Midway):
            self.board.cancel()
            return
        before = match.game.until(len(match.notation))
        match.step_back()
        self.board.show(match.game)
        self._voice.say(saying.taken_back(before, len(match.notation)))
        self._changed()

    def _redo(self) -> None:
        match, before = self.match, len(self.match.notation)
        match.step_forward()
        self.board.show(match.game, match.outcome)
        for ply in range(before, len(match.notation) - 1):
            self._voice.say(words.spoken_move(match.game, ply))
        if len(match.notation) > before:
            self.board.show_last_move()
        self._changed()

    def _hint(self) -> None:
        def show(reply: "Reply") -> None:
            shown, said = saying.hint(parse_move(reply["move"]), reply["reason"], turn)
            board.arrows = [(shown, "good")] if shown else []
            board.say(said, "good")

        board, turn = self.board, self.board.entry.turn
        if not turn:
            board.cancel()
        board.tell(t("hint.wait"))
        self._engine.ask_hint(self._scope, self.match.game, str(turn or ""), show)

    def ask_to_resign(self) -> None:
        side = self.match.actor
        question = t("resign.ask." + SIDES[side])
        self._navigation.ask(
            question, "resign", lambda: self._declare(WINS[1 - side]), "keep-playing"
        )

    def offer_draw(self) -> None:
        def answered(reply: "Reply") -> None:
            self._accept() if reply["accepts"] else self.board.say(t("draw.refused"))

        match = self.match
        self._navigation.close_sheets()
        if match.opponent.is_here:
            question = t("draw.offered." + SIDES[match.actor])
            self._navigation.ask(question, "draw.accept", self._accept, "keep-playing")
        elif match.opponent.level:
            self.board.say(t("draw.offered." + SIDES[match.side]))
            self._engine.offer_draw(self._scope, match.game, 1 - match.side, answered)
        elif match.is_offered:
            self._accept()
        else:
            match.offer = match.side
            self._changed()

    def _accept(self) -> None:
        self._declare(DRAW)

    def _decline(self) -> None:
        self.match.offer = NOBODY
        self._changed()

    def _declare(self, result: str) -> None:
        self.match.declare(result)
        self.board.show(self.match.game, self.match.outcome)
        self._voice.sound("end")
        self._changed()

    # What to show

    def title(self) -> str:
        return words.way_name(self.match.game.rules)

    def subtitle(self) -> str:
        return saying.subtitle(self.match)

    def status(self) -> str:
        match, board, phase = self.match, self.board, self.phase
        if board.message:
            return board.message
        if isinstance(phase, Over):
            return saying.praise(match) + board.prompt()
        if isinstance(phase, Offered) and board.entry.origin == NOWHERE:
            return t("draw.offered." + SIDES[match.offer])
        return saying.waiting(match) if isinstance(phase, (Thinking, Waiting)) else board.prompt()

    def remark(self) -> str:
        match, phase = self.match, self.phase
        if isinstance(phase, Over):
            harder = phase.suggestion > match.opponent.level
            return t("suggest.up" if harder else "suggest.down") if phase.suggestion else ""
        if isinstance(phase, Midway) and self.board.message:
            return self.board.prompt()
        if match.offer == match.side and not match.is_offered:
            return t("draw.in-link")
        unsaved = t("warn.unsaved") if self._profiles.has_unsaved else ""
        return words.draw_warning(match.game) or self.board.remark() or unsaved

    def marks(self) -> dict[str, int]:
        game, coaching = self.match.game, self._settings.now["coach"] and self.match.hints
        if coaching and self.why_locked() is None and not isinstance(self.phase, Midway):
            return {"danger": tactics.danger(game.rules, game.position)}
        return {}

    def faces_both_ways(self) -> bool:
        return self.match.opponent.is_here and self._settings.now["facing"]

    def panel(self, ui: Controls) -> str:
        match, phase = self.match, self.phase
        if isinstance(phase, Midway):
            return self.board.move_buttons(ui)
        if isinstance(phase, Thinking):
            return ui.button("move-now", self._engine.hurry, "next") if phase.slow else ""
        if isinstance(phase, Offered):
            accept = ui.button("draw.accept", self._accept, "", "primary")
            return accept + ui.button("keep-playing", self._decline)
        if isinstance(phase, Over):
            if match.opponent.by_link:
                return self._send_button(ui, "send.result") + self._review_button(ui)
            return self._new_games.afterwards(ui, phase.suggestion) + self._review_button(ui)
        if match.opponent.by_link and (match.waits or match.offer == match.side):
            send = self._send_button(ui, "send.move" if match.notation else "send.invite")
            return send + ui.button("send.paste", self._navigation.opener(("import",)))
        if not match.notation and not match.redo and not match.opponent.by_link:
            return self._new_games.beforehand(ui)
        brought = match.linked and match.sent == len(match.notation)
        return self._review_button(ui) if brought and match.hints else ""

    def _send_button(self, ui: Controls, key: str) -> str:
        return ui.button(key, self._navigation.opener(("send",)), "share", "primary")

    def _review_button(self, ui: Controls) -> str:
        return ui.button("review", self._navigation.opener(("review", self.match.id)), "review")

    def move_rows(self, ui: Controls) -> list[str]:
        notation = self.match.notation
        return self._move_list.rows(self.board.start, notation, len(notation))

    def tools(self, ui: Controls) -> list[str]:
        match, opener, tools = self.match, self._navigation.opener, []
        if match.undo:
            can_undo = match.can_undo() or isinstance(self.phase, Midway)
            tools.append(ui.button("undo", self._undo, "undo", "", can_undo, REPEATS))
            tools.append(ui.button("redo", self._redo, "redo", "", bool(match.redo), REPEATS))
        if match.hints:
            tools.append(ui.button("hint", self._hint, "hint", "", self.why_locked() is None))
        tools.append(ui.button("new", opener(("new",)), "plus"))
        return tools + [ui.button("more", opener(("more",)), "more")]

    def setup(self) -> "Setup":
        game = self.match.game
        return setup_of(game.rules, game.position) if self.match.gives_help else super().setup()

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        return [("game", game_fields(self.match))] + super().shareable()
