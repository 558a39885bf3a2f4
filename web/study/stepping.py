"""What the review and the analysis board share: a line of moves to step through."""

from web.saving import links
from web.saving.match import Match
from web.screen import Screen
from web.texts import Problem, t
from web.view import words
from web.view.markup import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Stepping(Screen):
    """`match` is never changed here."""

    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, "")
        if not match.gives_help:
            raise Problem("help-off")
        self.match = match
        self.line = match.game  # the moves being stepped through
        self.ply = 0
        self.near_side = match.side

    def on_ply(self) -> None:
        """Called after the board has moved to another ply."""

    def go_to(self, ply: int) -> None:
        ply, before = max(0, min(ply, len(self.line.moves))), self.ply
        self.ply = ply
        self.show(self.line.until(ply))
        if ply == before + 1:
            self.show_last_move()
        elif ply:
            self.app.announce(
                words.spoken_move(self.line.moves[ply - 1], 1 - self.game.position.turn)
            )
        self.on_ply()

    def do_ply(self, ply: str) -> None:
        self.go_to(int(ply))

    def do_step(self, step: str) -> None:
        self.go_to(self.ply + int(step))

    def player_name(self, side: int) -> str:
        return self.match.name(side)

    def subtitle(self) -> str:
        return t(self.game.rules.name)

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        return super().shareable() + [("game", links.game_fields(self.match))]

    def steps(self, first: str = "") -> str:
        """The buttons that move along the line. `first` stands in for the one to its start."""
        back, forward = self.ply > 0, self.ply < len(self.line.moves)
        return (
            (first or button("step.first", "ply 0", "first", "", back))
            + button("step.back", "step -1", "previous", "", back)
            + button("step.forward", "step 1", "next", "", forward)
            + button("step.last", f"ply {len(self.line.moves)}", "last", "", forward)
        )
