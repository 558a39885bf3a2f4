"""Wires the parts together, and alone knows them all.

Each view is imported when it is first opened, and is handed only the services that it uses.
"""

from web import catalogue
from web.catalogue import Problem
from web.screens.play.screen import Play
from web.shell.advice import InstallAdvice
from web.shell.announcer import Announcer
from web.shell.app import App
from web.shell.downloads import Downloads, Language
from web.shell.engine import Engine
from web.shell.link_handler import LinkHandler
from web.shell.loop import Loop, Scope
from web.shell.narrator import Narrator
from web.shell.navigation import Navigation
from web.shell.notices import Notices
from web.shell.views import Screen, Sheet
from web.storage.current_game import CurrentGame
from web.storage.due_games import DueGames
from web.storage.games import Games
from web.storage.profiles import Profiles
from web.storage.settings import Settings
from web.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.dom.browser import Packs
    from web.shell.coach import Coach
    from web.shell.types import Browser, RouteName
    from web.storage.classroom import Classroom

_MENUS, _LIBRARY = ("menus.pack",), ("library.pack",)
_SHARING, _STUDY = ("sharing.pack",), ("study.pack",)
_LESSONS = ("learn.pack",)
_PUZZLES = ("learn.pack", "{game}-puzzles.bin")
_CLASS = ("learn.pack", "class.pack", "yote-puzzles.bin", "wali-puzzles.bin")
_CLASS_SHEETS: "tuple[RouteName, ...]" = (
    "class", "plan", "roster", "pupils", "pair", "assign", "goal", "worksheet", "homework", "table",
    "report", "tournament", "standings",
)  # fmt: skip


def start(words: object, packs: "Packs", answer: "Callable[[str], str]") -> None:
    """Starts the app in a real browser."""
    from web.dom import events
    from web.dom.browser import RealBrowser, Words

    catalogue.use(Words(words))
    browser = RealBrowser(packs, answer)
    events.attach(Parts(browser).app, browser)


class Parts:
    def __init__(self, browser: "Browser") -> None:
        self.browser = browser
        self.loop = loop = Loop(browser)
        self.notices = notices = Notices()
        downloads = Downloads(browser, loop, notices)
        self.navigation = navigation = Navigation(loop, downloads, notices)
        store = Store(browser.storage, browser, self._storage_trouble)
        self.settings = settings = Settings(store, browser.is_tablet())
        self.profiles = profiles = Profiles(store, settings, browser)
        self.games = games = Games(store, browser)
        self.due_games, self._store = DueGames(games, browser.storage), store
        self.current = current = CurrentGame(
            games, profiles, browser.tab_storage, self._storage_trouble
        )
        self.announcer = announcer = Announcer(browser, settings)
        self.engine = Engine(browser, downloads, loop, notices)
        self._coach: Coach | None = None
        self._classroom: Classroom | None = None
        self.language = language = Language(
            browser.language(), browser.languages(), settings, downloads
        )
        self.link_handler = LinkHandler(
            games, profiles, current, navigation, notices, language, browser.look_for_update
        )
        self.narrator = narrator = Narrator(browser, loop, settings, language)
        advice = InstallAdvice(browser, loop, notices, current)
        self.app = App(
            browser, loop, navigation, notices, announcer, language, narrator, self.link_handler, settings,
            profiles, current, self.due_games, store.changed_elsewhere, downloads, advice.moved,
        )  # fmt: skip
        navigation.screens = {
            "play": ((), self._play),
            "intro": (_MENUS, self._intro),
            "lesson": (_LESSONS, self._lesson),
            "puzzle": (_PUZZLES, self._puzzle),
            "review": (_STUDY, self._review),
            "analysis": (_STUDY, self._analysis),
            "explore": (_STUDY, self._explore),
            "practice": (_STUDY, self._practice),
            "editor": (_STUDY, self._editor),
            "exercise": (_CLASS, self._riddle),
        }
        navigation.sheets = {
            "menu": (_MENUS, self._menu),
            "new": (_MENUS, self._new),
            "ways": (_MENUS, self._ways),
            "rules": (_MENUS, self._rules),
            "settings": (_MENUS, self._settings),
            "profiles": (_MENUS, self._profiles),
            "learn": (_PUZZLES, self._learn),
            "paused": (_MENUS, self._paused),
            "summary": (_STUDY, self._summary),
            "move": (_STUDY, self._move),
            "findings": (_STUDY, self._findings),
            "games": (_LIBRARY, self._games),
            "game": (_LIBRARY, self._details),
            "import": (_LIBRARY, self._import),
            "share": (_SHARING, self._share),
            "send": (_SHARING, self._send),
            "link": (_SHARING, self._link),
            "code": (_SHARING, self._code),
            "print": (_SHARING, self._print),
        }
        for name in _CLASS_SHEETS:
            navigation.sheets[name] = (_CLASS, self._class_sheet(name))

    def coach(self) -> "Coach":
        from web.shell.coach import Coach

        self._coach = self._coach or Coach(self.engine, self.browser.tab_storage)
        return self._coach

    @property
    def classroom(self) -> "Classroom":
        from web.storage.classroom import Classroom

        self._classroom = self._classroom or Classroom(self._store)
        return self._classroom

    def _storage_trouble(self, problem: "Problem | None") -> None:
        if not problem:
            self.notices.withdraw("error.storage-")
        elif problem.code == "forked" or self.notices.is_first("error." + problem.code):
            self.notices.explain(problem).offer("my-games", self.navigation.opener(("games",)))

    def _teach(self) -> None:
        if not self.settings.now["teaching"]:
            self.settings.toggle("teaching")
        self.navigation.replace(("class",))

    def _send_now(self) -> None:
        def send() -> None:
            from web.shell.sender import Sender

            sender = Sender(self.browser.outside(), self.current, self.profiles)
            if self.current.match.id == identifier:
                sender.send(self.loop, self.navigation, self.notices)

        identifier = self.current.match.id
        self.navigation.prepare("send", send)

    # Screens

    def _play(self, scope: Scope, _: list[str]) -> Screen:
        return Play(
            scope, self.announcer, self.navigation, self.engine, self.current, self.profiles,
            self.settings, self.coach, self.browser, self.browser.keep_storage, self._send_now,
        )  # fmt: skip

    def _intro(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.menus.intro import Intro

        return Intro(scope, self.announcer, self.navigation, given[0])

    def _lesson(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.learn.lesson import Lesson

        return Lesson(
            scope,
            self.announcer,
            self.navigation,
            self.profiles,
            self.current.restrictions,
            *given[:3],
        )

    def _puzzle(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.learn.puzzle import Puzzle

        today = self.browser.now()[:10]
        return Puzzle(
            scope,
            self.announcer,
            self.navigation,
            self.profiles,
            self.current.restrictions,
            today,
            *given[:3],
        )

    def _riddle(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.learn.teacher_exercise import TeacherExercise

        return TeacherExercise(
            scope,
            self.announcer,
            self.navigation,
            self.profiles,
            self.current.restrictions,
            given[0],
        )

    def _review(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.study.review import ReviewScreen

        return ReviewScreen(
            scope,
            self.announcer,
            self.navigation,
            self.coach(),
            self.games,
            self.profiles,
            *given[:2],
        )

    def _analysis(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.study.analysis import Analysis
        from web.screens.study.notebook import saved

        notebook = saved(self.games, self.profiles, given[0])
        return Analysis(scope, self.announcer, self.navigation, self.coach(), notebook, *given[1:3])

    def _explore(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.study.analysis import Analysis
        from web.screens.study.notebook import unsaved

        notebook = unsaved(self.games, self.profiles, given[0], given[1], given[2], given[5])
        return Analysis(scope, self.announcer, self.navigation, self.coach(), notebook, *given[3:5])

    def _practice(self, scope: Scope, given: list[str]) -> Screen:
        from web.screens.study.practice import Practice

        return Practice(
            scope, self.announcer, self.navigation, self.coach(), self.profiles, *given[:3]
        )

    def _editor(self, _: Scope, given: list[str]) -> Screen:
        from web.screens.study.editor import Editor

        is_teaching = self.settings.now["teaching"]
        return Editor(
            self.announcer, self.navigation, self.current.restrictions, is_teaching, *given[:3]
        )

    # Sheets

    def _menu(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.menus.menu import Menu

        return Menu(
            scope, self.navigation, self.browser, self.profiles, self.current, self.due_games,
            self.settings.now["teaching"], self.browser.start_typing,
        )  # fmt: skip

    def _new(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.menus.new_game import NewGame

        return NewGame(self.navigation, self.current, self.profiles, self.settings, *given[:3])

    def _ways(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.menus.ways import EditorRules

        return EditorRules(self.navigation, *given[:3])

    def _rules(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.menus.rules import RulesSheet

        return RulesSheet(self.navigation, self.navigation.need_screen().setup(), *given[:2])

    def _settings(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.menus.settings import SettingsSheet

        licences = self.browser.licences_address()
        return SettingsSheet(self.settings, self.language, self.narrator, licences, self._teach)

    def _profiles(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.menus.profiles import ProfilesSheet

        return ProfilesSheet(
            scope, self.navigation, self.notices, self.profiles, self.games, self._teach
        )

    def _learn(self, scope: Scope, given: list[str]) -> Sheet:
        from web.screens.learn.path_sheet import PathSheet

        today = self.browser.now()[:10]
        return PathSheet(
            scope, self.navigation, self.profiles, self.games, self.current, today, given[0]
        )

    def _paused(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.menus.timing import Paused

        return Paused(self.navigation, self.current.match)

    def _summary(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.study.summary import Summary

        return Summary(self.navigation, self.profiles)

    def _move(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.study.move_sheet import MoveSheet

        return MoveSheet(scope, self.navigation, self.notices)

    def _findings(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.study.findings import Findings

        return Findings(self.navigation, given[0])

    def _games(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.library.games import GamesSheet
        from web.storage.backup import Backups

        backups = Backups(self.settings, self.profiles, self.games, self.classroom, self.browser)
        return GamesSheet(
            scope, self.announcer, self.navigation, self.games, self.profiles, self.current, self.due_games,
            backups, self.browser.outside(),
        )  # fmt: skip

    def _details(self, scope: Scope, given: list[str]) -> Sheet:
        from web.screens.library.details import Details

        return Details(
            scope, self.announcer, self.navigation, self.notices, self.games, self.profiles,
            self.current, self.browser.outside(), given[0],
        )  # fmt: skip

    def _import(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.library.importing import Import
        from web.storage.backup import Backups

        backups = Backups(self.settings, self.profiles, self.games, self.classroom, self.browser)
        return Import(
            scope, self.announcer, self.navigation, self.notices, self.link_handler, self.games,
            self.profiles, self.current, backups, self.browser,
        )  # fmt: skip

    def _share(self, scope: Scope, given: list[str]) -> Sheet:
        from web.screens.sharing.share import Share, ShareApp

        if given[0] == "app":
            return ShareApp(scope, self.announcer, self.navigation, self.browser.outside())
        return Share(scope, self.announcer, self.navigation, self.browser.outside())

    def _send(self, scope: Scope, _: list[str]) -> Sheet:
        from web.screens.sharing.share import Send

        return Send(
            scope,
            self.announcer,
            self.navigation,
            self.browser.outside(),
            self.current,
            self.profiles,
        )

    def _link(self, scope: Scope, given: list[str]) -> Sheet:
        from web.screens.sharing.share import ReadyLink

        return ReadyLink(scope, self.announcer, self.navigation, self.browser.outside(), *given[:2])

    def _code(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.sharing.share import Code

        return Code(given[0])

    def _class_sheet(self, name: str) -> "Callable[[Scope, list[str]], Sheet]":
        def build(scope: Scope, given: list[str]) -> Sheet:
            from web.screens.classroom.context import ClassContext
            from web.screens.classroom.sheets import SHEETS

            context = ClassContext(
                scope, self.announcer, self.navigation, self.notices, self.settings, self.profiles,
                self.games, self.current, self.classroom, self.browser.outside(),
            )  # fmt: skip
            return SHEETS[name](context, *given[:2])

        return build

    def _print(self, _: Scope, given: list[str]) -> Sheet:
        from web.screens.sharing.printing import Print

        return Print(self.browser.outside(), self.navigation.need_screen().setup())
