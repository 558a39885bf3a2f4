"""The menu of the game being played."""

from web.catalogue import t
from web.screens.play.phases import Over, Thinking
from web.screens.play.screen import Play
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import menu


class More(Sheet):
    def __init__(self, navigation: Navigation, play: Play) -> None:
        self._navigation, self._play = navigation, play

    def title(self) -> str:
        return t("this-game")

    def body(self, ui: Controls) -> str:
        play, opener, rows = self._play, self._navigation.opener, []
        match = play.match
        if not isinstance(play.phase, Over):
            can_offer = not isinstance(play.phase, Thinking)
            rows.append(ui.button("draw.offer", play.offer_draw, "draw", "", can_offer))
            rows.append(ui.button("resign", play.ask_to_resign, "flag"))
        if match.gives_help:
            review = opener(("review", match.id))
            rows.append(ui.button("review", review, "review", "", bool(match.notation)))
            rows.append(ui.button("analysis", opener(("analysis", match.id)), "search"))
        rows.append(ui.button("share", opener(("share",)), "share"))
        rows.append(ui.button("details", opener(("game", match.id)), "edit"))
        return menu(*rows)
