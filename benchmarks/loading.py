"""Download size and start-up, beside an empty PyScript page: `python -m benchmarks.loading`."""

import json
import statistics
import time
import tomllib

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch
from tools.hosting import Host
from yote.site import template
from yote.site.files import own_files, site_files
from yote.site.runtime import runtime_files

_RUNS = 15
_SLOW_LINE = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
_CLOCK = """window.ready = new Promise((done) => new MutationObserver(() => done(performance.now()))
    .observe(document, {subtree: true, attributeFilter: ["data-position"]}))"""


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


def _kilobytes(host: Host) -> str:
    sent = sum(size for _, size in host.log)
    host.log.clear()
    return f"{sent / 1000:.0f} KB"


def _sizes(browser: Browser, host: Host, empty: Host) -> None:
    load(open_page(browser), empty.url)
    print("Empty PyScript page:", _kilobytes(empty))
    for name in ("yote", "wali"):
        page = open_page(browser, installs=False)
        load(page, f"{host.url}#game={name}&opponent=8&side=pebbles")
        wait_for(page, "board.dataset.position.includes(' o ')")
        print(f"A first game of {name}, the computer included:", _kilobytes(host))
        page.close()
    page = open_page(browser)
    load(page, host.url)
    wait_for(page, "navigator.serviceWorker.controller")
    print("The whole first visit:", _kilobytes(host))
    own, before = own_files(), host.files
    own["fr.json"] = own["fr.json"].replace(b"Annuler", b"Reculer")
    host.publish(site_files(own=own))
    page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
    wait_for(page, "(await navigator.serviceWorker.ready).waiting")
    print("An update that changes one text:", _kilobytes(host), flush=True)
    host.files = before
    page.close()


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


def main() -> None:
    host, empty = Host(site_files()), Host(empty_site())
    print(f"yote.html: {len(site_files()['yote.html']) / 1e6:.2f} MB")
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        _sizes(browser, host, empty)
        for throttled in (False, True):
            runs = [
                [_visits(browser, h.url, throttled) for h in (host, empty)] for _ in range(_RUNS)
            ]
            for index, visit in enumerate(("First visit", "Return visit")):
                ours, bare = (
                    statistics.median(run[side][index] for run in runs) for side in (0, 1)
                )
                line = "1.6 Mbit/s" if throttled else "loopback"
                print(
                    f"{visit}, {line}: {ours:.0f} ms against {bare:.0f} ms, {ours / bare:.2f} times"
                )


if __name__ == "__main__":
    main()
