"""The review of a saved game: its graph, its marked moves, and trying them again."""

from web.catalogue import t
from web.match.match import Match
from web.screens.study.graph import graph
from web.screens.study.stepping import Stepping
from web.shell.engine import Engine
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.voice import Voice
from web.view import words
from web.view.controls import Controls
from web.view.markup import progress
from yote.board import SIDES
from yote.move import Move
from yote.notation import parse_move
from yote.teaching.review import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from web.shell.types import Route
    from yote.ai.messages import Reply

_TAKE_BACK = 1800  # milliseconds
_latest: dict[str, Review] = {}  # by game id


def _review_of(match: Match) -> Review:
    """The latest review is kept, so that coming back from the analysis board costs nothing."""
    kept = _latest.get(match.id)
    if not kept or kept.game.moves != match.game.moves:
        _latest.clear()
        _latest[match.id] = kept = Review(match.game)
    return kept


class ReviewScreen(Stepping):
    """A marked move is shown from the position before it, beside the better move.

    With no `ply`, it goes to the turning point once that is known.
    """

    name = "review"

    def __init__(
        self,
        scope: Scope,
        voice: Voice,
        navigation: Navigation,
        engine: Engine,
        match: Match,
        ply: str,
    ) -> None:
        super().__init__(voice, match, ply)
        self._scope, self._navigation, self._engine = scope, navigation, engine
        self._review = _review_of(match)
        self._browsed = bool(ply)
        self._turning_point: int | None = None
        self.phase: Literal["filling", "browsing", "trying", "tried"] = "filling"

    def route(self) -> "Route":
        return ("review", self.match.id, str(self.ply) if self._browsed else "")

    def open(self) -> None:
        browsed = self._browsed
        self.go_to(self.ply)
        self._browsed = browsed
        self._fill()

    # Filling in

    def _fill(self) -> None:
        review = self._review
        self._scope.drop()
        self.phase = "browsing" if review.done else "filling"
        if review.done:
            self._conclude()
        else:
            game = self.line.until(len(review.chances))
            self._engine.ask(self._scope, "judge", game, self._judged)

    def _pause(self) -> None:
        self.phase = "browsing"
        self._scope.drop()

    def _judged(self, reply: "Reply") -> None:
        self._review.add(reply["chances"], reply["move"])
        self.move_list.forget()
        self._fill()
        if self._browsed and self.ply == len(self._review.chances) - 1 and self._mark():
            self.on_ply()  # the move on the board has just been marked

    def _conclude(self) -> None:
        side = None if self.match.opponent.is_here else self.match.side
        self._turning_point = self._review.turning_point(side)
        if self._turning_point is not None and not self._browsed:
            self.go_to(self._turning_point + 1)
        self.voice.say(self.status())

    # Browsing, and trying again

    def _mark(self) -> str:
        return self._review.mark(self.ply - 1) if self.ply else ""

    def on_ply(self) -> None:
        self._browsed = True
        if self.phase != "filling":
            self._pause()
        if self._mark():
            ply = self.ply - 1
            better = parse_move(self._review.best[ply])
            self.board.show(self.line.until(ply))
            self.board.arrows = [(self.line.moves[ply], "bad"), (better, "good")]
        self.voice.say(self.status())

    def _next_mistake(self) -> None:
        plies = len(self.line.moves)
        ahead = [(self.ply + step) % plies for step in range(plies)]
        self.go_to(next((ply + 1 for ply in ahead if self._review.mark(ply)), self.ply))

    def _retry(self) -> None:
        self._scope.drop()
        self.phase = "trying"
        self.board.show(self.line.until(self.ply - 1))
        self.voice.say(self.status())

    def why_locked(self) -> "str | None":
        return None if self.phase == "trying" else ""

    def on_move(self, move: Move) -> None:
        def judged(reply: "Reply") -> None:
            if self._review.is_about_as_good(self.ply - 1, str(move), reply["chances"]):
                board.say(t("review.passed"), "good")
            else:
                board.say(t("review.failed"), "bad")
                board.arrows = [(parse_move(reply["move"]), "bad")] if reply["move"] else []
                self._scope.later(_TAKE_BACK, self._retry)

        board, self.phase = self.board, "tried"
        board.play(move)
        self._engine.ask(self._scope, "judge", board.game, judged)

    # What to show

    def title(self) -> str:
        return t("review")

    def status(self) -> str:
        review, board, ply = self._review, self.board, self.ply - 1
        if board.message:
            return board.message
        if self.phase == "trying":
            find = t("review.find." + SIDES[board.position.turn])
            return board.prompt() if board.entry.path else find
        if self.phase == "tried" or (self.phase == "filling" and not self._browsed):
            return t("review.working")
        if self._mark():
            said = t("review." + self._mark(), move=self.line.moves[ply], better=review.best[ply])
            return (t("review.turning") + " " if ply == self._turning_point else "") + said
        if review.done and self._turning_point is None and not self._browsed:
            return t("review.clean")
        if self.ply == len(self.line.moves) and self.match.outcome:
            return words.ending(self.match.outcome, board.game)
        return t("review.move", move=self.line.moves[ply]) if self.ply else t("review.start")

    def remark(self) -> str:
        chances = self._review.chances
        if self.phase in ("trying", "tried") or self.ply >= len(chances):
            return ""
        if not self._mark():
            return t("chances", sticks=chances[self.ply], pebbles=100 - chances[self.ply])
        side = self.line.positions[self.ply - 1].turn
        before, after = (100 - c if side else c for c in chances[self.ply - 1 : self.ply + 1])
        return t("review.drop." + SIDES[side], before=before, after=after)

    def panel(self, ui: Controls) -> str:
        if self.board.entry.path:
            return self.board.move_buttons(ui)
        review = self._review
        ui.numbered("ply", self.go_to)
        drawn = graph(review, self.ply)
        if self.phase == "filling":
            done = progress("review.working", len(review.chances), len(self.line.positions))
            return drawn + done + ui.button("stop", self._pause, "close")
        if self.phase != "browsing":
            return drawn + ui.button("review.back", lambda: self.step(0), "previous")
        if not review.done:
            drawn += ui.button("review.resume", self._fill, "play")
        if self._mark():
            drawn += ui.button("review.retry", self._retry, "", "primary")
        if self._turning_point is not None:
            drawn += ui.button("review.next", self._next_mistake)
        return drawn

    def move_rows(self, ui: Controls) -> list[str]:
        ui.numbered("ply", self.go_to)
        notation = self.match.notation
        return self.move_list.rows(self.board.start, notation, self.ply, self._review.mark)

    def tools(self, ui: Controls) -> list[str]:
        ply = self.ply - 1 if self._mark() else self.ply
        analyse = self._navigation.opener(("analysis", self.match.id, str(ply)))
        return self.steps(ui) + [ui.button("analyse", analyse, "search")]
