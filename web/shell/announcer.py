"""What is heard: sounds, and announcements for a screen reader."""

from web.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.board.surface import Sound
    from web.shell.types import Display


class Announcer:
    def __init__(self, display: "Display", settings: Settings) -> None:
        self._display, self._settings = display, settings
        self._sentences: list[str] = []

    def say(self, text: str) -> None:
        if text and text not in self._sentences:
            self._sentences.append(text)

    def sound(self, name: "Sound") -> None:
        if self._settings.now.sound:
            self._display.sound(name)

    def flush(self) -> None:
        """All that one event has said is one announcement, or its end would cut off its start."""
        if self._sentences:
            self._display.announce(" ".join(self._sentences))
            self._sentences = []
