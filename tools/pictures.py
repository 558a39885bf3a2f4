"""Makes the README's screenshot, the icons and a link's preview: `python -m tools.pictures`."""

import io

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tools.chromium import launch
from tools.hosting import Host
from yote.site.files import site_files
from yote.site.runtime import SOURCES

_YOTE = "c3,a1,f5,e2,b5,f1,a4,d5,e4,b1,c2,f3,b4,a2,e5,d3"
_WALI = "ox1oxo/1xx2o/oxxx1x/o2o1o/1o1xox x 0 0"
_GAP = 24


def _shot(browser: Browser, url: str, width: int, taps: str = "", height: int = 640) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.goto(url)
    for target in taps.split():
        page.wait_for_selector("[data-position]")
        page.click(target)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _preview(browser: Browser, url: str) -> Image.Image:
    """The board alone, in the middle, since some chat apps keep only a square."""
    page = browser.new_page(viewport={"width": 1280, "height": 730})
    page.goto(url)
    page.wait_for_selector("[data-position]")
    page.wait_for_timeout(1500)
    board = Image.open(io.BytesIO(page.locator("#picture").screenshot())).convert("RGB")
    whole = Image.new("RGB", (1200, 630), "#f8eedd")
    whole.paste(board, ((whole.width - board.width) // 2, (whole.height - board.height) // 2))
    return whole.quantize(96)


def main() -> None:
    with sync_playwright() as playwright:
        browser, art = launch(playwright.chromium), SOURCES / "web/art"
        for size in (192, 512):
            icon = _shot(browser, (art / "icon.svg").as_uri(), size, height=size)
            icon.quantize(24).save(art / f"icon-{size}.png", optimize=True)
        url = Host(site_files()).url
        _preview(browser, f"{url}#moves={_YOTE}").save(art / "preview.png", optimize=True)
        shots = [
            _shot(browser, f"{url}#opponent=4&moves={_YOTE}", 960, "#c3"),
            _shot(browser, f"{url}#game=wali&lang=fr&opponent=7&position={_WALI}", 360, "#d3 #d4"),
            _shot(browser, f"{url}#opponent=1", 360, "[data-do=learn]"),
        ]
    whole = Image.new("RGB", (sum(shot.width + _GAP for shot in shots) - _GAP, 640), "#8f4a1c")
    left = 0
    for shot in shots:
        whole.paste(shot, (left, 0))
        left += shot.width + _GAP
    whole.save(SOURCES / "docs/screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
