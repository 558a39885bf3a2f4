"""Reading aloud. Only the device's own voices are used, so that no text leaves it."""

from pyscript import window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_RATE = 0.9
_voices: "dict[str, Any]" = {}  # by language


def watch(found: "Callable[[list[str]], object]") -> None:
    """`found` is given the languages that have a voice, now and whenever they change."""

    def look(*_: object) -> None:
        _voices.clear()
        for voice in window.speechSynthesis.getVoices():
            language = voice.lang.lower().replace("_", "-").split("-")[0]
            if voice.localService and (language not in _voices or voice.default):
                _voices[language] = voice
        found(list(_voices))

    if hasattr(window, "speechSynthesis"):
        window.speechSynthesis.onvoiceschanged = look
        look()


def speak(text: str, language: str) -> None:
    """Cuts off whatever was being said."""
    window.speechSynthesis.cancel()
    if text and language in _voices:
        words, voice = window.SpeechSynthesisUtterance.new(text), _voices[language]
        words.voice, words.lang, words.rate = voice, voice.lang, _RATE
        window.speechSynthesis.speak(words)
