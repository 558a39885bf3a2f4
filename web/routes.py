"""Every screen and sheet: the packs that it needs, its module and its class.

A route is "name" or "name/argument". `{game}` in a pack stands for the argument's first part.
"""

_MENUS = ("menus.pack",)
_LIBRARY = ("library.pack",)
_SHARING = ("sharing.pack",)
_LEARN = ("learn.pack", "{game}-puzzles.bin")
_STUDY = ("study.pack",)

SCREENS = {
    "play": ((), "web.play.screen", "Play"),
    "lesson": (_LEARN[:1], "web.learn.lesson", "Lesson"),
    "puzzle": (_LEARN, "web.learn.puzzle", "Puzzle"),
    "review": (_STUDY, "web.study.review", "ReviewScreen"),
    "analysis": (_STUDY, "web.study.analysis", "Analysis"),
    "editor": (_STUDY, "web.study.editor", "Editor"),
}
SHEETS = {
    "menu": (_MENUS, "web.menus.menu", "Menu"),
    "more": (_MENUS, "web.menus.menu", "More"),
    "new": (_MENUS, "web.menus.new_game", "NewGame"),
    "rules": (_MENUS, "web.menus.rules", "RulesSheet"),
    "settings": (_MENUS, "web.menus.settings", "Settings"),
    "profiles": (_MENUS, "web.menus.settings", "Profiles"),
    "learn": (_LEARN, "web.learn.contents", "Contents"),
    "games": (_LIBRARY, "web.library.games", "Games"),
    "game": (_LIBRARY, "web.library.details", "Details"),
    "import": (_LIBRARY, "web.library.importing", "Import"),
    "share": (_SHARING, "web.sharing.share", "Share"),
    "send": (_SHARING, "web.sharing.share", "Send"),
    "print": (_SHARING, "web.sharing.printing", "Print"),
}
