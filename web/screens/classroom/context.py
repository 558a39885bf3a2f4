"""What the class's sheets share: their services, the pupils, and a few pieces of HTML."""

from web.catalogue import Problem
from web.course.homework import LESSON, PUZZLES, Task
from web.match.match import Match
from web.schema.kinds import FIRST_PROFILE, StoredProfile
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view import faces
from web.view.controls import Controls, pressed
from web.view.markup import esc, icon
from web.view.people import in_order, labels
from web.view.picture import Picture, diagram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action


_ICONS = {LESSON: "learn", PUZZLES: "puzzle"}


class Pupil:
    def __init__(self, identifier: str, name: str, profile: StoredProfile) -> None:
        self.id, self.profile = identifier, profile
        self.name = name  # with a number, if another pupil has the same


class ClassContext:
    def __init__(self, services: Services, scope: Scope) -> None:
        self.services, self.scope, self.outside = services, scope, services.browser.outside()
        self.navigation, self.notices = services.navigation, services.notices
        self.profiles, self.classroom = services.profiles, services.classroom
        self.games, self.current = services.games, services.current
        self._pupils: list[Pupil] | None = None
        self._tasks: dict[str, Task] = {}

    def pupils(self) -> list[Pupil]:
        """Everyone who has a name, in alphabetical order."""
        if self._pupils is None:
            named = {
                key: it for key, it in self.profiles.everyone() if it.name or key != FIRST_PROFILE
            }
            called = labels([(key, named[key].name) for key in sorted(named)])
            self._pupils = [Pupil(key, called[key], named[key]) for key in in_order(called)]
        return self._pupils

    def forget_pupils(self, _: str) -> None:
        self._pupils = None

    def task(self, text: str) -> Task:
        self._tasks[text] = self._tasks.get(text) or Task(text)
        return self._tasks[text]

    def chosen_tasks(self) -> list[Task]:
        """Leaves out any task that only a later release knows."""
        found = []
        for text, _ in self.classroom.get().tasks:
            try:
                found.append(self.task(text))
            except Problem:
                continue
        return found

    def start_game_for(self, match: Match, pair: list[list[str]]) -> None:
        """Starts a game between two pupils, each an id and a name. Sticks' player owns it."""
        profiles = self.profiles
        match.names = [name for _, name in pair]
        match.players = [profiles.identity(key) if profiles.get(key) else key for key, _ in pair]
        if profiles.get(pair[0][0]):
            self.current.drop_if_blank(self.current.match)
            profiles.use(pair[0][0])
        self.current.start(match)
        self.navigation.home()


class ClassSheet(Sheet):
    def __init__(self, services: Services, scope: Scope) -> None:
        self.context = ClassContext(services, scope)

    def open(self) -> None:
        self.context.scope.on_end(self.context.profiles.watch(self.context.forget_pupils))

    def foot(self, ui: Controls) -> str:
        return ui.button("my-class", self.context.navigation.opener("class"), "previous")


def face_after(pupils: int) -> int:
    """The face for the next pupil. Pupils get the faces in turn."""
    return 1 + pupils % (faces.PEOPLE - 1)


def pupil_tile(ui: Controls, pupil: Pupil, call: "Action", is_on: bool) -> str:
    inside = faces.portrait(faces.person(pupil.profile.face))
    inside += f'<span dir="auto">{esc(pupil.name)}</span>'
    return ui.control("pupil " + pupil.id, inside, call, "", pressed(is_on))


def task_row(task: Task) -> str:
    if task.start:
        picture = diagram(Picture(task.start.position))
    elif task.kind in _ICONS:
        picture = icon(_ICONS[task.kind])
    else:
        picture = faces.portrait(faces.animal(int(task.name)))
    return f"<i>{picture}</i><span>{esc(task.title())}<small>{esc(task.about())}</small></span>"
