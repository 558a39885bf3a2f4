"""The review of a saved game: its graph, its marked moves, and trying them again."""

from web.saving.match import FRIEND, Match
from web.study.graph import graph
from web.study.stepping import Stepping
from web.texts import t
from web.view import words
from web.view.markup import button, progress
from yote.board import SIDES
from yote.move import Move
from yote.notation import parse_move
from yote.teaching.review import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.saving.formats import Json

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
    """A marked move is shown from the position before it, beside the better move."""

    name = "review"

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, app.saved_match(argument))
        self._review = _review_of(self.match)
        self._running = False
        self._browsed = False
        self._turning_point: int | None = None
        self._trial = ""  # "", "open", "judging" or "passed"

    def open(self) -> None:
        self.go_to(len(self.line.moves))
        self._browsed = False
        self.do_resume("")

    # Filling in

    def do_resume(self, _: str) -> None:
        self._running = not self._review.done
        if self._running:
            self.app.computer.ask(self.line.until(len(self._review.chances)), "judge", self._judged)
        else:
            self._conclude()

    def do_pause(self, _: str) -> None:
        self._running = False
        self.interrupt()

    def _judged(self, reply: "Json") -> None:
        self._review.add(reply["chances"], reply["move"])
        self.move_list.forget()
        self.do_resume("")
        if self._browsed and self.ply == len(self._review.chances) - 1 and self._mark():
            self.on_ply()  # the move on the board has just been marked

    def _conclude(self) -> None:
        side = None if self.match.opponent == FRIEND else self.match.side
        self._turning_point = self._review.turning_point(side)
        if self._turning_point is not None and not self._browsed:
            self.go_to(self._turning_point + 1)
        self.app.announce(self.status())

    # Browsing, and trying again

    def _mark(self) -> str:
        return self._review.mark(self.ply - 1) if self.ply else ""

    def on_ply(self) -> None:
        self._browsed, self._trial = True, ""
        if not self._running:
            self.interrupt()
        if self._mark():
            ply = self.ply - 1
            self.show(self.line.until(ply))
            self.arrows = [
                (self.line.moves[ply], "bad"),
                (parse_move(self._review.best[ply]), "good"),
            ]
        self.app.announce(self.status())

    def do_mistake(self, _: str) -> None:
        plies = len(self.line.moves)
        ahead = [(self.ply + step) % plies for step in range(plies)]
        self.go_to(next((ply + 1 for ply in ahead if self._review.mark(ply)), self.ply))

    def do_retry(self, _: str) -> None:
        self.do_pause("")
        self._trial = "open"
        self.show(self.line.until(self.ply - 1))
        self.app.announce(self.status())

    def why_locked(self) -> "str | None":
        return None if self._trial == "open" else ""

    def on_move(self, move: Move) -> None:
        self.play(move)
        self._trial = "judging"
        self.app.computer.ask(self.game, "judge", self._tried)

    def _tried(self, reply: "Json") -> None:
        if self._review.is_about_as_good(self.ply - 1, str(self.game.moves[-1]), reply["chances"]):
            self._trial = "passed"
            self.tell(t("review.passed"), "good")
        else:
            self.tell(t("review.failed"), "bad")
            self.arrows = [(parse_move(reply["move"]), "bad")] if reply["move"] else []
            self.later(_TAKE_BACK, lambda: self.do_retry(""))
        self.app.announce(self.message)

    # What to show

    def title(self) -> str:
        return t("review")

    def status(self) -> str:
        review, ply = self._review, self.ply - 1
        if self.message:
            return self.message
        if self._trial == "open":
            side = SIDES[self.game.position.turn]
            return (
                words.prompt(self.game, self.entry) if self.entry.path else t("review.find." + side)
            )
        if self._trial or (self._running and not self._browsed):
            return t("review.working")
        if self._mark():
            said = t("review." + self._mark(), move=self.line.moves[ply], better=review.best[ply])
            return (t("review.turning") + " " if ply == self._turning_point else "") + said
        if review.done and self._turning_point is None and not self._browsed:
            return t("review.clean")
        if self.ply == len(self.line.moves) and self.match.outcome:
            return words.ending(self.match.outcome, self.game)
        return t("review.move", move=self.line.moves[ply]) if self.ply else t("review.start")

    def remark(self) -> str:
        chances = self._review.chances
        if self._trial or self.ply >= len(chances):
            return ""
        if not self._mark():
            return t("chances", sticks=chances[self.ply], pebbles=100 - chances[self.ply])
        side = self.line.positions[self.ply - 1].turn
        before, after = (100 - c if side else c for c in chances[self.ply - 1 : self.ply + 1])
        return t("review.drop." + SIDES[side], before=before, after=after)

    def panel(self) -> str:
        review = self._review
        drawn = graph(review, self.ply)
        if self._trial:
            return super().panel() or drawn + button("review.back", f"ply {self.ply}", "previous")
        if self._running:
            done = progress("review.working", len(review.chances), len(self.line.positions))
            return drawn + done + button("stop", "pause", "close")
        if not review.done:
            drawn += button("review.resume", "resume", "play")
        if self._mark():
            drawn += button("review.retry", "retry", "", "primary")
        return drawn + (button("review.next", "mistake") if self._turning_point is not None else "")

    def move_rows(self) -> list[str]:
        return self.move_list.rows(
            self.line.positions[0], self.match.texts, self.ply, self._review.mark
        )

    def tools(self) -> str:
        route = f"go analysis/{self.match.id}/{len(self.game.moves)}"
        return self.steps() + button("analyse", route, "search")
