"""The sheet that lists a game's lessons and offers its puzzles."""

from web.catalogue import t
from web.screens.learn.collection import LONGEST, Collection
from web.screens.learn.tasks import LESSONS, Task, course
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.storage.profiles import Profiles
from web.view.controls import Controls
from web.view.markup import h, heading, icon, menu, note, row
from web.view.picture import Picture, diagram


class Contents(Sheet):
    def __init__(self, navigation: Navigation, profiles: Profiles, game: str) -> None:
        self._navigation, self._profiles, self._game = navigation, profiles, game
        self._puzzles = len(Collection(game).positions)

    def title(self) -> str:
        return t("learn")

    def body(self, ui: Controls) -> str:
        game, profile, navigation = self._game, self._profiles.active(), self._navigation
        solved = sum(key[:1] == game[0] for key in profile["puzzles"])
        lessons = [self._lesson(ui, n, profile["lessons"]) for n in range(len(LESSONS[game]))]
        usual = len(course(game))
        parts = [
            heading("lessons") + menu(*lessons[:usual]),
            heading("puzzles")
            + note(t("puzzle.count", n=solved, total=self._puzzles))
            + row(
                ui.button("puzzle.mine", navigation.opener(("puzzle", game)), "next", "primary"),
                ui.button("puzzle.daily", navigation.opener(("puzzle", game, "daily")), "star"),
            )
            + row(*[self._length(ui, moves) for moves in range(1, LONGEST + 1)]),
        ]
        games = ui.game_choice(game, lambda other: navigation.open(("learn", other)))
        # Someone who has moved on to puzzles finds them first.
        ways = heading("ways.other") + menu(*lessons[usual:])
        return games + "".join(reversed(parts) if solved else parts) + ways

    def _length(self, ui: Controls, moves: int) -> str:
        opener = self._navigation.opener(("puzzle", self._game, "", str(moves)))
        label = f' aria-label="{h("puzzle.length", n=moves)}"'
        return ui.control(f"puzzle.length {moves}", "★" * moves, opener, "", label)

    def _lesson(self, ui: Controls, number: int, done: list[str]) -> str:
        lesson = LESSONS[self._game][number]
        name, task = f"{self._game}.{lesson['name']}", Task(self._game, lesson, lesson["tasks"][0])
        picture = Picture(task.start.position)
        picture.arrows = task.arrows
        title = h("lesson." + name)
        if "way" in lesson:
            title = f"{h('way.' + lesson['way'])}<small>{title}</small>"
        else:
            title = f"{number + 1}. {title}"
        inside = f"{diagram(picture)}<span>{title}</span>"
        if name in done:
            label = h("learn.finished")
            inside += f'<span class="done" role="img" aria-label="{label}">{icon("check")}</span>'
        opener = self._navigation.opener(("lesson", self._game, lesson["name"]))
        return ui.control("lesson." + name, inside, opener, "lesson-row")
