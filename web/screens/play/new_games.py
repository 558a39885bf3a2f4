"""The new games that are one tap away, before a game's first move and after its last."""

from web.catalogue import t
from web.match.opponents import FRIEND, Opponent, computer
from web.storage.seat import Seat
from web.view.controls import Controls
from web.view.markup import h
from yote.board import STICKS


class NewGames:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    def beforehand(self, ui: Controls) -> str:
        match = self._seat.match
        if match.game.position.pieces != (0, 0):
            return ""
        opponents = [("computer", h("opponent.computer")), ("friend", h("opponent.two"))]
        chosen = "friend" if match.opponent.is_here else "computer"
        return ui.game_choice(match.game.rules.name, self._other_game) + ui.choice(
            "new.opponent", opponents, chosen, self._other_opponent, "bare"
        )

    def afterwards(self, ui: Controls, suggestion: int) -> str:
        if not suggestion:
            return ui.button("rematch", self._rematch, "again", "primary")
        label, side = h("suggest.try", name=t(f"level.{suggestion}")), self._seat.match.side
        return ui.control(
            "suggest.try", label, lambda: self._same_start(computer(suggestion), side), "primary"
        )

    def _other_game(self, name: str) -> None:
        match = self._seat.match
        self._seat.start(match.again(self._seat.choices().game(name), match.opponent, match.side))

    def _other_opponent(self, kind: str) -> None:
        opponent = FRIEND if kind == "friend" else computer(self._seat.choices().level)
        self._same_start(opponent, STICKS)

    def _same_start(self, opponent: Opponent, side: int) -> None:
        match = self._seat.match
        self._seat.start(match.again(match.game.until(0), opponent, side))

    def _rematch(self) -> None:
        """The same game with sides swapped, unless a handicap must stay with its player."""
        old = self._seat.match
        start = old.game.positions[0]
        swaps = start.total(0) == start.total(1)
        match = old.again(old.game.until(0), old.opponent, old.side ^ swaps)
        match.names = [old.names[side ^ swaps] for side in range(2)]
        self._seat.start(match)
