"""What is heard: sounds, and announcements for a screen reader."""

from web.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.board.base_board import Sound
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

    def clear(self) -> None:
        """Takes the last announcement off the page."""
        self._display.announce("")

    def flush(self) -> None:
        """Announces an event's sentences together, or each would cut off the one before."""
        if self._sentences:
            self._display.announce(" ".join(self._sentences))
            self._sentences = []
