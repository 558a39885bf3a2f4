"""The voice that reads the instruction aloud, where the device has one for the language."""

from web.shell.downloads import Language
from web.shell.loop import Loop
from web.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.shell.types import Speech

_LOOK_AFTER = 1000  # milliseconds: listing the voices can be slow, and the board comes first


class Narrator:
    def __init__(
        self, speech: "Speech", loop: Loop, settings: Settings, language: Language
    ) -> None:
        self._speech, self._loop, self._settings, self._language = speech, loop, settings, language
        self._spoken: list[str] = []  # the languages that have a voice
        self._last, self._has_spoken = "", False
        loop.timers.later(_LOOK_AFTER, lambda: speech.watch_voices(self._found))

    def _found(self, languages: list[str]) -> None:
        if languages != self._spoken:
            self._spoken = languages
            self._loop.run(lambda: None)

    @property
    def has_voice(self) -> bool:
        return self._language.code in self._spoken

    def read(self, text: str) -> None:
        self._has_spoken = bool(text)
        self._speech.speak(text, self._language.code)

    def follow(self, text: str) -> None:
        """Given what is shown after every event. Words that are out of date are cut off."""
        if text != self._last and self.has_voice:
            self._last, settings = text, self._settings.now
            if settings["aloud"] and settings["sound"] and text:
                self.read(text)
            elif self._has_spoken:
                self.read("")
