"""A browser with no browser in it, for tests: a clock, storage and history that are plain data.

mypy holds it to the same protocols as the real one.
"""

import heapq
import itertools
import json
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from web import catalogue
from web.main import Parts
from web.view.frame import Frame
from yote import datafiles
from yote.ai.service import Service
from yote.site.runtime import SOURCES

if TYPE_CHECKING:
    from web.board.surface import Sound
    from web.shell.types import Action, Channel, Failed, Heard, Outside

ADDRESS = "https://example.org/yote/"
LANGUAGES = [path.stem for path in sorted((SOURCES / "web/languages").glob("*.json"))]
_serials = itertools.count(1)


def words(language: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((SOURCES / f"web/languages/{language}.json").read_bytes())
    return found


class Storage:
    def __init__(self, values: dict[str, str] | None = None) -> None:
        self.values, self.full, self.touched = dict(values or {}), False, 0

    def get(self, key: str) -> str | None:
        self.touched += 1
        return self.values.get(key)

    def set(self, key: str, text: str) -> bool:
        if not self.full:
            self.values[key] = text
        return not self.full

    def remove(self, key: str) -> None:
        self.values.pop(key, None)

    def works(self) -> bool:
        return True

    def keys(self, prefix: str) -> list[str]:
        self.touched += len(self.values)
        return [key for key in self.values if key.startswith(prefix)]


class Source:
    def __init__(self, data: bytes) -> None:
        self._data, self.size = data, len(data)

    def read(self, start: int, end: int) -> bytes:
        return self._data[start:end]


class _Channel:
    def __init__(self, browser: "PretendBrowser", heard: "Heard") -> None:
        self._browser, self._heard, self._service = browser, heard, Service()
        browser.later(1, lambda: heard(""))

    def send(self, text: str) -> None:
        self._browser.later(20, lambda: self._heard(self._service.handle(text)))

    def install(self, name: str, data: object) -> None:
        self._browser.later(1, lambda: self._heard(""))

    def close(self) -> None:
        pass


class _Outside:
    def __init__(self) -> None:
        self.saved: dict[str, str] = {}
        self.clipboard = ""

    def public_address(self) -> str:
        return ADDRESS

    def is_one_file(self) -> bool:
        return False

    def download(self, name: str, pieces: list[str]) -> None:
        self.saved[name] = "".join(pieces)

    def can_share(self) -> bool:
        return False

    def share(self, message: str, link: str, done: Callable[[bool], None]) -> None:
        done(False)

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.clipboard = text
        done(True)

    def copy_pieces(self, pieces: list[str], done: Callable[[bool], None]) -> None:
        self.copy("".join(pieces), done)

    def save_one_file(self, done: Callable[[str], None]) -> None:
        self.saved["yote.html"] = ADDRESS
        done("")

    def share_picture(self, name: str, box: str, drawing: str) -> None:
        self.saved[name] = drawing

    def print_page(self) -> None:
        pass

    def spell_date(self, moment: str) -> str:
        return moment[:10]


class PretendBrowser:
    """One tab. `entries[at]` is the history's entry; at -1, the tab has left the site."""

    def __init__(self, storage: Storage, language: str) -> None:
        self.storage, self.tab_storage, self.world = storage, Storage(), _Outside()
        self.preferred, self.online, self.link = language, True, ""
        self.entries, self.at = [""], 0
        self.clock, self.update_checks = 0, 0
        self.expects_errors = False
        self.spoken: list[str] = []
        self.sounds: list[str] = []
        self.voices: list[str] = []  # the languages that have one
        self.read_aloud: list[str] = []
        self.frame = Frame()
        self._timers: list[tuple[int, int, Action]] = []
        for path in (SOURCES / "web/data").glob("*.jsonl"):
            datafiles._loaded.setdefault(path.stem + ".bin", path.read_bytes())

    def load(self) -> None:
        """Starts the page afresh on the present entry."""
        self._timers = []
        settings = self.storage.values.get("yote-wali:settings", "")
        chosen = (code for code in LANGUAGES if f'"language":"{code}"' in settings)
        self._language = next(chosen, self.preferred)
        catalogue.use(words(self._language))
        self.parts = Parts(self)
        self.parts.app.start()

    def wait(self, milliseconds: int) -> None:
        end = self.clock + milliseconds
        while self._timers and self._timers[0][0] <= end:
            self.clock, _, action = heapq.heappop(self._timers)
            action()
        self.clock = end

    def travel(self, step: int) -> None:
        """Back or Forward. A journey past the ends is ignored."""
        left, at = self.at < 0, self.at + step
        if -1 <= at < len(self.entries):
            self.at = at
            if at < 0:
                self._timers = []
            elif left:
                self.load()
            else:
                self.parts.app.on_history()

    # What the app asks for

    def later(self, milliseconds: int, action: "Action") -> int:
        timer = next(_serials)
        heapq.heappush(self._timers, (self.clock + milliseconds, timer, action))
        return timer

    def cancel(self, timer: int) -> None:
        self._timers = sorted(entry for entry in self._timers if entry[1] != timer)

    def now(self) -> str:
        minutes, seconds = divmod(self.clock // 1000, 60)
        return f"2026-12-25T{10 + minutes // 60 % 14}:{minutes % 60:02}:{seconds:02}"

    def instant(self) -> str:
        """All pretend devices share one clock for this, as real ones nearly do."""
        return f"{next(_serials):012}"

    def milliseconds(self) -> int:
        return self.clock

    def log(self, error: Exception) -> None:
        if not self.expects_errors:
            raise error

    def random_id(self) -> str:
        return f"{zlib.crc32(str(next(_serials)).encode()):08x}"

    def address(self) -> str:
        return ADDRESS + self.link

    def state(self) -> str:
        return self.entries[self.at]

    def remember(self, state: str, replace: bool) -> bool:
        self.link = ""
        if replace:
            self.entries[self.at] = state
        else:
            self.at += 1
            self.entries[self.at :] = [state]
        return True

    def go_back(self, entries: int) -> None:
        self.later(1, lambda: self.travel(-entries))

    def fetch(self, name: str, done: Callable[[object], None], failed: "Failed") -> None:
        self.later(1, lambda: done(b"") if self.online else failed("unreachable"))

    def fetch_text(self, name: str, done: Callable[[str], None], failed: "Failed") -> None:
        text = json.dumps(words(name.removesuffix(".json")))
        self.later(1, lambda: done(text) if self.online else failed("unreachable"))

    def progress(self, name: str) -> int:
        return 0

    def offline_share(self, done: Callable[[int], None]) -> None:
        self.later(1, lambda: done(100))

    def install(self, name: str, data: object) -> None:
        pass

    def open_channel(self, heard: "Heard", in_worker: bool) -> "Channel":
        return _Channel(self, heard)

    def draw(self, frame: Frame) -> None:
        self.frame = frame
        frame.drawn()

    def announce(self, text: str) -> None:
        self.spoken.append(text)

    def sound(self, name: "Sound") -> None:
        self.sounds.append(name)

    def start_typing(self) -> None:
        pass

    def watch_voices(self, found: Callable[[list[str]], object]) -> None:
        found(self.voices)

    def speak(self, text: str, language: str) -> None:
        self.read_aloud.append(text)

    def language(self) -> str:
        return self._language

    def languages(self) -> list[tuple[str, str]]:
        return [(code, code) for code in LANGUAGES]

    def is_tablet(self) -> bool:
        return False

    def is_ios_tab(self) -> bool:
        return False

    def keep_storage(self) -> None:
        pass

    def licences_address(self) -> str:
        return ADDRESS + "licences.txt"

    def look_for_update(self) -> None:
        self.update_checks += 1

    def outside(self) -> "Outside":
        return self.world
