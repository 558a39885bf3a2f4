"""The device's settings."""

from web.catalogue import t
from web.shell.downloads import Language
from web.shell.narrator import Narrator
from web.shell.views import Sheet
from web.storage.settings import Settings
from web.view.controls import Controls
from web.view.markup import esc, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Action
    from web.storage.types import Switch, Theme

_SWITCHES: "tuple[Switch, ...]" = ("sound", "aloud", "coach", "notation", "plain", "facing")
_THEMES: "tuple[Theme, ...]" = ("auto", "light", "dark")


class SettingsSheet(Sheet):
    def __init__(
        self,
        settings: Settings,
        language: Language,
        narrator: Narrator,
        licences: str,
        teach: "Action",
    ) -> None:
        self._settings, self._teach = settings, teach
        self._language, self._narrator, self._licences = language, narrator, licences

    def title(self) -> str:
        return t("settings")

    def body(self, ui: Controls) -> str:
        settings, language = self._settings, self._language

        def switch(name: "Switch") -> str:
            if name == "aloud" and not (self._narrator.has_voice and settings.now["sound"]):
                return ""
            return ui.switch("setting." + name, settings.now[name], lambda: settings.toggle(name))

        names = [(code, f'<span lang="{code}">{esc(name)}</span>') for code, name in language.names]
        themes = [(theme, h("theme." + theme)) for theme in _THEMES]
        licences = f'<a href="{self._licences}" download="licences.txt">{h("licences")}</a>'
        return (
            ui.choice("setting.language", names, language.code, language.choose)
            + ui.choice("setting.theme", themes, settings.now["theme"], settings.set_theme)
            + f"<div>{''.join([switch(name) for name in _SWITCHES])}</div>"
            + ui.button("teachers", self._teach, "learn")
            + f'<p class="note">{h("about.texts")} {licences}</p>'
        )
