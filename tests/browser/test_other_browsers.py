"""A whole game against the computer in real Firefox and WebKit, driven by WebDriver."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.tab import BRISK, Pace, play_through, squares_of

WATCH = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...said) => errors.push(said.join(" "));
"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed"
    return path


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": ":" + screen.stdout.readline().strip()}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def play_a_game(driver, url, name):
    def board(attribute):
        return driver.find_element(By.ID, "board").get_dom_attribute("data-" + attribute) or ""

    driver.get(f"{url}#game={name}&opponent=1")
    driver.execute_script(BRISK + WATCH)
    waiting = WebDriverWait(driver, 40, poll_frequency=0.05)
    waiting.until(lambda _: board("position"))

    pace = Pace()

    def answer(move):
        before = board("position")
        for square in squares_of(move):
            pace.before(100 * ord(square[0]), 100 * ord(square[1]))
            driver.find_element(By.ID, square).click()
            pace.after()
        waiting.until(lambda _: board("position") != before)
        waiting.until(lambda _: " x " in board("position") or board("result") != "*")
        return board("position")

    game = play_through(name, answer)
    assert board("result") == game.outcome.result
    assert driver.execute_script("return [errors, notice.textContent]") == [[], ""]


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_a_whole_game_hosted_and_another_from_one_file(request, host, site, tmp_path, browser):
    driver = request.getfixturevalue(browser)
    play_a_game(driver, host.url, "wali")
    (tmp_path / "yote.html").write_bytes(site["yote.html"])
    play_a_game(driver, (tmp_path / "yote.html").as_uri(), "yote")
