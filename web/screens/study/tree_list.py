"""The list of a game tree's moves: its main line in rows, and what branches off under each."""

from web.view.controls import numbered_attributes
from web.view.markup import esc
from yote.board import STICKS
from yote.records.notes import marks_of, words_of
from yote.records.tree import GameTree, Node

_SIGNS = {
    "$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!", "$10": "=", "$13": "∞",
    "$14": "+=", "$15": "=+", "$16": "±", "$17": "∓", "$18": "+−", "$19": "−+",
}  # fmt: skip
_GLIMPSE = 90  # letters of a comment


def comment_of(node: Node, letters: int) -> str:
    said = words_of(node.notes[: 2 + letters // 2 if "(" in node.notes else 4])
    return said if len(said) <= letters else said[:letters] + "…"


def signs_of(node: Node) -> str:
    signs = [_SIGNS.get(mark, mark) for mark in marks_of(node.notes)[:3]]
    return "".join([sign if sign[0] in "!?" else "\u00a0" + sign for sign in signs])


class TreeList:
    """Make another when the tree changes. `nodes` holds them by the number on their control."""

    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self.nodes: list[Node] = []
        self._rows: list[str] = []
        self._places: dict[Node, tuple[int, int]] = {}  # each one's row and number
        self._current: Node | None = None
        self._shown: list[str] = []
        line, start = tree.root.end().path(), tree.game.positions[0]
        self._add_asides(tree.root)
        for first in range(-start.turn, len(line) if line else -1, 2):
            pair = line[max(0, first) : first + 2]
            cells = ("<i>…</i>" if first < 0 else "") + "".join([self._cell(node) for node in pair])
            number = start.number + (first + start.turn) // 2
            self._rows.append(f"<li><span>{number}.</span>{cells}</li>")
            for node in pair:
                self._add_asides(node, node is not pair[-1])

    def rows(self, current: Node) -> list[str]:
        if current is not self._current:
            self._current, self._shown = current, list(self._rows)
            if current in self._places:
                row, number = self._places[current]
                does = numbered_attributes("node", number)
                self._shown[row] = self._shown[row].replace(does, ' aria-current="step"' + does)
        return self._shown

    def _cell(self, node: Node, before: str = "") -> str:
        self._places[node] = (len(self._rows), len(self.nodes))
        self.nodes.append(node)
        does = numbered_attributes("node", len(self.nodes) - 1)
        style = "" if node.is_played or not self._tree.game.moves else ' class="tried"'
        return f"<i{style}{does}>{before}{node.move}{esc(signs_of(node)) if node.notes else ''}</i>"

    def _comment(self, node: Node) -> str:
        said = comment_of(node, _GLIMPSE) if node.notes else ""
        return f'<em dir="auto">{esc(said)}</em>' if said else ""

    def _add_asides(self, node: Node, is_named: bool = False) -> None:
        if self._comment(node):
            about = f"<span>{node.move}</span>" if is_named else ""
            self._rows.append(f'<li class="branch">{about}{self._comment(node)}</li>')
        for other in node.parent.children[1:] if node.parent else ():
            variation = self._variation(other)
            self._rows.append(f'<li class="branch">{variation}</li>')

    def _variation(self, first: Node) -> str:
        drawn: list[str] = []
        due: list[tuple[Node, bool] | None] = [None, (first, True)]  # None closes a bracket
        while due:
            item = due.pop()
            if not item:
                drawn.append("<span>)</span>")
                continue
            node, is_first = item
            side = (self._tree.game.positions[0].turn + node.ply - 1) % 2
            is_numbered = is_first or side == STICKS or drawn[-1] == "<span>)</span>"
            number = self._tree.number(node).replace("...", "…") + "\u00a0" if is_numbered else ""
            drawn.append(
                ("<span>(</span>" if is_first else "")
                + self._cell(node, number)
                + self._comment(node)
            )
            due += [(child, False) for child in node.children[:1]]
            for other in reversed(node.parent.children[1:]) if node.parent and not is_first else ():
                due += [None, (other, True)]
        return "".join(drawn)
