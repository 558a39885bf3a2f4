"""The analysis board, of a saved game or of a position from the editor."""

from web.catalogue import t
from web.match.match import Match
from web.screens.study.stepping import Stepping
from web.shell.engine import Engine
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.views import setup_of
from web.shell.voice import Voice
from web.view import words
from web.view.controls import Controls
from web.view.markup import h
from yote.board import SIDES
from yote.errors import Refusal
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.rules.common import WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Route
    from yote.ai.messages import Reply

_PAUSE = 120  # milliseconds in which a move is drawn before the computer starts on it


def unsaved_match(game: str, rules: str, position: str) -> Match:
    return Match(Game(game, rules, position))


class Analysis(Stepping):
    """`fork` and `tried` are the ply at which a tried line leaves the game, and its moves."""

    name = "analysis"

    def __init__(
        self,
        scope: Scope,
        voice: Voice,
        navigation: Navigation,
        engine: Engine,
        match: Match,
        ply: str,
        fork: str,
        tried: str,
    ) -> None:
        super().__init__(voice, match, ply)
        self._scope, self._navigation, self._engine = scope, navigation, engine
        self._found: Reply | None = None
        self._fork: int | None = None
        self._notation = match.notation
        try:
            for index, text in enumerate(tried.split()):
                self._branch(int(fork) + index, parse_move(text))
        except Refusal:  # the game has changed since
            self._leave_variation()

    def route(self) -> "Route":
        fork = self._fork
        ply, start = str(self.ply), "" if fork is None else str(fork)
        tried = "" if fork is None else " ".join(self._notation[fork:])
        if self.match.id:
            return ("analysis", self.match.id, ply, start, tried)
        game, rules, position = setup_of(self.board.rules, self.board.start)
        return ("explore", game, rules, position, ply, start, tried)

    def open(self) -> None:
        self.go_to(self.ply)

    def on_ply(self) -> None:
        self._found = None
        self._scope.drop()
        if not self.board.outcome:
            self._scope.later(_PAUSE, self._glance)

    def _glance(self) -> None:
        """A first answer comes at once, and stands until the deep one."""

        def glanced(reply: "Reply") -> None:
            self._take(reply)
            self._engine.ask(self._scope, "analyse", self.board.game, analysed)

        def analysed(reply: "Reply") -> None:
            self._take(reply)
            self.voice.say(self.remark() + " " + t("analysis.best", move=reply["move"]))

        self._engine.ask(self._scope, "glance", self.board.game, glanced)

    def _take(self, reply: "Reply") -> None:
        self._found = reply
        self.on_entry()

    def why_locked(self) -> "str | None":
        return "" if self.board.outcome else None

    def on_move(self, move: Move) -> None:
        ply = self.ply
        if self._is_on_game(ply) and self.match.game.moves[ply : ply + 1] == [move]:
            self._leave_variation()
        elif self.line.moves[ply : ply + 1] != [move]:
            self._branch(ply, move)
        self.go_to(ply + 1)

    def on_entry(self) -> None:
        found = None if self.board.entry.turn else self._found
        self.board.arrows = [(parse_move(found["move"]), "good")] if found else []

    def _is_on_game(self, ply: int) -> bool:
        return self._fork is None or ply <= self._fork

    def _branch(self, ply: int, move: Move) -> None:
        self._fork = ply if self._is_on_game(ply) else self._fork
        self.line = self.line.until(ply)
        self.line.play(move)
        self._notation = self._notation[:ply] + [str(move)]

    def _return(self) -> None:
        fork = self._fork or 0
        self._leave_variation()
        self.go_to(fork)

    def _leave_variation(self) -> None:
        self.line, self._notation = self.match.game, self.match.notation
        self._fork = None

    def title(self) -> str:
        return t("analysis")

    def status(self) -> str:
        board, exact = self.board, self._found["exact"] if self._found else None
        if board.message or board.entry.path or not exact:
            return board.message or board.prompt()
        result, plies = exact
        if result not in WINS:
            return t("analysis.drawn")
        return t("analysis.won." + SIDES[WINS.index(result)], n=plies)

    def remark(self) -> str:
        if not self._found:
            return "" if self.board.outcome else t("analysis.working")
        chances = self._found["chances"]
        warning = words.draw_warning(self.board.game)
        return warning or t("chances", sticks=chances, pebbles=100 - chances)

    def _line(self, ui: Controls, chances: int, moves: list[str]) -> str:
        own = 100 - chances if self.board.position.turn else chances
        inside = f"<b>{h('percent', n=own)}</b><span><b>{moves[0]}</b> {' '.join(moves[1:])}</span>"
        return ui.control("try " + moves[0], inside, lambda: self.on_move(parse_move(moves[0])))

    def panel(self, ui: Controls) -> str:
        if self.board.entry.path:
            return self.board.move_buttons(ui)
        lines = [self._line(ui, *line) for line in (self._found["lines"] if self._found else ())]
        return f'<div class="lines">{"".join(lines)}</div>'

    def move_rows(self, ui: Controls) -> list[str]:
        def style(ply: int) -> str:
            return "" if self._is_on_game(ply + 1) else "aside"

        ui.numbered("ply", self.go_to)
        return self.move_list.rows(self.board.start, self._notation, self.ply, style)

    def tools(self, ui: Controls) -> list[str]:
        back = "" if self._fork is None else ui.button("analysis.return", self._return, "undo")
        return self.steps(ui, back) + [ui.button("edit", self._edit, "edit")]

    def _edit(self) -> None:
        game, rules, position = self.setup()
        self._navigation.open(("editor", game, rules, position))
