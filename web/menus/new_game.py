"""The sheet that sets up a game. Its route may carry one from the editor: "game/rules/position"."""

from web.saving.match import DISTANT, FRIEND, LEVELS, Match
from web.screen import Sheet, game_from_route
from web.texts import t
from web.view.markup import button, choice, control, counter, h, icon, note, piece_icon, switch
from yote.board import PIECES, SIDES, STICKS
from yote.game import Game
from yote.position import Position
from yote.rules import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_COMPUTER = "computer"
_FEWEST = 4  # pieces, under a handicap


class NewGame(Sheet):
    """Starts from the choices of the game in progress."""

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        last = app.saves.store.read("game:" + app.saves.profile()["current"]) or {}
        opponent = last.get("opponent", "1")
        self._game: str = last.get("game", "yote")
        self._rules: list[str] = last.get("rules", [])
        self._opponent = _COMPUTER if opponent in LEVELS else opponent
        self._level = opponent if opponent in LEVELS else "1"
        self._side: int = last.get("side", STICKS) & 1
        self._allowed = {"hints": last.get("hints", True), "undo": last.get("undo", True)}
        self._hands = [PIECES, PIECES]
        self._position = ""
        if argument:
            game = game_from_route(argument)
            self._game, self._rules = game.rules.name, list(game.rules.house_rules)
            self._position, self._side = str(game.position), game.position.turn
        self._unfolded = bool(self._chosen_rules()) or not all(self._allowed.values())

    def _chosen_rules(self) -> list[str]:
        return [rule for rule in GAMES[self._game].HOUSE_RULES if rule in self._rules]

    def do_game(self, name: str) -> None:
        self._game = name

    def do_opponent(self, opponent: str) -> None:
        self._opponent = opponent

    def do_level(self, level: str) -> None:
        self._level = level

    def do_side(self, side: str) -> None:
        self._side = SIDES.index(side)

    def do_unfold(self, _: str) -> None:
        self._unfolded = not self._unfolded

    def do_rule(self, rule: str) -> None:
        self._rules = list(set(self._rules) ^ {rule})

    def do_allow(self, what: str) -> None:
        self._allowed[what] = not self._allowed[what]

    def do_facing(self, _: str) -> None:
        self.app.saves.set("facing", not self.app.saves.settings["facing"])

    def do_handicap(self, change: str) -> None:
        side, step = map(int, change.split())
        self._hands[side] = max(_FEWEST, min(PIECES, self._hands[side] + step))

    def do_start(self, _: str) -> None:
        hands = (self._hands[0], self._hands[1]) if self._game == "yote" else (PIECES, PIECES)
        game = Game(self._game, self._chosen_rules(), self._position or str(Position(hands=hands)))
        opponent = self._level if self._opponent == _COMPUTER else self._opponent
        match = Match(game, opponent, STICKS if opponent == FRIEND else self._side)
        match.hints, match.undo = self._allowed["hints"], self._allowed["undo"]
        self.app.start_match(match)

    def title(self) -> str:
        return t("editor.play" if self._position else "new-game")

    def body(self) -> str:
        games = [
            (name, f"{h(name)}<small>{h('about.' + name)}</small>") for name in ("yote", "wali")
        ]
        opponents = [(name, h("opponent." + name)) for name in (_COMPUTER, FRIEND, DISTANT)]
        fold = f"<span>{h('new.options')}</span>{icon('next')}"
        return (
            ("" if self._position else choice("new.game", "game", games, self._game, "tall"))
            + choice("new.opponent", "opponent", opponents, self._opponent)
            + self._opponent_choices()
            + control(fold, "unfold", "fold", f' aria-expanded="{str(self._unfolded).lower()}"')
            + (self._options() if self._unfolded else "")
        )

    def foot(self) -> str:
        return button("play", "start", "play", "primary")

    def _opponent_choices(self) -> str:
        if self._opponent == FRIEND:
            return switch("setting.facing", "facing", self.app.saves.settings["facing"])
        sides = [(side, piece_icon(side) + h(side)) for side in SIDES]
        side = choice("new.side", "side", sides, SIDES[self._side])
        if self._opponent == DISTANT:
            return note(t("new.distant")) + side
        level = "level." + self._level
        return (
            choice("new.level", "level", [(n, n) for n in LEVELS], self._level, "levels")
            + f'<p class="level-line"><b>{h(level)}.</b> {h(level + ".line")}</p>'
            + side
        )

    def _options(self) -> str:
        rules = GAMES[self._game].HOUSE_RULES
        options = [switch("rule." + rule, "rule " + rule, rule in self._rules) for rule in rules]
        options += [
            switch("allow." + it, "allow " + it, self._allowed[it]) for it in ("hints", "undo")
        ]
        if self._game == "yote" and not self._position:
            options.append(note(t("new.handicap")))
            options += [counter(t(SIDES[s]), f"handicap {s}", self._hands[s]) for s in range(2)]
        return "".join(options)
