"""The editor: sets up any position, and says what is wrong with an impossible one."""

from web.screen import Screen, game_from_route
from web.texts import explain, t
from web.view import words
from web.view.markup import button, choice, counter, field, form, game_choice, h
from web.view.picture import Picture
from yote.board import BIT, NAMES, PIECES, SIDES
from yote.errors import Refusal
from yote.game import Game
from yote.notation import parse_position
from yote.position import Position
from yote.rules import GAMES
from yote.rules.common import Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Editor(Screen):
    name = "editor"

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.game = game_from_route(argument)
        self._problem: Refusal | None = None

    def open(self) -> None:
        blank = self.game.position == Position()
        self._set(Position(hands=(0, 0)) if blank else self.game.position)

    def _set(self, position: Position, name: str = "") -> None:
        """An impossible position is drawn all the same, but it cannot leave the editor."""
        name = name or self.game.rules.name
        rules = [rule for rule in self.game.rules.house_rules if rule in GAMES[name].HOUSE_RULES]
        try:
            game, self._problem = Game(name, rules, str(position)), None
        except Refusal as refusal:
            game, self._problem = Game(name, rules), refusal
            game.positions = [position]
        self.show(game)
        if not self._problem:
            self.app.navigation.rename(self.setup_route("editor"))
        self.app.announce(self.status() if self._problem or game.outcome else "")

    def _change(self, pieces: list[int], hands: list[int], turn: int) -> None:
        self._set(Position((pieces[0], pieces[1]), (hands[0], hands[1]), turn))

    def tap(self, square: int) -> None:
        """Empty, then a stick, then a pebble, then empty again."""
        position, bit = self.game.position, BIT[square]
        sticks, pebbles = position.pieces
        pieces = [sticks ^ (bit & ~pebbles), pebbles ^ (bit & (sticks | pebbles))]
        holds = "sticks" if pieces[0] & bit else "pebbles" if pieces[1] & bit else "empty"
        self.app.announce(f"{NAMES[square]}, {t('square.' + holds)}.")
        self._change(pieces, list(position.hands), position.turn)

    def can_drag(self, square: int) -> bool:
        return False

    def do_type(self, text: str) -> None:
        if text.strip().lower() in NAMES:
            self.tap(NAMES.index(text.strip().lower()))

    def do_game(self, name: str) -> None:
        self._set(self.game.position, name)

    def do_turn(self, side: str) -> None:
        position = self.game.position
        self._change(list(position.pieces), list(position.hands), SIDES.index(side))

    def do_hand(self, change: str) -> None:
        (side, step), position = map(int, change.split()), self.game.position
        hands = list(position.hands)
        hands[side] = max(0, min(PIECES, hands[side] + step))
        self.app.announce(t("hand.held." + SIDES[side], n=hands[side]))
        self._change(list(position.pieces), hands, position.turn)

    def do_clear(self, _: str) -> None:
        self._set(Position(hands=(0, 0)))

    def do_paste(self, _: str) -> None:
        try:
            position = parse_position(self.app.browser.value("position"))
            if max(position.hands) > PIECES:
                self.game.rules.check_position(position)
            self._set(position)
        except Refusal as refusal:
            self.tell(explain(refusal), "bad")
            self.app.announce(self.message)

    def title(self) -> str:
        return t("editor")

    def outcome(self) -> "Outcome | None":
        return None

    def status(self) -> str:
        position, ending = self.game.position, self.game.outcome
        if self.message or not (position.total(0) and position.total(1)):
            return self.message or t("editor.how")
        if self._problem:
            return explain(self._problem)
        return (
            t("editor.over") + " " + words.ending(ending, self.game)
            if ending
            else t("editor.ready")
        )

    def picture(self) -> Picture:
        return Picture(self.game.position)

    def panel(self) -> str:
        position, turns = self.game.position, [(side, h("editor.turn." + side)) for side in SIDES]
        return (
            game_choice("game", self.game.rules.name)
            + choice("editor.turn", "turn", turns, SIDES[position.turn], "bare")
            + "".join(
                counter(t("editor.hand." + SIDES[s]), f"hand {s}", position.hands[s])
                for s in (0, 1)
            )
            + form(
                "paste",
                field(t("editor.text"), "position", str(position), 'maxlength="200"'),
                "apply",
            )
        )

    def tools(self) -> str:
        valid = not self._problem
        playable = valid and not self.game.outcome
        return (
            button("play", "go " + self.setup_route("new"), "play", "", playable)
            + button("analyse", "go " + self.setup_route("analysis"), "search", "", playable)
            + button("share", "go share", "share", "", valid)
            + button("clear", "clear", "trash")
        )
