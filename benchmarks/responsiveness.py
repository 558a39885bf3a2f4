"""Taps, memory, many saved games and long imports: `python -m benchmarks.responsiveness`."""

import argparse
import json
import random
import re
import statistics
import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.history import LAST_RELEASE, site_of
from benchmarks.loading import empty_site, load, open_page, wait_for
from tools.chromium import launch
from tools.hosting import Host
from yote.game import Game
from yote.records.record import LARGEST_FILE, Record
from yote.records.writing import write_record
from yote.site.files import site_files

_ROUNDS = 2
_LARGEST_BACKUP = 16 * 1024 * 1024
# From the release of the pointer until the frame that shows its effect has been drawn.
_TIMER = """window.delays = [];
addEventListener("pointerup", ({timeStamp}) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => delays.push(performance.now() - timeStamp);
  channel.port2.postMessage(0);
}), true)"""
# The longest that the page is deaf in the second after a tap has been drawn.
_STALL = """window.stall = new Promise((done) => addEventListener("pointerup", () => {
  requestAnimationFrame(() => setTimeout(async () => {
    let [longest, last] = [0, performance.now()];
    for (const end = last + 1000; last < end; last = performance.now()) {
      await new Promise((next) => setTimeout(next));
      longest = Math.max(longest, performance.now() - last);
    }
    done(longest);
  }));
})), 0"""
_BARE_HTML = '<p id="c3">Tap</p>'
_BARE_PYTHON = 'js.c3.onpointerup = lambda event: setattr(js.c3, "textContent", event.timeStamp)'
_FILL = """(count) => {
  const text = localStorage[Object.keys(localStorage).find((key) => key.includes(":game:"))];
  for (let n = 0; n < count; n++) localStorage[`yote-wali:game:${n}`] = text;
  const profile = localStorage["yote-wali:profile:main"];
  for (let n = 0; n < 30 && count; n++) localStorage[`yote-wali:profile:${n}`] = profile;
}"""
_PEAK = """window.longest = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({type: "longtask"})"""
# Gives the milliseconds from the paste to the notice that reports on it.
_PASTE = """(text) => new Promise((done) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const started = performance.now();
  new MutationObserver(() => done(performance.now() - started)).observe(notice, {childList: true});
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
})"""


def seeded_game(seed: int, plies: int) -> Game:
    """Random moves; a game of over 200 plies captures only now and then, so that it lasts."""
    game, chance = Game("yote"), random.Random(seed)
    while not game.outcome and len(game.moves) < plies:
        moves = game.legal_moves()
        if plies > 200 and len(game.moves) % 25:
            moves = [move for move in moves if not move.taken] or moves
        game.play(chance.choice(moves))
    return game


def _long_game() -> Game:
    return next(game for seed in range(99) if len((game := seeded_game(seed, 240)).moves) == 240)


def _link(game: Game, plies: int) -> str:
    return "#game=yote&moves=" + ",".join(map(str, game.moves[:plies]))


def _start_timing(page: Page, slowdown: int = 4) -> None:
    page.evaluate(_TIMER)
    time.sleep(2)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


def _tap(page: Page, squares: list[str]) -> None:
    for square in squares:
        page.click("#" + square, force=True)
        time.sleep(0.41)  # or two taps on one square would be one


def timed_taps(page: Page, squares: list[str], slowdown: int = 4) -> list[float]:
    _start_timing(page, slowdown)
    _tap(page, squares)
    return _delays(page)


def _delays(page: Page) -> list[float]:
    delays: list[float] = page.evaluate("delays")
    page.context.close()
    return delays


def nearly_all(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20, method="inclusive")[-1]


def _summary(delays: list[float]) -> str:
    median = statistics.median(delays)
    return f"median {median:.0f} ms, 95% within {nearly_all(delays):.0f} ms ({len(delays)} taps)"


def squares_tapped(game: Game, start: int, end: int) -> list[str]:
    return re.findall("[a-f][1-5]", " ".join(map(str, game.moves[start:end])))


def phone(browser: Browser, url: str) -> Page:
    page = open_page(browser, installs=False)
    page.set_viewport_size({"width": 360, "height": 640})
    load(page, url)
    return page


def _taps_out_of_turn(browser: Browser, url: str, game: Game) -> list[float]:
    page = phone(browser, url + "#opponent=8")
    _start_timing(page)
    for plies in range(11, 51, 2):
        page.evaluate("(link) => location.hash = link", _link(game, plies) + "&opponent=8")
        wait_for(page, "!location.hash")
        time.sleep(0.2)
        for square in ("a1", "c3", "f5"):
            if " o " in str(page.get_attribute("#board", "data-position")):
                _tap(page, [square])
    return _delays(page)


def _taps_in_analysis(browser: Browser, url: str, game: Game) -> list[float]:
    page = phone(browser, url + _link(game, 20) + "&opponent=8")
    page.click("[data-do=menu]")
    time.sleep(0.5)
    page.locator("[data-do=review]").last.click()
    wait_for(page, "stage.classList.contains('study')")
    time.sleep(0.5)
    page.click("[data-do=analysis]")
    page.click("[data-do='step.last']", force=True)
    page.wait_for_selector(".summary", state="attached")
    return timed_taps(page, squares_tapped(game, 20, 60))


def _tapping(browser: Browser, url: str) -> None:
    """The rows take turns, so that each meets the same machine as the empty page."""
    long, bare = _long_game(), Host(empty_site(_BARE_HTML, _BARE_PYTHON))

    def from_ply(start: int) -> list[float]:
        return timed_taps(
            phone(browser, url + _link(long, start)), squares_tapped(long, start, start + 40)
        )

    rows: dict[str, Callable[[], list[float]]] = {
        "on an empty PyScript page": lambda: timed_taps(phone(browser, bare.url), ["c3"] * 60),
        "from the first ply": lambda: from_ply(0),
        "from ply 200": lambda: from_ply(200),
        "on the computer's turn": lambda: _taps_out_of_turn(browser, url, long),
        "on the analysis board": lambda: _taps_in_analysis(browser, url, long),
    }
    rounds = [[measure() for measure in rows.values()] for _ in range(_ROUNDS)]
    pooled = [[delay for delays in row for delay in delays] for row in zip(*rounds)]
    for name, delays in zip(rows, pooled):
        print(
            f"Taps {name}: {_summary(delays)}, "
            f"{nearly_all(delays) / nearly_all(pooled[0]):.1f} times"
        )


def _first_sound(browser: Browser, url: str) -> None:
    """A browser is slowest with the first sound since it started, so each has a new one."""
    for sound in (True, False):
        stalls = []
        for _ in range(5):
            fresh = launch(browser.browser_type)
            page = phone(fresh, url + "#game=yote")
            if not sound:
                page.evaluate("delete window.AudioContext")
            _start_timing(page)
            page.evaluate(_STALL)
            page.click("#c3", force=True)
            stalls.append(page.evaluate("stall"))
            fresh.close()
        said = "with" if sound else "without"
        print(
            f"Longest stall after the first move, {said} sound: {statistics.median(stalls):.0f} ms"
        )


def _many_games(browser: Browser, url: str) -> None:
    long = _long_game()
    for count in (0, 2000):
        page = phone(browser, url + _link(long, 60))
        page.evaluate(_FILL, count)
        start_up = statistics.median(load(page, url) for _ in range(7))
        taps = timed_taps(page, squares_tapped(long, 60, 80), slowdown=1)
        print(
            f"With {count} other games, and {30 * bool(count)} other profiles: "
            f"start-up {start_up:.0f} ms; taps: {_summary(taps)}",
            flush=True,
        )


def _megabytes(page: Page) -> float:
    """Python's heap, the JavaScript heap and the document's."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        time.sleep(0.2)
    heaps = session.send("Runtime.getHeapUsage")
    used = heaps["usedSize"] + heaps.get("embedderHeapUsedSize", 0)
    return float(page.evaluate("Module.HEAPU8.length") + used) / 2**20


def _memory(browser: Browser, url: str) -> None:
    page, memory = phone(browser, url + "#game=yote"), []
    tap = """async (squares) => { for (const square of squares) {
        if (square === window.last) await new Promise((done) => setTimeout(done, 410));
        window.last = square;
        document.getElementById(square).click();
        await new Promise((done) => setTimeout(done));
    } }"""
    for played in range(1, 51):
        game = seeded_game(played, 200)
        page.evaluate(tap, squares_tapped(game, 0, 200))
        assert page.get_attribute("#board", "data-position") == str(game.position)
        page.evaluate("location.hash = 'game=yote'")
        wait_for(page, "!location.hash")
        if played in (5, 50):
            memory.append(_megabytes(page))
    print(f"Memory: {memory[0]:.1f} MB after 5 games, {memory[1]:.1f} MB after 50", flush=True)
    page.close()


def _record_file(size: int) -> str:
    games: list[str] = []
    while sum(map(len, games)) < size - 3000:
        games.append(write_record(Record(seeded_game(len(games), 200))))
    return "".join(games)


def stored_text(game: Game) -> str:
    """In version 1 of storage, which every release reads."""
    value = {
        "v": 1, "profile": "main", "game": game.rules.name, "rules": [], "opponent": "friend",
        "start": str(game.positions[0]), "final": str(game.position),
        "moves": " ".join(map(str, game.moves)),
        "result": game.outcome.result if game.outcome else "*", "declared": "", "redo": [],
        "pending": "", "side": 0, "names": ["", ""], "seed": 0, "hints": True, "undo": True,
        "linked": False, "offer": -1, "sent": 0, "created": "", "updated": "", "tags": [],
        "notes": [],
    }  # fmt: skip
    return json.dumps(value, separators=(",", ":"))


def _backup_file(size: int) -> str:
    texts = [stored_text(seeded_game(seed, 200)) for seed in range(50)]
    count = size // (sum(map(len, texts)) // len(texts) + 20)
    lines = [f"game:{n:012x}\t{texts[n % len(texts)]}\n" for n in range(count)]
    return f'yote-wali-backup\t{{"v":1,"lines":{count}}}\n{"".join(lines)}end'


def _time_import(browser: Browser, url: str, text: str) -> tuple[float, str]:
    """The seconds that it takes, and what else is worth saying."""
    page = phone(browser, url + "#game=yote")
    page.evaluate(_PEAK)
    spent = page.evaluate(_PASTE, text) / 1000
    heap = page.evaluate("Module.HEAPU8.length") / 2**20
    said = f"{heap:.0f} MB of Python, longest stall {page.evaluate('longest'):.0f} ms. "
    said += page.inner_text("#notice").split(":")[0]
    page.close()
    return spent, said


def _importing(browser: Browser, url: str) -> None:
    """Each kind of file at a tenth of its limit, then at its limit, beside the last release."""
    released = Host(site_of(LAST_RELEASE)).url
    for kind, make, limit in (
        ("record", _record_file, LARGEST_FILE),
        ("backup", _backup_file, _LARGEST_BACKUP),
    ):
        for text in (make(limit // 10), make(limit)):
            (old, _), (new, said) = (_time_import(browser, it, text) for it in (released, url))
            print(
                f"A {kind} of {len(text) / 2**20:.1f} MB: {new:.1f} s against {old:.1f} s, "
                f"{new / old:.2f} times. {said}",
                flush=True,
            )


_PARTS = {
    "taps": _tapping,
    "sound": _first_sound,
    "storage": _many_games,
    "memory": _memory,
    "import": _importing,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=list(_PARTS))
    parts = parser.parse_args().only
    url = Host(site_files()).url
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        for part in parts:
            _PARTS[part](browser, url)


if __name__ == "__main__":
    main()
