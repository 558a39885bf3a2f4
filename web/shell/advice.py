"""On iOS a tab's storage is cleared after seven days away, and a home-screen app's is not."""

from web.shell.loop import Loop
from web.shell.notices import Notices
from web.storage.current_game import CurrentGame
from web.storage.told import is_first_telling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Browser

_PLIES = 4  # a game this long is worth keeping
_MOVES = 8  # and so is what this many moves have won in lessons and puzzles


class InstallAdvice:
    """It follows a move of the player's own, so it never meets a link's first view."""

    def __init__(
        self, browser: "Browser", loop: Loop, notices: Notices, current: CurrentGame
    ) -> None:
        self._browser, self._loop, self._notices, self._current = browser, loop, notices, current
        self._is_due, self._moves = browser.is_ios_tab(), 0

    def moved(self) -> None:
        self._moves += 1
        if not self._is_due or self._notices.shown:
            return
        if self._moves >= _MOVES or len(self._current.match.notation) >= _PLIES:
            self._is_due = False
            if is_first_telling(self._browser.storage, "install"):
                self._loop.run(self._show)

    def _show(self) -> None:
        self._notices.show("notice.install").lasts = True
