"""Starts Chromium under Playwright: the one on PATH, else Playwright's own."""

import shutil

from playwright.sync_api import Browser, BrowserType

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(chromium: BrowserType, *arguments: str) -> Browser:
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    path = next((path for path in found if path), None)
    return chromium.launch(executable_path=path, args=[*_QUIET, *arguments])
