"""A review summed up: each side's accuracy and marks, and the moves worth another look."""

from web.catalogue import Problem, t
from web.screens.study.review import ReviewScreen
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.storage import mistakes
from web.view.controls import Controls
from web.view.markup import esc, h, menu, note, piece_icon
from yote.board import SIDES
from yote.teaching.judge import MARKS


class Summary(Sheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        navigation, profiles = services.navigation, services.profiles
        screen = navigation.need_screen()
        if not isinstance(screen, ReviewScreen):
            raise Problem("no-such-game")
        self._navigation, self._profiles, self._screen = navigation, profiles, screen

    def title(self) -> str:
        return t("summary")

    def body(self, ui: Controls) -> str:
        review = self._screen.review
        if not review.is_done:
            return note(t("review.working"))
        good = [review.good_move(side) for side in range(2)]
        plies = [ply for ply, mark in enumerate(review.marks) if mark or ply in good]
        moves = menu(*[self._move(ui, ply) for ply in plies]) if plies else ""
        return self._table() + moves

    def _table(self) -> str:
        review, match = self._screen.review, self._screen.match
        heads = [
            f'<th scope="col">{piece_icon(name)} {esc(match.name(side)[:40])}</th>'
            for side, name in enumerate(SIDES)
        ]
        accuracies = [review.accuracy(side) for side in range(2)]
        rows = [("accuracy", ["–" if it is None else h("percent", n=it) for it in accuracies])]
        rows += [(it, [str(review.count(side, it)) for side in range(2)]) for it, _ in MARKS]
        cells = [
            f'<tr><th scope="row">{h("summary." + key)}</th><td>{"</td><td>".join(both)}</td></tr>'
            for key, both in rows
        ]
        return f'<table class="summary"><tr><td></td>{"".join(heads)}</tr>{"".join(cells)}</table>'

    def _move(self, ui: Controls, ply: int) -> str:
        screen, review = self._screen, self._screen.review
        position, mark = review.game.positions[ply], review.marks[ply]
        before = review.chances_of(position.turn, ply)
        about = t("summary.good")
        if mark:
            about = t("summary.drop", before=before, after=max(0, before - review.losses[ply]))
        if ply == screen.turning_point:
            about = t("summary.turning") + " " + about

        def go() -> None:
            self._navigation.close_sheets()
            screen.go_to(ply + 1)

        move = f'{position.number}. <b class="{mark or "good"}">{review.game.moves[ply]}</b>'
        inside = f"{piece_icon(SIDES[position.turn])}<span>{move}<small>{esc(about)}</small></span>"
        return ui.control(f"summary {ply}", inside, go)

    def foot(self, ui: Controls) -> str:
        game = self._screen.board.rules.name
        waiting, review = mistakes.waiting(self._profiles.active(), game), self._screen.review
        plies = [ply for ply, mark in enumerate(review.marks) if mark]
        here = [mistakes.text_of(review.game.until(ply), review.game.moves[ply]) for ply in plies]
        first = [it for it in here if it in waiting] + waiting
        if not first:
            return ""
        practise = self._navigation.opener("practice", game=game, mistake=first[0])
        return ui.button("practice", practise, "again", "primary")
