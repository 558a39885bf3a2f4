"""One saved game: resume it, review it, rename its players, export it or delete it."""

from web.catalogue import Problem, t
from web.screens.library.conversion import record_text
from web.screens.library.summaries import day_played, result_text
from web.shell.history import HOME
from web.shell.loop import Scope
from web.shell.navigation import Navigation
from web.shell.notices import Notices
from web.shell.views import Sheet
from web.storage.games import Games
from web.storage.seat import Seat
from web.storage.stored_match import value_of
from web.view.controls import Controls
from web.view.markup import field, menu, note, row
from yote.board import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Outside


class Details(Sheet):
    def __init__(
        self,
        scope: Scope,
        navigation: Navigation,
        notices: Notices,
        games: Games,
        seat: Seat,
        outside: "Outside",
        identifier: str,
    ) -> None:
        self._scope, self._navigation, self._notices = scope, navigation, notices
        self._games, self._seat, self._outside = games, seat, outside
        self._id, self._match = identifier, games.need(identifier)

    def open(self) -> None:
        self._scope.on_end(self._games.watch(self._refresh))

    def _refresh(self, identifier: str) -> None:
        """The game may go on behind this sheet."""
        try:
            if identifier in ("", self._id):
                self._match = self._games.load(self._id) or self._match
        except Problem as problem:
            self._notices.explain(problem)

    def _resume(self) -> None:
        self._seat.take(self._games.need(self._id))
        self._navigation.home()

    def _rename(self, names: list[str]) -> None:
        self._games.rename(self._id, [name.strip() for name in names])
        self._notices.show("saved")

    def _export(self) -> None:
        name = f"{self._match.game.rules.name}-{self._match.created[:10]}.txt"
        self._outside.download(name, [record_text(self._match)])

    def _delete(self) -> None:
        def restore() -> None:
            games.put_text(identifier, text)
            if was_on_board and seat.match.is_untouched:
                seat.take(games.need(identifier))

        games, seat, navigation, identifier = self._games, self._seat, self._navigation, self._id
        text, was_on_board = games.text(identifier) or "", seat.match.id == identifier
        games.remove(identifier)
        if was_on_board or any(identifier in route for route in navigation.trail()[:-1]):
            navigation.restore([HOME, ("games",)])  # what lay under this sheet was about the game
        else:
            navigation.replace(("games",))
        self._notices.show("games.deleted").offer("undo", restore)

    def title(self) -> str:
        return t(self._match.game.rules.name)

    def body(self, ui: Controls) -> str:
        match, value = self._match, value_of(self._match)
        date = self._outside.spell_date(day_played(value))
        names = [field(t(side), "name-" + side, match.names[n], "") for n, side in enumerate(SIDES)]
        resume = "games.open" if match.outcome else "games.resume"
        review = self._navigation.opener(("review", self._id))
        return (
            note(f"{date} · {result_text(value)}")
            + row(
                ui.button(resume, self._resume, "play", "primary"),
                ui.button(
                    "review", review, "review", "", match.gives_help and bool(match.notation)
                ),
            )
            + ui.form("games.rename", "".join(names), self._rename)
            + menu(
                ui.button("games.export", self._export, "download"),
                ui.button("delete", self._delete, "trash"),
            )
        )
