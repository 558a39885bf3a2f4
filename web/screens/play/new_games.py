"""The new games that are one tap away, before a game's first move and after its last."""

from web.catalogue import t
from web.match.opponents import FRIEND, Opponent, computer
from web.schema.kinds import LEVELS
from web.storage.current_game import CurrentGame
from web.view import faces
from web.view.controls import Controls
from web.view.markup import h
from yote.board import STICKS


class NewGames:
    def __init__(self, current: CurrentGame) -> None:
        self._current = current

    def beforehand(self, ui: Controls) -> str:
        match = self._current.match
        if match.game.position.pieces != (0, 0):
            return ""
        level = match.opponent.level
        opponents = [
            ("computer", faces.portrait(faces.animal(level or 1)) + h("opponent.computer")),
            ("friend", faces.portrait(faces.person(5)) + h("opponent.two")),
        ]
        chosen = "friend" if match.opponent.is_here else "computer"
        animals = [
            (it, f"{faces.portrait(faces.animal(it))}<small>{h(f'level.{it}')}</small>")
            for it in LEVELS
        ]
        return (
            ui.game_choice(match.game.rules.name, self._other_game)
            + ui.choice("new.opponent", opponents, chosen, self._other_opponent, "bare")
            + ui.choice("new.level", animals, level, self._other_level, "animals")
        )

    def afterwards(self, ui: Controls, level: int) -> str:
        """`level` is another animal to offer. A stronger one is the obvious thing to do next."""
        is_next = level > self._current.match.opponent.level
        is_minor = is_next or self._current.match.opponent.by_link
        again = ui.button("rematch", self._rematch, "again", "" if is_minor else "primary")
        if not level:
            return again
        name = t(f"level.{level}")
        label = f"{faces.portrait(faces.animal(level))}<span>{h('suggest.try', name=name)}</span>"
        other = ui.control(
            "suggest.try", label, lambda: self._other_level(level), "primary" if is_next else ""
        )
        return other + again if is_next else again + other

    def _other_game(self, name: str) -> None:
        match = self._current.match
        self._current.start(
            match.again(self._current.choices().game(name), match.opponent, match.side)
        )

    def _other_opponent(self, kind: str) -> None:
        opponent = FRIEND if kind == "friend" else computer(self._current.choices().level)
        self._same_start(opponent, STICKS)

    def _other_level(self, level: int) -> None:
        self._same_start(computer(level), self._current.match.side)

    def _same_start(self, opponent: Opponent, side: int) -> None:
        match = self._current.match
        self._current.start(match.again(match.game.until(0), opponent, side))

    def _rematch(self) -> None:
        """Everyone keeps their pieces."""
        old = self._current.match
        match = old.again(old.game.until(0), old.opponent, old.side)
        match.names, match.players = list(old.names), old.players
        self._current.start(match)
