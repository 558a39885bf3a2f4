"""The first visit's demonstration, shown again."""

from web.board.base_board import BaseBoard
from web.board.demonstration import Demonstration
from web.catalogue import t
from web.routes import Route
from web.shell.announcer import Announcer
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Screen
from web.view.controls import Controls
from yote.position import Position
from yote.rules import rules_for
from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action


class _Backdrop(BaseBoard):
    """The empty board behind the demonstration. Any input leaves it."""

    def __init__(self, announcer: Announcer, rules: Rules, leave: "Action") -> None:
        super().__init__(announcer)
        self._rules, self._start, self._leave = rules, rules.start(), leave

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def position(self) -> Position:
        return self._start

    def tap(self, square: int) -> None:
        self._leave()

    def type(self, text: str) -> bool:
        self._leave()
        return False


class Intro(Screen):
    name = "intro"
    board: _Backdrop

    def __init__(self, services: Services, scope: Scope, game: str) -> None:
        self._scope, self._navigation = scope, services.navigation
        self.board = _Backdrop(services.announcer, rules_for(game), services.navigation.home)

    def route(self) -> Route:
        return Route("intro", game=self.board.rules.name)

    def open(self) -> None:
        self._scope.drop()
        game, home = self.board.rules.name, self._navigation.home
        self._demonstration = Demonstration(self.board, game, self._scope.later, home)

    def title(self) -> str:
        return t(self.board.rules.name)

    def status(self) -> str:
        return self._demonstration.status()

    def tools(self, ui: Controls) -> list[str]:
        home = self._navigation.home
        return [ui.button("restart", self.open, "again"), ui.button("skip", home, "next")]
