"""The sheet that lists a game's lessons and offers its puzzles."""

from web.learn.collection import LONGEST, Collection
from web.learn.tasks import LESSONS, Task
from web.screen import Sheet
from web.texts import t
from web.view.markup import button, control, game_choice, h, heading, icon, menu, note, row
from web.view.picture import Picture, diagram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


class Contents(Sheet):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._game = "wali" if argument == "wali" else "yote"
        self._puzzles = len(Collection(self._game).positions)

    def do_game(self, name: str) -> None:
        self.app.navigation.go("learn/" + name, replace=True)

    def title(self) -> str:
        return t("learn")

    def body(self) -> str:
        game, profile = self._game, self.app.saves.profile()
        solved = sum(key[:1] == game[0] for key in profile["puzzles"])
        lengths = [
            control(
                "★" * n, f"go puzzle/{game}/{n}", "", f' aria-label="{h("puzzle.length", n=n)}"'
            )
            for n in range(1, LONGEST + 1)
        ]
        lessons = [self._lesson(number, profile["lessons"]) for number in range(len(LESSONS[game]))]
        parts = [
            heading("lessons") + menu(*lessons),
            heading("puzzles")
            + note(t("puzzle.count", n=solved, total=self._puzzles))
            + row(
                button("puzzle.mine", f"go puzzle/{game}/next", "next", "primary"),
                button("puzzle.daily", f"go puzzle/{game}/daily", "star"),
            )
            + row(*lengths),
        ]
        # Someone who has moved on to puzzles finds them first.
        return game_choice("game", game) + "".join(reversed(parts) if solved else parts)

    def _lesson(self, number: int, done: list[str]) -> str:
        lesson = LESSONS[self._game][number]
        name, task = f"{self._game}.{lesson['name']}", Task(self._game, lesson["tasks"][0])
        picture = Picture(task.start.position)
        picture.arrows = task.arrows
        inside = f"{diagram(picture)}<span>{number + 1}. {h('lesson.' + name)}</span>"
        if name in done:
            label = h("learn.finished")
            inside += f'<span class="done" role="img" aria-label="{label}">{icon("check")}</span>'
        return control(inside, f"go lesson/{self._game}/{lesson['name']}")
