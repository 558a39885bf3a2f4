"""Starts Chromium under Playwright: Debian's on Debian, else Playwright's own."""

from playwright.sync_api import Browser, BrowserType

from tools.system import installed, uses_debian_browsers

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(chromium: BrowserType, *arguments: str) -> Browser:
    arguments = (*_QUIET, *arguments)
    if uses_debian_browsers():
        return chromium.launch(executable_path=installed("chromium"), args=arguments)
    # The channel picks the whole browser, as Debian's is, and not the cut-down headless shell.
    return chromium.launch(channel="chromium", args=arguments)
