"""The two menus: the app's, and the present game's."""

from web.play.screen import Play
from web.screen import Sheet
from web.texts import t
from web.view.markup import button, menu


class Menu(Sheet):
    def title(self) -> str:
        return t("app.name")

    def body(self) -> str:
        game = self.app.navigation.screen.game.rules.name
        return menu(
            button("new-game", "go new", "plus"),
            button("my-games", "go games", "games"),
            button("lessons-puzzles", "go learn/" + game, "learn"),
            button("editor", "swap editor/" + game, "edit"),
            button("import", "go import", "open"),
        ) + menu(
            button("share-app", "go share/app", "download"),
            button("print", "go print", "print"),
            button("settings", "go settings", "settings"),
        )


class More(Sheet):
    def title(self) -> str:
        return t("this-game")

    def body(self) -> str:
        play = self.app.navigation.screen
        if not isinstance(play, Play):
            return ""
        match, actions = play.match, []
        if not match.outcome:
            can_offer = not (match.level and match.waits)
            actions.append(button("draw.offer", "offer", "draw", "", can_offer))
            actions.append(button("resign", "ask resign", "flag"))
        if match.gives_help:
            actions.append(
                button("review", "swap review/" + match.id, "review", "", bool(match.texts))
            )
            actions.append(button("analysis", "swap analysis/" + match.id, "search"))
        actions.append(button("share", "go share", "share"))
        actions.append(button("details", "go game/" + match.id, "edit"))
        return menu(*actions)
