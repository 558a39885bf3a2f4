"""What the app asks of the browser. `window.bridge` is made by boot.js."""

from pyscript import document, window

from web.dom.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.dom.channel import Heard, PageChannel, WorkerChannel
    from web.view.frame import Frame

bridge = window.bridge


class Storage:
    """localStorage, with its exceptions turned into results."""

    def get(self, key: str) -> "str | None":
        text = bridge.storage("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bridge.storage("setItem", key, text) is not False

    def remove(self, key: str) -> None:
        bridge.storage("removeItem", key)

    def works(self) -> bool:
        return bridge.storage("getItem", "") is not False

    def keys(self, prefix: str) -> list[str]:
        joined: str = bridge.storageKeys(prefix)
        return joined.split("\n") if joined else []


class Browser:
    def __init__(self, packs: "Any", answer: "Callable[[str], str]") -> None:
        self._packs, self._answer = packs, answer
        self.storage = Storage()
        self.language: str = document.documentElement.lang
        self.languages: list[str] = list(window.Object.keys(bridge.languages))
        self.painter = Painter()

    def draw(self, frame: "Frame") -> None:
        self.painter.draw(frame)

    def announce(self, text: str) -> None:
        self.painter.announce(text)

    def value(self, identifier: str) -> str:
        return str(document.getElementById(identifier).value)

    def sound(self, name: str) -> None:
        def play() -> None:
            from web.dom import sounds

            sounds.play(name)

        window.requestAnimationFrame(lambda _: self.later(20, play))  # once it is painted

    # Time and chance

    def later(self, milliseconds: int, action: "Callable[[], object]") -> int:
        return int(window.setTimeout(action, milliseconds))

    def cancel(self, timer: int) -> None:
        window.clearTimeout(timer)

    def now(self) -> str:
        """The local time, as 2026-12-25T14:30:00."""
        date = window.Date.new()
        day = f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"
        return f"{day}T{date.getHours():02}:{date.getMinutes():02}:{date.getSeconds():02}"

    def spell_date(self, moment: str, language: str) -> str:
        style = window.JSON.parse('{"day": "numeric", "month": "short", "year": "numeric"}')
        return str(window.Date.new(moment).toLocaleDateString(language, style))

    def random_id(self) -> str:
        numbers = window.crypto.getRandomValues(window.Uint16Array.new(3))
        return f"{numbers[0]:04x}{numbers[1]:04x}{numbers[2]:04x}"

    # The address and the history

    def address(self) -> str:
        return str(window.location.href)

    def public_address(self) -> str:
        """Where shared links point."""
        place = window.location
        if place.protocol == "file:":
            return str(bridge.address or "yote.html")
        private = place.hostname in ("localhost", "127.0.0.1", "[::1]")
        return str((private and bridge.address) or place.origin + place.pathname)

    def state(self) -> str:
        state = window.history.state
        return state if isinstance(state, str) else ""

    def remember(self, state: str, replace: bool) -> None:
        """Also drops a link from the address, so that it is consumed once."""
        if not replace or state != self.state() or window.location.hash:
            bridge.history("replaceState" if replace else "pushState", state)

    def go_back(self, entries: int) -> None:
        window.history.go(-entries)

    # Files and the engine

    def fetch(self, name: str, done: "Callable[[Any], None]", failed: "Callable[[], None]") -> None:
        bridge.bytes(name).then(done, lambda _: failed())

    def fetch_text(
        self, name: str, done: "Callable[[str], None]", failed: "Callable[[], None]"
    ) -> None:
        bridge.text(name).then(done, lambda _: failed())

    def install(self, name: str, data: object) -> None:
        self._packs.install(name, data)

    def open_channel(self, heard: "Heard", in_worker: bool) -> "PageChannel | WorkerChannel":
        from web.dom.channel import PageChannel, WorkerChannel

        return WorkerChannel(heard) if in_worker else PageChannel(heard, self.install, self._answer)

    # The device

    def language_name(self, language: str) -> str:
        return str(bridge.languages[language].name)

    def is_tablet(self) -> bool:
        return bool(
            window.matchMedia(
                "(pointer:coarse) and (min-width:600px) and (min-height:600px)"
            ).matches
        )

    def keep_storage(self) -> None:
        """Asks the browser not to clear the saved games after days without a visit."""
        storage = getattr(window.navigator, "storage", None)
        if storage and hasattr(storage, "persist"):
            storage.persist().then(None, lambda _: None)

    def is_one_file(self) -> bool:
        return bool(bridge.classicWorker)

    def licences_address(self) -> str:
        return str(bridge.url("licences.txt"))

    @property
    def outside(self) -> "Any":
        """Ways in and out of the page, loaded with the first sheet that needs them."""
        from web.dom import outside

        outside.to_bytes = self._packs.to_bytes
        return outside
