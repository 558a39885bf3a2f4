"""The browsers that Playwright cannot drive: Debian's Firefox and WebKit, and Chromium 90."""

import json
import os
import re
import select
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import websocket
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.browser import chromium_90
from tools.system import installed, uses_debian_browsers
from yote.site.runtime import pip_folder

_FLAGS = "--no-sandbox --disable-gpu --disable-background-networking --disable-quic --mute-audio"


class Driver(NamedTuple):
    open: Callable[[str], object]  # an address
    evaluate: Callable[[str], object]  # an expression, whose value JSON can hold
    click: Callable[[str], object]  # an element's id, with the mouse


def until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


def start(browser, folder):
    """A context manager that gives a Driver of "firefox" or "webkit"."""
    if not uses_debian_browsers():
        return _playwright(browser)
    return _debian_firefox(folder) if browser == "firefox" else _debian_webkit()


@contextmanager
def _playwright(browser):
    with sync_playwright() as playwright, playwright[browser].launch() as launched:
        page = launched.new_page()
        yield Driver(page.goto, page.evaluate, lambda name: page.click("#" + name))


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _debian_firefox(folder):
    """Playwright sends commands that a stock Firefox lacks, so this speaks WebDriver BiDi."""
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    command = [installed("firefox-esr"), "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", "0"]
    with log.open("w") as output, _running(command, stdout=output, stderr=output) as firefox:

        def address():
            assert firefox.poll() is None, log.read_text()
            return re.search(r"BiDi listening on (ws://\S+)\n", log.read_text())

        url = until(address, 90)[1] + "/session"
        socket = websocket.create_connection(url, 90, suppress_origin=True, http_no_proxy=["*"])
        with closing(socket):
            yield _bidi_driver(socket)


def _bidi_driver(socket):
    numbers = count()

    def call(method, **params):
        socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
        answer = json.loads(socket.recv())  # no event is subscribed to
        assert answer["type"] == "success", answer
        return answer["result"]

    def result_of(expression):
        target = {"context": context}
        answer = call("script.evaluate", expression=expression, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return answer["result"]

    def click(name):
        element = {"sharedId": result_of(f"document.getElementById('{name}')")["sharedId"]}
        move = {"type": "pointerMove", "x": 0, "y": 0}
        move["origin"] = {"type": "element", "element": element}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        call("input.performActions", context=context, actions=[mouse])

    call("session.new", capabilities={})
    context = call("browsingContext.create", type="tab")["context"]
    return Driver(
        lambda url: call("browsingContext.navigate", context=context, url=url, wait="complete"),
        lambda expression: json.loads(
            result_of(f"JSON.stringify(({expression}) ?? null)")["value"]
        ),
        click,
    )


@contextmanager
def _debian_webkit():
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with _running(command, stdout=subprocess.PIPE, text=True) as screen:
        env = {**os.environ, "DISPLAY": ":" + screen.stdout.readline().strip()}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Driver(
                driver.get,
                lambda expression: driver.execute_script(f"return ({expression})"),
                lambda name: driver.find_element(By.ID, name).click(),
            )


@contextmanager
def old_chromium(folder):
    """Gives a function that sends chromium_90.py an order, and returns its value and the errors."""

    def order(*words):
        print(json.dumps(words), file=process.stdin, flush=True)
        line = select.select([process.stdout], [], [], 60)[0] and process.stdout.readline()
        assert line, f"Chromium 90 does not answer: {log.read_text()[-1000:]}"
        return json.loads(line)

    env = {
        **os.environ,
        "PYTHONPATH": str(pip_folder(*chromium_90.WHEELS)),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QTWEBENGINE_CHROMIUM_FLAGS": _FLAGS,
    }
    command, log = [sys.executable, chromium_90.__file__, folder], folder / "log"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with log.open("w") as file, subprocess.Popen(command, env=env, stderr=file, **pipes) as process:
        try:
            yield order
        finally:
            process.kill()
