"""A tournament: choosing who plays, each round's results, and the standings."""

from web.catalogue import Problem, t
from web.course import pairings
from web.course.pairings import BYE, GAME, RESULT
from web.match.match import Match
from web.schema.checksum import checksum
from web.schema.kinds import FIRST_PROFILE, StoredClass
from web.screens.classroom.context import ClassContext, ClassSheet, Pupil, pupil_tile
from web.screens.classroom.pupils import nobody
from web.shell.loop import Scope
from web.shell.services import Services
from web.view import words
from web.view.controls import REPEATS, Controls, pressed
from web.view.markup import classes, esc, h, icon, menu, note, piece_icon, row, tiles
from yote.board import SIDES
from yote.game import Game
from yote.rules import rules_for
from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.course.pairings import Pairing

_LARGE = 8  # pupils, above which Swiss is suggested


def _current(context: ClassContext) -> StoredClass:
    """The tournament with current names. Games played here fill in results that nobody entered."""
    stored, names = context.classroom.get(), {it.id: it.name for it in context.pupils()}
    stored.entrants = [[key, names.get(key, name)] for key, name in stored.entrants]
    for last in stored.rounds[-1:]:
        for pairing in last:
            value = context.games.readable(pairing[GAME]) if pairing[GAME] else None
            if value and not pairing[RESULT] and value.result in WINS + (DRAW,):
                pairing[RESULT] = value.result
    return stored


def _length(stored: StoredClass) -> int:
    return stored.length or pairings.rounds_for_all(len(stored.entrants))


def _add_round(context: ClassContext, stored: StoredClass) -> None:
    players, rounds = len(stored.entrants), stored.rounds
    is_swiss = stored.length > 0
    rounds.append(
        pairings.swiss(players, rounds) if is_swiss else pairings.all_play_all(players, len(rounds))
    )
    context.classroom.put(stored)


class _SetUp:
    def __init__(self, context: ClassContext) -> None:
        self._context, self._game = context, context.current.match.game.rules.name
        self._chosen = [it.id for it in context.pupils() if it.id != FIRST_PROFILE]
        self._system, self._rounds = "", 0  # until they are chosen

    def _entrants(self) -> list[list[str]]:
        return [[it.id, it.name] for it in self._context.pupils() if it.id in self._chosen]

    def _swiss_rounds(self) -> int:
        """0 if all play all."""
        players = len(self._entrants())
        is_swiss = self._system == "swiss" or (not self._system and players > _LARGE)
        if not is_swiss or players < pairings.FEWEST_FOR_SWISS:
            return 0
        return min(
            self._rounds, pairings.most_swiss_rounds(players)
        ) or pairings.usual_swiss_rounds(players)

    def _toggle(self, identifier: str) -> None:
        if identifier in self._chosen:
            self._chosen.remove(identifier)
        else:
            self._chosen.append(identifier)

    def _toggle_all(self) -> None:
        self._chosen = [] if self._chosen else [it.id for it in self._context.pupils()]

    def _set(self, game: str, system: str, rounds: int) -> None:
        self._game, self._system, self._rounds = game, system, rounds

    def _start(self) -> None:
        context, lot = self._context, self._context.current.match.id
        stored = context.classroom.get()
        stored.entrants = sorted(self._entrants(), key=lambda it: checksum(lot + it[0]))
        stored.rounds, stored.length, stored.game = [], self._swiss_rounds(), self._game
        stored.rules = list(context.current.choices().rules_of(self._game).house_rules)
        _add_round(context, stored)

    def _tile(self, ui: Controls, pupil: Pupil) -> str:
        return pupil_tile(ui, pupil, lambda: self._toggle(pupil.id), pupil.id in self._chosen)

    def body(self, ui: Controls) -> str:
        context, game, system, rounds = (
            self._context,
            self._game,
            self._system,
            self._swiss_rounds(),
        )
        players = len(self._entrants())
        if len(context.pupils()) < 2:
            return nobody(ui, context)
        shown = ui.game_choice(game, lambda it: self._set(it, system, self._rounds))
        if players >= pairings.FEWEST_FOR_SWISS:
            systems = [(it, h("class.tournament." + it)) for it in ("all", "swiss")]
            shown += ui.choice(
                "tournament",
                systems,
                "swiss" if rounds else "all",
                lambda it: self._set(game, it, 0),
                "bare",
            )
        if rounds:
            label = t("class.tournament.rounds")
            shown += ui.counter(
                "rounds", label, rounds, lambda by: self._set(game, system, max(1, rounds + by))
            )
        rules = words.rules_name(context.current.choices().rules_of(game))
        size = t(
            "class.tournament.size", n=rounds or pairings.rounds_for_all(players), players=players
        )
        everyone = "class.tournament.none" if self._chosen else "class.tournament.everyone"
        return (
            shown
            + note(rules + (" · " + size if players > 1 else ""))
            + ui.button(everyone, self._toggle_all)
            + tiles(*[self._tile(ui, pupil) for pupil in context.pupils()])
        )

    def foot(self, ui: Controls) -> str:
        return ui.button(
            "class.tournament.start", self._start, "play", "primary", len(self._entrants()) > 1
        )


class Tournament(ClassSheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = context = ClassContext(services, scope)
        self._set_up = _SetUp(context)
        self._back = 0  # the rounds between the one shown and the last

    def _number(self, stored: StoredClass) -> int:
        return max(0, len(stored.rounds) - 1 - self._back)

    def _enter(self, board: int, result: str) -> None:
        """A second tap clears it, but not once the next round has been drawn from it."""
        stored = self.context.classroom.get()
        pairing = stored.rounds[self._number(stored)][board]
        pairing[RESULT] = "" if pairing[RESULT] == result and not self._back else result
        self.context.classroom.put(stored)

    def _play(self, board: int) -> None:
        context, stored = self.context, self.context.classroom.get()
        number = self._number(stored)
        pairing = stored.rounds[number][board]
        begun = context.games.load(pairing[GAME]) if pairing[GAME] else None
        if begun:
            context.current.take(begun)
            context.navigation.home()
            return
        match = Match(Game(stored.game, stored.rules))
        match.hints, match.undo, match.tags = False, False, [["Round", str(number + 1)]]
        context.start_game_for(
            match, [_current(context).entrants[player] for player in pairing[:2]]
        )
        pairing[GAME] = match.id
        context.classroom.put(stored)

    def _step(self, by: int) -> None:
        self._back -= by

    def _end(self) -> None:
        def end() -> None:
            stored = context.classroom.get()
            stored.entrants, stored.rounds = [], []
            context.classroom.put(stored)
            context.navigation.open("tournament")

        context = self.context
        context.navigation.ask(
            t("class.tournament.end.ask"), "class.tournament.end", end, "keep-playing"
        )

    def _pairing(self, ui: Controls, stored: StoredClass, board: int, pairing: "Pairing") -> str:
        names = [stored.entrants[player][1] for player in pairing[:2] if player != BYE]
        if len(names) == 1:
            return note(t("class.tournament.bye", name=names[0]))

        def result(text: str, inside: str, label: str) -> str:
            more = pressed(pairing[RESULT] == text) + f' aria-label="{label}"'
            return ui.control(
                f"result {board} {text}", inside, lambda: self._enter(board, text), "", more
            )

        wins = [
            result(
                WINS[n],
                f"{piece_icon(SIDES[n])}<span>{esc(it)}</span>",
                h("class.tournament.wins", name=it),
            )
            for n, it in enumerate(names)
        ]
        label = f' aria-label="{h("play")}: {h("versus", sticks=names[0], pebbles=names[1])}"'
        play = ui.control(f"play {board}", icon("play"), lambda: self._play(board), "", label)
        draw = result(DRAW, "½", h("result.draw"))
        return f'<div class="pairing">{wins[0]}{draw}{wins[1]}{play}</div>'

    def title(self) -> str:
        stored = self.context.classroom.get()
        if not stored.rounds:
            return t("tournament")
        return t("class.tournament.round", number=self._number(stored) + 1, all=_length(stored))

    def body(self, ui: Controls) -> str:
        stored = _current(self.context)
        if not stored.rounds:
            return self._set_up.body(ui)
        number, rules = (
            self._number(stored),
            words.rules_name(rules_for(stored.game, stored.rules)),
        )
        boards = [self._pairing(ui, stored, *it) for it in enumerate(stored.rounds[number])]
        steps = row(
            ui.button("step.back", lambda: self._step(-1), "previous", "", number > 0, REPEATS),
            ui.button("step.forward", lambda: self._step(1), "next", "", self._back > 0, REPEATS),
        )
        return (
            note(rules + ". " + t("class.tournament.how"))
            + f'<div class="pairings">{"".join(boards)}</div>'
            + (steps if len(stored.rounds) > 1 else "")
            + menu(ui.button("class.tournament.end", self._end, "trash"))
        )

    def foot(self, ui: Controls) -> str:
        context, stored = self.context, _current(self.context)
        if not stored.rounds:
            return self._set_up.foot(ui)
        is_last, is_in = (
            len(stored.rounds) >= _length(stored),
            all(it[RESULT] for it in stored.rounds[-1]),
        )
        standings = ui.button(
            "class.standings",
            context.navigation.opener("standings"),
            "",
            "primary" if is_last else "",
        )
        following = ui.button(
            "class.tournament.next",
            lambda: _add_round(context, stored),
            "",
            "primary",
            is_in and not self._back,
        )
        return row(standings, "" if is_last else following)


class Standings(ClassSheet):
    """As large as the screen, for a projector."""

    style = "screen"

    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = context = ClassContext(services, scope)
        if not context.classroom.get().rounds:
            raise Problem("no-such-game")

    def title(self) -> str:
        return t("class.standings")

    def body(self, ui: Controls) -> str:
        stored, rows = _current(self.context), []
        entrants = stored.entrants
        for rank, player, halves in pairings.standings(
            len(entrants), stored.rounds, stored.length > 0
        ):
            points = f"{halves // 2 or ''}½" if halves % 2 else str(halves // 2)
            rows.append(
                f"<li><i>{rank}</i><span>{esc(entrants[player][1])}</span><b>{points}</b></li>"
            )
        ties = t("class.standings.swiss" if stored.length else "class.standings.all")
        return f'<ol class="standings {classes(many=len(rows) > 10)}">{"".join(rows)}</ol>' + note(
            ties
        )

    def foot(self, ui: Controls) -> str:
        return ui.button("tournament", self.context.navigation.opener("tournament"), "previous")
