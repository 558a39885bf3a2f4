"""The analysis board, of a saved game or of a position from the editor."""

from web.catalogue import Problem, explain, t
from web.routes import Route
from web.screens.study import values
from web.screens.study.notebook import Notebook, unsaved_match
from web.screens.study.stepping import Stepping, keys_note
from web.screens.study.tree_list import TreeList, comment_of
from web.shell.loop import Scope
from web.shell.services import Services
from web.view import words
from web.view.controls import Controls, pressed
from web.view.markup import esc, h, icon
from yote.board import BIT, SIDES
from yote.move import Move
from yote.notation import parse_move
from yote.records.tree import Node
from yote.rules.common import WINS
from yote.teaching.judge import EVERY, FEW, MOST_EFFORT, QUICK, SURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action
    from yote.teaching.types import Question, Verdict

_PAUSE = 120  # milliseconds in which a move is drawn before the computer starts on it
_COMMENT = 140  # letters that are shown under the board
_PAINT, _ENDLESS = "paint", "endless"  # the options


class Analysis(Stepping):
    """Without a `game_id`, it takes the parameters of `unsaved_match`."""

    name = "analysis"

    def __init__(
        self,
        services: Services,
        scope: Scope,
        game_id: str = "",
        place: str = "",
        options: str = "",
        **unsaved: str,
    ) -> None:
        match = services.games.need(game_id) if game_id else unsaved_match(**unsaved)
        notebook = Notebook(services.games, services.profiles, match)
        super().__init__(services.announcer, match)
        self._scope, self._navigation, self._coach = scope, services.navigation, services.coach()
        self.notebook, self.node = notebook, notebook.node_at(place)
        self._options = [it for it in options.split() if it in (_PAINT, _ENDLESS)]
        self._list, self._place = TreeList(notebook.tree), place
        self._verdict: Verdict | None = None
        self._ranked: list[tuple[int, str]] = []
        self._begun = ""  # the half-made move that is being weighed
        self._is_searching = self._is_saving = self._is_unsaved = False

    def route(self) -> Route:
        return self.notebook.route(self._place, " ".join(self._options))

    def open(self) -> None:
        self.notebook.note_help()
        self._scope.on_end(self.notebook.games.watch(self._game_changed))
        self._scope.on_end(self._save_moves)
        self.go_to(self.node)

    def on_end(self, action: "Action") -> None:
        self._scope.on_end(action)

    # The tree

    def _game_changed(self, identifier: str) -> None:
        match = self.match
        if match.id and identifier in ("", match.id) and not self._is_saving:
            self.refresh()

    def refresh(self) -> None:
        self.notebook.refresh()
        self.match, self._list = self.notebook.match, TreeList(self.notebook.tree)
        self.go_to(self.notebook.node_at(self._place))

    def edited(self, node: Node, is_new_main_line: bool = False) -> None:
        """Saves the tree as it has been changed, and goes to one of its nodes."""
        try:
            node = self._save(node, is_new_main_line)
        finally:
            self.go_to(node)

    def _save(self, node: Node, is_new_main_line: bool = False) -> Node:
        notebook, self._is_saving, self._is_unsaved = self.notebook, True, False
        try:
            if is_new_main_line:
                self.match = notebook.keep_as_study(node)
                node = notebook.tree.played[node.ply]
            else:
                notebook.save()
        finally:
            self._is_saving, self._list = False, TreeList(notebook.tree)
        return node

    def _save_moves(self) -> None:
        """A new move is drawn first, and saved and listed a moment later."""
        if self._is_unsaved:
            self.save()

    def save(self) -> None:
        """Saves from a timer or a closing sheet, and so shows any problem on the board."""
        try:
            self._save(self.node)
        except Problem as problem:
            self.board.say(explain(problem), "bad")

    def go_to(self, node: Node) -> None:
        is_next, self.node = node.parent is self.node, node
        self._place, self._begun = self.notebook.place_of(node), ""
        game = self.board.game.until(node.ply) if is_next else self.notebook.tree.game_at(node)
        if is_next and node.move:
            game.play(node.move)
        self.show(game, is_next)
        self._search_soon()

    def step(self, by: int) -> None:
        node = self.node
        self.go_to((node.parent or node) if by < 0 else (node.children + [node])[0])

    def why_locked(self) -> "str | None":
        return "" if self.board.outcome else None

    def on_move(self, move: Move) -> None:
        known = len(self.node.children)
        child = self.node.child(move)
        self._is_unsaved = self._is_unsaved or len(self.node.children) > known
        self.go_to(child)

    def on_entry(self) -> None:
        turn = self.board.entry.turn
        begun = str(turn) if turn and (len(turn.steps) > 1 or self.board.rules.chains) else ""
        if _PAINT in self._options and begun != self._begun:
            self._begun = begun
            self._search_soon()
        self._draw()

    # The search

    def _toggle(self, option: str) -> None:
        options = self._options
        options.remove(option) if option in options else options.append(option)
        self._search_soon()

    def _search_soon(self) -> None:
        self._scope.drop()
        self._is_searching = not self.board.outcome
        self._read()
        if self._is_unsaved:
            self._scope.later(_PAUSE // 2, self._save_moves)
        if self._is_searching:
            self._scope.later(_PAUSE, self._search_on if self._begun else self._search)

    def _question(self) -> "Question | None":
        """A quick answer comes first, and each deeper one takes its place."""
        game, verdict, children = self.board.game, self._verdict, self.node.children
        width = EVERY if _PAINT in self._options else FEW
        is_endless = _ENDLESS in self._options and not (verdict and verdict["is_proved"])
        usual = SURE + game.rules.JUMPS  # about as many nodes in either game
        for effort in range(QUICK, 1 + (MOST_EFFORT if is_endless else usual)):
            move = str(children[0].move) if children else ""
            question = self._coach.question(game, effort, move, width)
            if question:
                return question
        return None

    def _search(self) -> None:
        self._read()
        question = self._question()
        self._is_searching = question is not None
        if question:
            self._coach.ask(self._scope, self.board.game, question, self._search)
        elif self._verdict:
            self.announcer.say(self.remark() + " " + t("analysis.best", move=self._verdict["best"]))

    def _search_on(self) -> None:
        """Searches the rest of a half-made chain, which no earlier search has covered."""

        def done() -> None:
            self._is_searching = False
            self._read()

        game = self.board.game
        question = self._coach.question(game, SURE, width=EVERY, begun=self._begun)
        self._coach.ask(self._scope, game, question, done)

    def _read(self) -> None:
        game = self.board.game
        self._verdict = None if game.outcome else self._coach.verdict(game)
        self._ranked = self._coach.ranked(game) if self._verdict else []
        self._draw()

    def _losses(self) -> dict[int, int]:
        entry = self.board.entry
        ranked = (
            self._coach.ranked(self.board.game, str(entry.turn)) if entry.turn else self._ranked
        )
        return values.choices(entry, ranked) if _PAINT in self._options else {}

    def _draw(self) -> None:
        board, verdict = self.board, self._verdict
        if verdict and _PAINT in self._options:
            losses = self._losses().items()
            board.values = {at: values.value_of(verdict, loss) for at, loss in losses if BIT[at]}
        else:
            board.values = {}
        is_shown = verdict and not (board.entry.turn or board.values)
        board.arrows = [(parse_move(verdict["best"]), "good")] if verdict and is_shown else []

    # What to show

    def title(self) -> str:
        return t("analysis")

    def status(self) -> str:
        board, exact = self.board, self._verdict["exact"] if self._verdict else None
        if board.message or board.entry.path or not exact:
            return board.message or board.prompt()
        result, moves = exact
        if result not in WINS:
            return t("analysis.drawn")
        return t("analysis.won." + SIDES[WINS.index(result)], n=moves)

    def remark(self) -> str:
        board, verdict = self.board, self._verdict
        if verdict and board.entry.turn:
            return values.off_the_board(verdict, self._losses(), board.entry)
        said = comment_of(self.node, _COMMENT) or words.draw_warning(board.game)
        if said or not verdict:
            return said or ("" if board.outcome else t("analysis.working"))
        return values.odds_in_words(verdict, board.position.turn)

    def _line(self, ui: Controls, verdict: "Verdict", loss: int, move: str) -> str:
        value, replies = esc(values.value_of(verdict, loss)[2]), verdict["moves"][move][2]
        inside = f"<b>{value}</b><span><b>{move}</b> {replies}</span>"
        return ui.control("try " + move, inside, lambda: self.on_move(parse_move(move)))

    def _switch(self, ui: Controls, option: str, inside: str) -> str:
        label = pressed(option in self._options)
        label += f' title="{h(f"analysis.{option}")}"'
        inside += f'<span class="unseen">{h("analysis." + option)}</span>'
        return ui.control("analysis." + option, inside, lambda: self._toggle(option), "", label)

    def panel(self, ui: Controls) -> str:
        board, verdict = self.board, self._verdict
        if board.entry.path:
            return board.move_buttons(ui)
        depth = h("analysis.depth", n=verdict["depth"]) if verdict else ""
        depth += "…" if self._is_searching else ""
        switches = self._switch(ui, _ENDLESS, f"<span>{depth}</span>{icon('endless')}")
        switches += self._switch(ui, _PAINT, icon("paint"))
        lines = [self._line(ui, verdict, *it) for it in self._ranked[:FEW]] if verdict else []
        return (
            f'<div class="engine">{values.gauge(verdict, board.position.turn)}{switches}</div>'
            f'<div class="lines">{"".join(lines)}</div>{keys_note()}'
        )

    def move_rows(self, ui: Controls) -> list[str]:
        ui.numbered("node", lambda number: self.go_to(self._list.nodes[number]))
        return self._list.rows(self.node)

    def tools(self, ui: Controls) -> list[str]:
        node, tree = self.node, self.notebook.tree
        back, forward = node.parent is not None, bool(node.children)
        first = ui.button("step.first", lambda: self.go_to(tree.root), "first", "", back)
        if not node.is_played and tree.game.moves:
            fork = self.notebook.node_at(self._place.split()[0])
            first = ui.button("analysis.return", lambda: self.go_to(fork), "undo")
        last = ui.button("step.last", lambda: self.go_to(node.end()), "last", "", forward)
        more = ui.button("analysis.move", self._navigation.opener("move"), "edit")
        return [first] + self.steps(ui, back, forward) + [last, more]
