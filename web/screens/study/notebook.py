"""The tree of a game under analysis, and where it is kept."""

from web.catalogue import Problem
from web.match.match import Match
from web.routes import Route
from web.shell.views import setup_of
from web.storage.games import Games
from web.storage.profiles import Profiles
from web.storage.stored_match import is_own, notes_of, value_of
from yote.game import Game
from yote.records.tree import GameTree, Node

_STUDY = ["Study", "yes"]  # the tag of a game that nobody played, whose main line may change


class Notebook:
    """A saved game holds its own lines. Those from an editor's position go in the route."""

    def __init__(self, games: Games, profiles: Profiles, match: Match) -> None:
        self.games, self._profiles = games, profiles
        self._take(match)

    def _take(self, match: Match) -> None:
        self.match, self.tree = match, GameTree(match.game, dict(match.notes))

    def route(self, place: str, options: str) -> Route:
        match = self.match
        if match.id:
            return Route("analysis", game_id=match.id, place=place, options=options)
        game, rules, position = setup_of(match.game.rules, match.game.positions[0])
        notes = "\t".join(match.notes[0][1]) if match.notes else ""
        start = {"game": game, "rules": rules, "position": position}
        return Route("analysis", place=place, options=options, notes=notes, **start)

    def place_of(self, node: Node) -> str:
        """The plies of the game that lead to a node, then the moves that do."""
        aside = [str(it.move) for it in node.path() if not it.is_played]
        return " ".join([str(node.ply - len(aside))] + aside)

    def node_at(self, place: str) -> Node:
        """The node at a place, or the nearest one that still exists. For "", the game's end."""
        played, words = self.tree.played, place.split()
        node = played[min(int(words[0]), len(played) - 1) if words else -1]
        for text in words[1:]:
            found = [child for child in node.children if str(child.move) == text]
            if not found:
                break
            node = found[0]
        return node

    def note_help(self) -> None:
        """Marks the game as helped, or the game in progress if the editor copied its position."""
        current = self._profiles.active().current
        value = self.games.readable(current)
        is_current = value and value.final == str(self.match.game.positions[0])
        self.games.note_help(self.match.id or (current if is_current else ""))

    def save(self) -> None:
        match = self.match
        match.notes = notes_of(self.tree, match.notes)
        if match.id:
            self.games.annotate(match.id, match.notes)
            match.stored_text = self.games.text(match.id)

    def refresh(self) -> None:
        try:
            self._take((self.match.id and self.games.load(self.match.id)) or self.match)
        except Problem:
            self._take(self.match)

    @property
    def is_study(self) -> bool:
        return _STUDY in self.match.tags and not is_own(value_of(self.match))

    def keep_as_study(self, node: Node) -> Match:
        """Makes the line through a node the main one. A game that was played is copied for it."""
        tree, old = self.tree.with_main_line(node), self.match
        match = Match(tree.game)
        match.linked, match.sent, match.tags = True, len(match.notation), [_STUDY]
        match.notes, match.hints, match.undo = notes_of(tree, []), old.hints, old.undo
        match.names = old.names
        if self.is_study:
            match.id, match.stored_text = old.id, old.stored_text
            match.profile, match.created = old.profile, old.created
            self.games.save(match)
        else:
            self.games.add(match, self._profiles.active_id)
        self._take(match)
        return match


def unsaved_match(game: str, rules: str, position: str, notes: str = "") -> Match:
    """A position from the editor. `notes` holds its lines, with tabs between the words."""
    match = Match(Game(game, rules, position))
    match.notes = [(0, notes.split("\t"))] if notes else []
    return match
