"""A review as the player hears it: whose each move was, the biggest moments, and the totals."""

from web.catalogue import t
from web.match.match import Match
from web.screens.study.commentary import sentence
from web.storage import mistakes
from web.storage.profiles import Profiles
from web.view.controls import Controls, pressed
from web.view.markup import esc, h, piece_icon
from yote.board import SIDES
from yote.teaching.marks import MARKS, SIGNS
from yote.teaching.review import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from yote.teaching.types import Verdict

_latest: list[Review] = []  # so that coming back from a lesson does not start the review again


class Summary:
    """`own` are the plies that the player made. `moments` has the biggest first."""

    def __init__(self, match: Match, profiles: Profiles) -> None:
        self.match, self._profiles = match, profiles
        winner = match.outcome.winner if match.outcome else None
        self.review = Review(match.game, winner, _latest.pop() if _latest else None)
        _latest.append(self.review)
        self.own = match.plies_made_by(profiles.active_id, profiles.active().identity)
        self._sum_up()

    def add(self, verdict: "Verdict") -> None:
        review = self.review
        review.verdicts.append(verdict)
        ply = len(review.verdicts) - 1
        if review.mark(ply) or review.mark(ply - 1) or review.is_done:
            self._sum_up()

    def _sum_up(self) -> None:
        self.moments, self.turning_point = (
            self.review.moments(self.own),
            self.review.turning_point(),
        )

    def keep_mistakes(self) -> None:
        marked = [ply for ply in self.own if self.review.mark(ply)]
        mistakes.add(self._profiles, [mistakes.text_of(self.review.game, ply) for ply in marked])

    def is_chance_taken(self, ply: int) -> bool:
        return ply in self.own and self.review.takes_a_chance(ply)

    def sentence(self, ply: int) -> str:
        verdict = self.review.verdicts[ply]
        if "reason" in verdict:
            return sentence(verdict["reason"], self.review.game.positions[ply].turn)
        return t("review.took") + " " + t("why." + verdict["merit"])

    def caption(self, ply: int) -> str:
        """Who made a marked move or took a chance, when, and what it was."""
        review, position = self.review, self.review.game.positions[ply]
        what = review.mark(ply) or "taken"
        if ply == self.turning_point:
            what = "turning"
        elif what != "taken" and ply in self.own and review.offers_a_chance(ply - 1):
            what = "missed"
        who = t("player.you" if ply in self.own else SIDES[position.turn])
        return t("review.caption", who=who, n=position.number, what=t("review." + what))

    def buttons(self, ui: Controls, current: int, go: "Callable[[int], None]") -> str:
        """The moments, in the order of the game."""

        def button(ply: int) -> str:
            mark, position = self.review.mark(ply), self.review.game.positions[ply]
            inside = f'<b class="{mark or "good"}">{SIGNS.get(mark, "!")}</b>'
            inside += f"<span>{h('review.number', n=position.number)}</span>"
            inside += f"<small>{esc(self.sentence(ply))}</small>"
            return ui.control(f"moment {ply}", inside, lambda: go(ply), "", pressed(ply == current))

        buttons = "".join([button(ply) for ply in sorted(self.moments)])
        return buttons and f'<div class="moments">{buttons}</div>'

    def table(self) -> str:
        review = self.review
        heads = [
            f'<th scope="col">{piece_icon(name)} {esc(self.match.name(side)[:40])}</th>'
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
