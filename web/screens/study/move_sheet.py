"""What can be done with the move on the analysis board: its comment, and its line."""

from web.catalogue import Problem, t
from web.screens.study.analysis import Analysis
from web.screens.study.tree_list import comment_of
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import esc, h, menu, note
from yote.records.tree import Node

_LONGEST = 1000  # letters of a comment that can be written here
_LONGEST_SHOWN = 20_000


class MoveSheet(Sheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        navigation, notices = services.navigation, services.notices
        screen = navigation.need_screen()
        if not isinstance(screen, Analysis):
            raise Problem("no-such-game")
        self._navigation, self._notices, self._screen = navigation, notices, screen
        self._scope, self._is_unsaved = scope, False
        self._said = comment_of(screen.node, _LONGEST_SHOWN)

    def open(self) -> None:
        screen = self._screen
        self._scope.on_end(lambda: screen.save() if self._is_unsaved else None)

    def _typed(self, text: str) -> None:
        """However the sheet is left, the text is kept."""
        self._screen.node.set_comment(text[:_LONGEST])
        self._is_unsaved = True

    def _edited(self, node: Node, is_new_main_line: bool = False) -> None:
        self._is_unsaved = False
        self._navigation.close_sheets()
        self._notices.withdraw("analysis.")
        self._screen.edited(node, is_new_main_line)

    def _comment(self, fields: list[str]) -> None:
        self._typed(fields[0])
        self._edited(self._screen.node)

    def _promote(self) -> None:
        notebook, node = self._screen.notebook, self._screen.node
        fork = node.fork()
        siblings = fork.parent.children if fork and fork.parent else []
        if fork and not siblings[0].is_played:
            siblings.remove(fork)
            siblings.insert(0, fork)
            self._edited(node)
        elif notebook.is_study:
            self._edited(node, True)
        else:
            self._navigation.ask(
                t("analysis.copy"), "analysis.copy.yes", self._keep, "analysis.copy.no"
            )

    def _keep(self) -> None:
        screen = self._screen
        self._edited(screen.node if screen.match.id else screen.notebook.tree.root, True)
        self._notices.confirm("analysis.kept")

    def _delete(self) -> None:
        def restore() -> None:
            parent = screen.notebook.node_at(place)
            if screen.notebook.place_of(parent) == place:  # or another tab has deleted that too
                screen.edited(parent.take_back(node, index))

        screen, node = self._screen, self._screen.node
        if node.parent:
            place, index = screen.notebook.place_of(node.parent), node.parent.children.index(node)
            del node.parent.children[index]
            self._edited(node.parent)
            self._notices.show("analysis.deleted").offer("undo", restore)
            screen.on_end(lambda: self._notices.withdraw("analysis."))

    def title(self) -> str:
        node, tree = self._screen.node, self._screen.notebook.tree
        return f"{tree.number(node)} {node.move}" if node.move else t("analysis.start")

    def _comment_form(self, ui: Controls) -> str:
        said = self._said
        if len(said) > _LONGEST:
            return f'<p dir="auto">{esc(said)}</p>' + note(t("analysis.long"))
        box = f'<textarea id="comment" rows="3" maxlength="{_LONGEST}" dir="auto"'
        box += ui.draft("comment", self._typed) + ">" + esc(said) + "</textarea>"
        field = f'<label class="field"><span>{h("analysis.comment")}</span>{box}</label>'
        return ui.form("analysis.comment.save", field, self._comment)

    def body(self, ui: Controls) -> str:
        screen, opener, actions = self._screen, self._navigation.opener, []
        if screen.node.fork():
            actions.append(ui.button("analysis.promote", self._promote, "up"))
        if not screen.node.is_played:
            actions.append(ui.button("analysis.delete", self._delete, "trash"))
        game, rules, position = screen.setup()
        actions.append(
            ui.button("editor", opener("editor", game=game, rules=rules, position=position), "edit")
        )
        if screen.match.id:
            actions.append(
                ui.button("details", opener("game", game_id=screen.match.id), "download")
            )
        else:
            actions.append(ui.button("analysis.keep", self._keep, "games"))
        return self._comment_form(ui) + menu(*actions)
