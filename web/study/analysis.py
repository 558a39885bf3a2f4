"""The analysis board. The route is "game id", "game id/ply", or a position from the editor."""

from web.saving.match import Match
from web.screen import game_from_route
from web.study.stepping import Stepping
from web.texts import t
from web.view import words
from web.view.markup import button, control, h
from yote.board import SIDES
from yote.move import Move
from yote.notation import parse_move
from yote.rules import GAMES
from yote.rules.common import WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.saving.formats import Json

_PAUSE = 120  # milliseconds in which a move is drawn before the computer starts on it


class Analysis(Stepping):
    name = "analysis"

    def __init__(self, app: "App", argument: str) -> None:
        first, _, ply = argument.partition("/")
        super().__init__(
            app, Match(game_from_route(argument)) if first in GAMES else app.saved_match(first)
        )
        self.ply = int(ply) if ply.isdigit() else len(self.line.moves)
        self._fork: int | None = None  # the ply at which `line` leaves the game
        self._texts = self.match.texts
        self._found: Json | None = None

    def open(self) -> None:
        self.go_to(self.ply)

    def on_ply(self) -> None:
        self._found = None
        self.interrupt()
        if not self.game.outcome:
            self.later(_PAUSE, lambda: self.app.computer.ask(self.game, "glance", self._glanced))

    def _glanced(self, reply: "Json") -> None:
        """A first answer comes at once, and stands until the deep one."""
        self._take(reply)
        self.app.computer.ask(self.game, "analyse", self._analysed)

    def _analysed(self, reply: "Json") -> None:
        self._take(reply)
        self.app.announce(self.remark() + " " + t("analysis.best", move=reply["move"]))

    def _take(self, reply: "Json") -> None:
        self._found = reply
        self.arrows = [(parse_move(reply["move"]), "good")]

    def on_move(self, move: Move) -> None:
        ply, game = self.ply, self.match.game
        on_game = self._fork is None or ply <= self._fork
        if on_game and game.moves[ply : ply + 1] == [move]:
            self._leave_variation()
        elif self.line.moves[ply : ply + 1] != [move]:
            self._fork = ply if on_game else self._fork
            self.line = self.line.until(ply)
            self.line.play(move)
            self._texts = self._texts[:ply] + [str(move)]
        self.go_to(ply + 1)

    def do_try(self, move: str) -> None:
        self.on_move(parse_move(move))

    def do_return(self, _: str) -> None:
        fork = self._fork or 0
        self._leave_variation()
        self.go_to(fork)

    def _leave_variation(self) -> None:
        self.line, self._texts, self._fork = self.match.game, self.match.texts, None

    def title(self) -> str:
        return t("analysis")

    def status(self) -> str:
        exact = self._found and self._found["exact"]
        if self.message or self.entry.path or not exact:
            return super().status()
        result, plies = exact
        if result not in WINS:
            return t("analysis.drawn")
        return t("analysis.won." + SIDES[WINS.index(result)], n=plies)

    def remark(self) -> str:
        if not self._found:
            return "" if self.game.outcome else t("analysis.working")
        chances = self._found["chances"]
        return words.draw_warning(self.game) or t("chances", sticks=chances, pebbles=100 - chances)

    def panel(self) -> str:
        lines = []
        for chances, moves in self._found["lines"] if self._found else ():
            own = 100 - chances if self.game.position.turn else chances
            inside = f"<b>{h('percent', n=own)}</b>"
            inside += f"<span><b>{moves[0]}</b> {' '.join(moves[1:])}</span>"
            lines.append(control(inside, "try " + moves[0]))
        return super().panel() or f'<div class="lines">{"".join(lines)}</div>'

    def move_rows(self) -> list[str]:
        texts, fork = self._texts, self._fork
        return self.move_list.rows(
            self.line.positions[0],
            texts,
            self.ply,
            lambda ply: "" if fork is None or ply < fork else "aside",
        )

    def tools(self) -> str:
        back = "" if self._fork is None else button("analysis.return", "return", "undo")
        return self.steps(back) + button("edit", "go " + self.setup_route("editor"), "edit")
