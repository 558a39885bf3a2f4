"""Download size and start-up, beside an empty PyScript page: `python -m benchmarks.loading`.

It fails if a budget is passed. `--only sizes` leaves out the timings.
"""

import argparse
import json
import re
import statistics
import sys
import time
import tomllib

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from tools.hosting import Host
from yote import Game
from yote.ai.levels import choose_move
from yote.site import template
from yote.site.files import site_files
from yote.site.packs import own_files
from yote.site.runtime import runtime_files

_RUNS = 15
_FIRST_GAME, _WHOLE_VISIT, _ONE_FILE = 420, 1500, 2500  # budgets, in kilobytes as sent
_RETURN_VISIT = 2  # the budget, in empty pages
_SLOW_LINE = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
_CLOCK = """window.ready = new Promise((done) => new MutationObserver(() => done(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-position"]}))"""
# Shortens the pauses that let a person follow the board.
_BRISK = """{ const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms > 500 && ms < 1000 ? 10 : ms); }"""


def empty_site(html: str = "", python: str = "") -> dict[str, bytes]:
    """The same runtime and plugins, and a line or two of Python."""
    files, config = runtime_files(), tomllib.loads(template.source("pyscript.toml"))
    page = f"""<!doctype html><link rel="icon" href="data:,">
        <script type="module" src="core.js"></script>
        <py-config>{json.dumps({"plugins": config["plugins"]})}</py-config>
        <mpy-config>{json.dumps(config)}</mpy-config>
        <body>{html}
        <script type="mpy">import js; js.document.body.dataset.position = "1"; {python}</script>"""
    return {**files, "index.html": page.encode()}


def open_page(browser: Browser, installs: bool = True) -> Page:
    page = browser.new_context(service_workers="allow" if installs else "block").new_page()
    page.add_init_script(_CLOCK)
    return page


def load(page: Page, url: str) -> float:
    """Milliseconds until the board takes input."""
    page.goto("about:blank")
    page.goto(url)
    return float(page.evaluate("ready"))


def wait_for(page: Page, condition: str) -> None:
    while not page.evaluate(f"async () => !!({condition})"):
        time.sleep(0.05)


def _report(label: str, value: float, unit: str, budget: float | None = None) -> bool:
    """False if the budget is passed."""
    within = budget is None or value <= budget
    verdict = "" if budget is None else f", {'within' if within else 'OVER'} {budget}"
    print(f"{label}: {value:.{1 if unit == 'KB' else 2}f} {unit}{verdict}", flush=True)
    return within


def _kilobytes(host: Host) -> float:
    sent = sum(size for _, size in host.log)
    host.log.clear()
    return sent / 1000


def _play_to_the_end(page: Page, name: str) -> None:
    """Plays Sticks, from the keyboard."""
    game, last = Game(name), ""
    while not game.outcome:
        game.play(choose_move(game, 7, 1))
        for square in re.findall("[a-f][1-5]", str(game.moves[-1])):
            time.sleep(0.45 if square == last else 0)  # or it would be a double tap
            page.press(f"[data-square={square}]", "Enter")
            last = square
        wait_for(page, "board.dataset.position.includes(' x ') || board.dataset.result !== '*'")
        if not game.outcome:
            shown = page.get_attribute("#board", "data-position")
            game.play(next(m for m in game.legal_moves() if str(game.position.after(m)) == shown))
    wait_for(page, "board.dataset.result !== '*'")
    time.sleep(1.5)  # for whatever the result goes on to fetch


def _sizes(browser: Browser, host: Host, empty: Host) -> list[bool]:
    load(open_page(browser), empty.url)
    _report("Empty PyScript page", _kilobytes(empty), "KB")
    verdicts = [_report("yote.html", len(site_files()["yote.html"]) / 1000, "KB", _ONE_FILE)]
    for name in ("yote", "wali"):
        page = open_page(browser, installs=False)
        page.add_init_script(_BRISK)
        load(page, f"{host.url}#game={name}&opponent=1&lang=fr")
        _play_to_the_end(page, name)
        label = f"A first game of {name}, at level 1, in French, to its result"
        verdicts.append(_report(label, _kilobytes(host), "KB", _FIRST_GAME))
        page.close()
    page = open_page(browser)
    load(page, host.url)
    wait_for(page, "navigator.serviceWorker.controller")
    verdicts.append(_report("The whole first visit", _kilobytes(host), "KB", _WHOLE_VISIT))
    own, before = own_files(), host.files
    own["fr.json"] = own["fr.json"].replace(b"Annuler", b"Reculer")
    host.publish(site_files(own=own))
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    wait_for(page, "(await navigator.serviceWorker.ready).waiting")
    _report("An update that changes one text", _kilobytes(host), "KB")
    host.files = before
    page.close()
    return verdicts


def _visits(browser: Browser, url: str, throttled: bool) -> tuple[float, float]:
    """A first visit and a return visit."""
    page = open_page(browser)
    session = page.context.new_cdp_session(page)
    if throttled:
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **_SLOW_LINE})
    first = load(page, url)
    if page.evaluate("!!window.bridge"):
        wait_for(page, "navigator.serviceWorker.controller")
    time.sleep(0.5)
    again = load(page, url)
    page.context.close()
    return first, again


def _times(browser: Browser, host: Host, empty: Host) -> list[bool]:
    verdicts = []
    for throttled in (False, True):
        runs = [[_visits(browser, h.url, throttled) for h in (host, empty)] for _ in range(_RUNS)]
        for index, (visit, budget) in enumerate((("First", None), ("Return", _RETURN_VISIT))):
            ours, bare = (statistics.median(run[side][index] for run in runs) for side in (0, 1))
            line = "1.6 Mbit/s" if throttled else "loopback"
            label = f"{visit} visit, {line}, {ours:.0f} ms against {bare:.0f} ms"
            verdicts.append(_report(label, ours / bare, "times", budget))
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["sizes"])
    parts = [_sizes] if parser.parse_args().only else [_sizes, _times]
    host, empty = Host(site_files()), Host(empty_site())
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        verdicts = [within for part in parts for within in part(browser, host, empty)]
    if not all(verdicts):
        sys.exit("A budget is passed.")


if __name__ == "__main__":
    main()
