"""A game with its variations, marks and comments.

Records and saved games hold it as notes by ply, which `add_notes` reads and `notes` writes.
Nothing here recurses, since lines can be long and deep.
"""

from yote.board import STICKS
from yote.errors import Refusal, excerpt
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.records.notes import as_comment, marks_of, parts
from yote.records.record import DEEPEST_VARIATION, LONGEST_VARIATIONS, MOST_WARNINGS
from yote.records.words import MARK, MOVE, RESULT, TYPO, WORD, move_of, split_words, tokens_of


class Node:
    """The position after `move`. Its first child continues the main line."""

    def __init__(self, parent: "Node | None", move: "Move | None") -> None:
        self.parent, self.move = parent, move
        self.ply: int = parent.ply + 1 if parent else 0
        self.children: list[Node] = []
        self.notes: list[str] = []  # marks, comments, and variations that cannot be played
        self.is_played = False  # whether it is one of the game's own moves

    def child(self, move: "Move | None") -> "Node":
        """The child for a move, which is added if there is none."""
        for child in self.children:
            if child.move == move:
                return child
        self.children.append(Node(self, move))
        return self.children[-1]

    def take_back(self, line: "Node", index: int) -> "Node":
        """Puts a copy of a deleted line at its old place among the children."""
        child = self.child(line.move)
        if not child.is_played:
            self.children.remove(child)
            self.children.insert(index, child)
        _graft(line, child)
        return child

    def path(self) -> "list[Node]":
        """The nodes from the first move to this one."""
        path, node = [], self
        while node.parent:
            path.append(node)
            node = node.parent
        path.reverse()
        return path

    def end(self) -> "Node":
        """The last node of the line that goes on from this one."""
        node = self
        while node.children:
            node = node.children[0]
        return node

    def fork(self) -> "Node | None":
        """The first move of the variation that this move is in, or None on the main line."""
        node = self
        while node.parent and node.parent.children[0] is node:
            node = node.parent
        return node if node.parent else None

    def set_comment(self, text: str) -> None:
        self.notes = marks_of(self.notes) + as_comment(text)


class _Variation:
    """A variation that is being read. It joins the tree once all its moves have proved legal."""

    def __init__(self, anchor: Node, undone: "Move | None", start: int) -> None:
        self.anchor = anchor  # the node that it branches from
        self.undone = undone  # the move that it replaces
        self.start = start  # the index of its opening bracket
        self.head = self.tip = Node(None, None)  # its own root, and its last move so far
        self.leading: list[str] = []  # comments before its first move
        self.fault: Refusal | None = None
        self.is_text = False  # whether it cannot be played, and is kept as written


class GameTree:
    """`played` holds the root and the game's own moves. `warnings` name illegal variations."""

    def __init__(self, game: Game, notes: "dict[int, list[str]] | None" = None) -> None:
        self.game = game
        self.root = Node(None, None)
        self.played = [self.root]
        for move in game.moves:
            self.played.append(self.played[-1].child(move))
        for node in self.played:
            node.is_played = True
        self.warnings: list[Refusal] = []
        self.add_notes(notes or {})

    def game_at(self, node: Node) -> Game:
        aside = []
        while node.parent and not node.is_played:
            aside.append(node.move)
            node = node.parent
        game = self.game.until(node.ply)
        while aside:
            game.play(aside.pop() or "")
        return game

    def number(self, node: Node) -> str:
        """A move's number, as `3.` for Sticks and `3...` for Pebbles."""
        start = self.game.positions[0]
        moves, side = divmod(start.turn + node.ply - 1, 2)
        return f"{start.number + moves}{'.' if side == STICKS else '...'}"

    def with_main_line(self, node: Node) -> "GameTree":
        """A copy of the tree in which the line through `node` is the game's own."""
        tree = GameTree(self.game_at(node.end()))
        _graft(self.root, tree.root)
        return tree

    # Reading

    def add_notes(self, notes: "dict[int, list[str]]") -> None:
        """Adds the marks, comments and variations that the tree does not have yet."""
        game, letters = self.game.until(0), 0
        for ply in sorted(notes):
            if ply >= len(self.played):
                break
            has_variation = "(" in notes[ply]
            if has_variation:
                letters += sum(map(len, notes[ply]))
            if not has_variation or letters > LONGEST_VARIATIONS:
                _annotate(self.played[ply], notes[ply])
                continue
            while len(game.moves) < ply:
                game.play(self.game.moves[len(game.moves)])
            self._read(game, parts(notes[ply]))
        if letters > LONGEST_VARIATIONS:
            self.warnings.append(Refusal("long-variations"))

    def _read(self, game: Game, found: list[str]) -> None:
        node, own, in_comment = self.played[len(game.moves)], [], False
        stack: list[_Variation] = []
        for index, part in enumerate(found):
            top = stack[-1] if stack else None
            is_comment = in_comment or part[:1] == "{"
            in_comment = is_comment and part[-1:] != "}"
            if part == "(" and not is_comment:
                last = top.tip if top else node
                stack.append(_Variation(last.parent or last, last.move, index))
                stack[-1].is_text = bool(top and top.is_text)
                if last.move:
                    game.undo()
            elif not top:
                own += [part] if is_comment else part.split(" ")
            elif part == ")" and not is_comment:
                stack.pop()
                kept = self._close(game, top, found[top.start : index + 1])
                (_notes_of(stack[-1]) if stack else own).extend(kept)
            elif is_comment:
                _notes_of(top).append(part)
            elif not top.is_text:
                _follow(game, top, part)
        _annotate(node, own + (found[stack[0].start :] if stack else []))
        while stack:
            _retrace(game, stack.pop())

    def _close(self, game: Game, variation: _Variation, written: list[str]) -> list[str]:
        """Adds a variation to the tree or, if it cannot be played, returns it as notes."""
        _retrace(game, variation)
        if variation.fault and len(self.warnings) < MOST_WARNINGS:
            name = excerpt(" ".join(written[1:-1]))
            self.warnings.append(Refusal("bad-variation", name=name, cause=variation.fault))
        elif variation.fault and len(self.warnings) == MOST_WARNINGS:
            self.warnings.append(Refusal("more-bad-variations"))
        if variation.is_text or not variation.head.children:
            return written
        _graft(variation.head, variation.anchor)
        return []

    # Writing

    def notes(self) -> "dict[int, list[str]]":
        written = {}
        last = self.played[-1]
        for node in self.played:
            firsts = [it for it in node.parent.children if it is not node] if node.parent else []
            # A line that goes on from the game's end is a variation that repeats its last move.
            lines = [[first] for first in firsts]
            if node is last:
                lines += [[node, child] if node.parent else [child] for child in node.children]
            notes = list(node.notes)
            while lines:
                notes += self._variation(lines.pop(0), lines)
            if notes:
                written[node.ply] = notes
        return written

    def _variation(self, lead: list[Node], later: list[list[Node]]) -> list[str]:
        """Writes `lead` and all that follows it. Branches that nest too deep go into `later`."""
        written = ["("]
        for node in lead[:-1]:
            written += [self.number(node), str(node.move)]
        pending: list[tuple[Node, bool] | None] = [None, (lead[-1], True)]  # None closes a bracket
        depth = 1
        while pending:
            item = pending.pop()
            if not item:
                written.append(")")
                depth -= 1
                continue
            node, is_first = item
            if is_first and node is not lead[-1]:
                written.append("(")
                depth += 1
            number, mark = self.number(node), _attached_mark(node)
            if is_first or written[-1] == ")" or ".." not in number:
                written.append(number)
            written.append(str(node.move) + mark)
            written += node.notes[1:] if mark else node.notes
            if node.children:
                pending.append((node.children[0], False))
            alternatives = node.parent.children[1:] if node.parent and not is_first else []
            for other in reversed(alternatives):
                if depth < DEEPEST_VARIATION - 1:
                    pending += [None, (other, True)]
                else:
                    later.append(other.path()[lead[0].ply - 1 :])
        return written


def _attached_mark(node: Node) -> str:
    """A mark such as `!?`, which is written against its move."""
    return node.notes[0] if node.notes and not node.notes[0].strip("!?") else ""


def _notes_of(variation: _Variation) -> list[str]:
    return variation.tip.notes if variation.tip.move else variation.leading


def _annotate(node: Node, notes: list[str]) -> None:
    """Adds each mark, comment and bracketed text that the node lacks."""
    had, depth = _tabbed(node.notes), 0
    whole: list[str] = []  # the notes that make up one mark, comment or bracketed text
    for note in notes:
        whole.append(note)
        if note == "(" or note.startswith("{"):
            depth += 1
        if note == ")" or note.endswith("}"):
            depth -= 1
        if depth <= 0:
            if _tabbed(whole) not in had:
                node.notes += whole
            whole, depth = [], 0
    node.notes += whole


def _tabbed(notes: list[str]) -> str:
    """Notes as one text, so that `in` finds a run of them within another."""
    return "\t" + "\t".join(notes) + "\t" if notes else ""


def _follow(game: Game, variation: _Variation, words: str) -> None:
    """Plays the moves in `words`, and adds them to the variation."""
    for word in split_words(words):
        for kind, text in tokens_of(word):
            if kind in (MARK, RESULT):
                _notes_of(variation).append(text)
            elif kind == WORD and not variation.tip.move:
                variation.is_text = True  # a remark in brackets
                return
            elif kind in (MOVE, TYPO, WORD):
                try:
                    game.play(move_of(text) or parse_move(text))
                except Refusal as refusal:
                    variation.fault, variation.is_text = refusal, True
                    return
                variation.tip = variation.tip.child(game.moves[-1])
                variation.tip.notes, variation.leading = variation.leading, []


def _retrace(game: Game, variation: _Variation) -> None:
    """Puts the game back as it was before the variation began."""
    for _ in range(variation.tip.ply):
        game.undo()
    if variation.undone:
        game.play(variation.undone)


def _graft(source: Node, target: Node) -> None:
    """Copies the notes and the moves under `source` into `target`."""
    pending = [(source, target)]
    while pending:
        source, target = pending.pop()
        _annotate(target, source.notes)
        pending += [(child, target.child(child.move)) for child in source.children]
