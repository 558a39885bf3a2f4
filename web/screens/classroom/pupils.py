"""Making the pupils from a list, and choosing who plays."""

from web.catalogue import Problem, t
from web.course.lists import names_in
from web.match.opponents import FRIEND
from web.screens.classroom.context import ClassContext, ClassSheet, Pupil, face_after, pupil_tile
from web.shell.loop import Scope
from web.shell.services import Services
from web.view import words
from web.view.controls import Controls, Typed
from web.view.markup import esc, h, note, piece_icon, tiles
from web.view.people import namesake
from yote.board import SIDES, STICKS

_MOST = 100  # names in one list


class Roster(ClassSheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = ClassContext(services, scope)
        self._typed = Typed()

    def _add(self, values: list[str]) -> None:
        """A name that is taken stays in the box."""
        context, names, taken = self.context, names_in(values[0]), []
        self._typed.text = values[0]
        if not names:
            raise Problem("name-missing")
        if len(names) > _MOST:
            raise Problem("class-names", n=_MOST)
        known = [it.profile.name for it in context.pupils()]
        for name in names:
            if namesake(name, known):
                taken.append(name)
            else:
                context.profiles.create(name, face_after(len(known)))
                known.append(name)
        self._typed.text = "\n".join(taken)
        if taken:
            context.notices.show("class.roster.taken")
        else:
            context.notices.confirm("class.roster.added", n=len(names))

    def title(self) -> str:
        return t("class.roster")

    def body(self, ui: Controls) -> str:
        box = f'<textarea id="names" rows="7" dir="auto"{ui.draft("names", self._typed.change)}>'
        box += f"\n{esc(self._typed.drawn())}</textarea>"
        field = f'<label class="field"><span>{h("class.roster.how")}</span>{box}</label>'
        names = [it.name for it in self.context.pupils()]
        listed = f'<p dir="auto">{esc(" · ".join(names))}</p>' + note(t("class.roster.edit"))
        return ui.form("class.roster.add", field, self._add) + (listed if names else "")


def nobody(ui: Controls, context: ClassContext) -> str:
    add = ui.button("class.roster.add", context.navigation.opener("roster"), "plus", "primary")
    return note(t("class.nobody")) + add


class Pair(ClassSheet):
    """A new game like the one on the board, between two pupils."""

    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = context = ClassContext(services, scope)
        last = context.current.match
        is_set_up = last.opponent.is_here and not last.linked
        self._game = (
            last.game.until(0)
            if is_set_up
            else context.current.choices().game(last.game.rules.name)
        )
        self._pair: list[list[str]] = []

    def _choose(self, pupil: Pupil) -> None:
        chosen = [pupil.id, pupil.name]
        self._pair = (
            [it for it in self._pair if it != chosen]
            if chosen in self._pair
            else self._pair[:1] + [chosen]
        )

    def _set_game(self, name: str) -> None:
        self._game = self.context.current.choices().game(name)

    def _start(self) -> None:
        self.context.start_game_for(
            self.context.current.match.again(self._game, FRIEND, STICKS), self._pair
        )

    def _tile(self, ui: Controls, pupil: Pupil) -> str:
        return pupil_tile(
            ui, pupil, lambda: self._choose(pupil), [pupil.id, pupil.name] in self._pair
        )

    def title(self) -> str:
        return t("class.pair")

    def body(self, ui: Controls) -> str:
        pupils, rules = self.context.pupils(), self._game.rules
        if len(pupils) < 2:
            return nobody(ui, self.context)
        return (
            ui.game_choice(rules.name, self._set_game)
            + note(words.rules_name(rules) + ". " + t("class.pair.how"))
            + tiles(*[self._tile(ui, pupil) for pupil in pupils])
        )

    def foot(self, ui: Controls) -> str:
        names = [name for _, name in self._pair] + ["…", "…"]
        seats = [f"{piece_icon(side)}<span>{esc(name)}</span>" for side, name in zip(SIDES, names)]
        play = ui.button("play", self._start, "play", "primary", len(self._pair) == 2)
        return f'<p class="versus">{"".join(seats)}</p>{play}'
