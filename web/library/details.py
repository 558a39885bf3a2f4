"""One saved game: resume it, review it, rename its players, export it or delete it."""

from web.library.conversion import record_text
from web.library.games import day_played, result_text
from web.screen import Sheet
from web.texts import t
from web.view.markup import button, field, form, menu, note, row
from yote.board import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Details(Sheet):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._id = argument
        self._match = app.saved_match(argument)

    def do_rename(self, _: str) -> None:
        # The game may have gone on behind this sheet.
        self._match = match = self.app.saves.load(self._id) or self._match
        match.names = [self.app.browser.value("name-" + side).strip() for side in SIDES]
        self.app.saves.save(match)
        self.app.navigation.screen.on_storage("game:" + self._id)
        self.app.notify(t("saved"))

    def do_export(self, _: str) -> None:
        match = self.app.saves.load(self._id) or self._match
        name = f"{match.game.rules.name}-{match.created[:10]}.txt"
        self.app.browser.outside.download(name, [record_text(match)])

    def do_delete(self, _: str) -> None:
        app, key = self.app, "game:" + self._id
        navigation, store = app.navigation, app.saves.store
        text = store.text(key) or ""
        store.remove(key)

        def list_games() -> None:
            navigation.go("games", replace=True)

        def restore() -> None:
            store.write_text(key, text)
            if navigation.sheet_route == "games":
                list_games()

        if self._id in navigation.screen_route:
            navigation.go("play", replace=True, then=list_games)
        else:
            list_games()
        app.notify(t("games.deleted"), "undo", restore)

    def title(self) -> str:
        return t(self._match.game.rules.name)

    def body(self) -> str:
        match, value = self._match, self._match.to_stored()
        date = self.app.browser.spell_date(day_played(value), self.app.language)
        names = [
            field(t(side), "name-" + side, match.names[index], "")
            for index, side in enumerate(SIDES)
        ]
        return (
            note(f"{date} · {result_text(value)}")
            + row(
                button(
                    "games.open" if match.outcome else "games.resume",
                    "go play/" + self._id,
                    "play",
                    "primary",
                ),
                button(
                    "review",
                    "go review/" + self._id,
                    "review",
                    "",
                    match.gives_help and bool(match.texts),
                ),
            )
            + form("rename", "".join(names), "games.rename")
            + menu(
                button("games.export", "export", "download"), button("delete", "delete", "trash")
            )
        )
