"""The review of a saved game: its graph, its marked moves and why, and trying them again."""

from web.catalogue import t
from web.routes import Route
from web.screens.study.graph import graph
from web.screens.study.playback import Playback, said
from web.screens.study.retry import Retry
from web.screens.study.stepping import Stepping, keys_note
from web.shell.loop import Scope
from web.shell.services import Services
from web.storage import mistakes
from web.storage.stored_match import is_own, value_of
from web.view import words
from web.view.controls import Controls
from web.view.markup import h, progress
from web.view.move_list import MoveList
from yote.move import Move
from yote.notation import parse_move
from yote.teaching.punishment import Punishment
from yote.teaching.reasons import reason
from yote.teaching.review import Review

_LOOK = 2200  # milliseconds at the arrows, before the punishment is played


class ReviewScreen(Stepping):
    """A marked move is shown from the position before it, beside the better move.

    With no `ply`, it goes to the turning point, or else the first mistake, once that is known.
    """

    name = "review"

    def __init__(self, services: Services, scope: Scope, game_id: str, ply: str = "") -> None:
        super().__init__(services.announcer, services.games.need(game_id))
        self._scope, self._navigation, self._coach = scope, services.navigation, services.coach()
        self._games, self._profiles, self._move_list = services.games, services.profiles, MoveList()
        self.review = Review(self.match.game, self._coach)
        self.ply = int(ply) if ply else len(self.match.notation)
        self.turning_point: int | None = None
        self._good: list[int | None] = []  # each side's good move
        self._browsed, self._is_filling = bool(ply), False
        self._punishment: Punishment | None = None
        self._retry: Retry | None = None

    def route(self) -> Route:
        return Route("review", game_id=self.match.id, ply=str(self.ply) if self._browsed else "")

    def open(self) -> None:
        browsed = self._browsed
        self._games.note_help(self.match.id)
        self.go_to(self.ply)
        self._browsed = browsed
        self._fill()

    # Filling in

    def _fill(self) -> None:
        review, had_mark = self.review, self._mark()
        asked = review.question()
        self._is_filling = asked is not None
        self._move_list.forget()
        if asked:
            self._coach.ask(self._scope, asked[0], asked[1], self._fill)
        else:
            self._conclude()
        if self._browsed and self._mark() and not (had_mark or self._punishment):
            self._explain()

    def _pause(self) -> None:
        self._is_filling, self.board.stand_in = False, None
        self._scope.drop()

    def _conclude(self) -> None:
        review, match, game = self.review, self.match, self.match.game
        winner = match.outcome.winner if match.outcome else None
        self.turning_point = None if winner is None else review.turning_point(1 - winner)
        self._good = [review.good_move(side) for side in range(2)]
        own = [ply for ply in self._marked() if self._is_the_players(ply)]
        if match.profile == self._profiles.active_id and is_own(value_of(match)):
            found = [mistakes.text_of(game.until(ply), game.moves[ply]) for ply in own]
            mistakes.add(self._profiles, found)
        first = (own or self._marked()) if self.turning_point is None else [self.turning_point]
        if first and not self._browsed:
            self.go_to(first[0] + 1)
        else:
            self.announcer.say(self.status())

    def _marked(self) -> list[int]:
        return [ply for ply, mark in enumerate(self.review.marks) if mark]

    def _is_the_players(self, ply: int) -> bool:
        match = self.match
        return match.opponent.is_here or match.game.positions[ply].turn == match.side

    # Browsing, and trying again

    def _mark(self) -> str:
        return self.review.mark(self.ply - 1)

    def go_to(self, ply: int) -> None:
        ply, before = max(0, min(ply, len(self.match.notation))), self.ply
        if self._retry:
            self._scope.drop()
        self.ply, self._browsed, self._retry, self._punishment = ply, True, None, None
        if self._mark():
            self._explain()
        else:
            self.show(self.match.game.until(ply), ply == before + 1)
            self.announcer.say(self.status())

    def step(self, by: int) -> None:
        self.go_to(self.ply + by)

    def _explain(self, wait: int = _LOOK) -> None:
        game, move = self.match.game.until(self.ply - 1), self.match.game.moves[self.ply - 1]
        verdict = self._coach.verdict(game)
        if verdict:
            self._punishment = Punishment(game, move, verdict)
            self.board.show(game)
            self.board.arrows = [(move, "bad"), (parse_move(verdict["best"]), "good")]
            self.announcer.say(self.status() + " " + self.remark())
            Playback(self._scope, self.board, game, [move] + self._punishment.line, wait)

    def _next_mistake(self) -> None:
        marked = self._marked()
        self.go_to(([ply for ply in marked if ply >= self.ply] + marked)[0] + 1)

    def _try_again(self) -> None:
        self._pause()
        game = self.match.game.until(self.ply - 1)
        self._retry = Retry(self._scope, self._coach, self.board, game)
        self.announcer.say(self.status())

    def why_locked(self) -> "str | None":
        return self._retry.why_locked() if self._retry else ""

    def on_move(self, move: Move) -> None:
        if self._retry:
            self._retry.on_move(move)

    # What to show

    def title(self) -> str:
        return t("review")

    def status(self) -> str:
        game, ply = self.match.game, self.ply - 1
        if self._retry:
            return self._retry.status()
        if self._punishment:
            turned = ply == self.turning_point
            marked = t("review." + ("turning" if turned else self._mark()), move=game.moves[ply])
            return marked + " " + said(self._punishment)
        if not self._browsed and (self._is_filling or self.review.is_done):
            return t("review.working" if self._is_filling else "review.clean")
        if ply in self._good:
            return t("review.good", move=game.moves[ply])
        if self.ply == len(game.moves) and self.match.outcome:
            return words.ending(self.match.outcome, self.board.game)
        return t("review.move", move=game.moves[ply]) if self.ply else t("review.start")

    def remark(self) -> str:
        game, ply, chances = self.match.game, self.ply - 1, self.review.chances
        verdict = self._coach.verdict(self.board.game) if self._punishment else None
        if self._retry or self.ply >= len(chances):
            return ""
        if verdict:
            why = "" if verdict["why"] == "best" else " " + t("why." + verdict["why"])
            return t("review.better", move=verdict["best"]) + why
        if ply in self._good and self._browsed:
            return t("why." + reason(game.rules, game.positions[ply], game.moves[ply]))
        return t("chances", sticks=chances[self.ply], pebbles=100 - chances[self.ply])

    def panel(self, ui: Controls) -> str:
        if self.board.entry.path:
            return self.board.move_buttons(ui)
        review = self.review
        ui.numbered("ply", self.go_to)
        drawn = graph(review, self.ply)
        if self._is_filling:
            done = progress("review.working", review.percent, 100)
            return drawn + done + ui.button("stop", self._pause, "close")
        if self._retry:
            drawn += ui.button("review.back", lambda: self.step(0), "previous")
        elif not review.is_done:
            drawn += ui.button("review.resume", self._fill, "play")
        if self._punishment and not self._retry:
            drawn += ui.button("review.retry", self._try_again, "", "primary")
            drawn += self._lesson_button(ui, self._punishment.lesson)
        if review.is_done and [ply for ply in self._marked() if ply != self.ply - 1]:
            drawn += ui.button("review.next", self._next_mistake)
        return drawn + keys_note()

    def _lesson_button(self, ui: Controls, lesson: str) -> str:
        game = self.board.rules.name
        opener = self._navigation.opener("lesson", game=game, lesson=lesson)
        if not lesson:
            return ""
        about = f' title="{h(f"lesson.{game}.{lesson}")}"'
        return ui.button("review.lesson", opener, "learn", "", True, about)

    def move_rows(self, ui: Controls) -> list[str]:
        ui.numbered("ply", self.go_to)
        notation = self.match.notation
        return self._move_list.rows(self.board.start, notation, self.ply, self.review.mark)

    def tools(self, ui: Controls) -> list[str]:
        opener, is_marked = self._navigation.opener, bool(self._mark())
        analyse = opener("analysis", game_id=self.match.id, place=str(self.ply - is_marked))
        return self.steps(ui, self.ply > 0, self.ply < len(self.match.notation)) + [
            ui.button(
                "review.why", lambda: self._explain(0), "eye", "", is_marked and not self._retry
            ),
            ui.button("summary", opener("summary"), "review", "", self.review.is_done),
            ui.button("analyse", analyse, "search"),
        ]
