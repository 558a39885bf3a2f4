"""The page without a browser: the real app and engine, on a pretend clock and storage."""

import heapq
import html
import itertools
import json
import re
import zlib

from tests.games import ROOT
from web import texts
from web.app import App
from yote import datafiles
from yote.ai.service import Service
from yote.board import NAMES
from yote.notation import parse_move

ADDRESS = "https://example.org/yote/"
_ids = itertools.count(1)


def catalogue(language):
    return json.loads((ROOT / f"web/languages/{language}.json").read_text(encoding="utf-8"))


def install_puzzles():
    for path in (ROOT / "web/data").glob("*.jsonl"):
        datafiles._loaded[path.stem + ".bin"] = path.read_bytes()


class Storage:
    def __init__(self, values=()):
        self.values, self.full, self.touched = dict(values), False, 0

    def get(self, key):
        self.touched += 1
        return self.values.get(key)

    def set(self, key, text):
        if not self.full:
            self.values[key] = text
        return not self.full

    def remove(self, key):
        self.values.pop(key, None)

    def works(self):
        return True

    def keys(self, prefix):
        self.touched += len(self.values)
        return [key for key in self.values if key.startswith(prefix)]


class Source:
    def __init__(self, data):
        self.data, self.size = data, len(data)

    def read(self, start, end):
        return self.data[start:end]


class Channel:
    def __init__(self, browser, heard):
        self.browser, self.heard, self.service = browser, heard, Service()
        browser.later(1, lambda: heard(""))

    def send(self, text):
        self.browser.later(20, lambda: self.heard(self.service.handle(text)))

    def install(self, name, data):
        self.browser.later(1, lambda: self.heard(""))


class Page:
    """Stands in for `Browser`, and has a player's verbs."""

    languages = ["en", "fr", "pt"]

    def __init__(self, link="", storage=None, language="en"):
        install_puzzles()
        texts.use(catalogue(language))
        self.storage, self.language, self.link = storage or Storage(), language, link
        self.clock, self.timers, self.spoken, self.fields, self.saved = 0, [], [], {}, {}
        self.history, self.at, self.outside = [""], 0, self
        self.app = App(self)
        self.app.handle(self.app.start)
        self.wait(5)

    # The player

    def wait(self, milliseconds):
        end = self.clock + milliseconds
        while self.timers and self.timers[0][0] <= end:
            self.clock, _, action = heapq.heappop(self.timers)
            action()
        self.clock = end

    def do(self, *commands):
        for command in commands:
            assert command in self.controls(), (command, self.controls())
            self.app.handle(lambda: self.app.act(command))  # noqa: B023
            self.wait(5)

    def tap(self, *squares):
        for square in squares:
            self.app.handle(lambda: self.screen.tap(NAMES.index(square)))  # noqa: B023

    def play(self, *moves):
        for move in moves:
            self.tap(*re.findall("[a-f][1-5]", str(parse_move(str(move)))))

    def follow(self, link):
        self.link = link
        self.app.handle(self.app.on_history)
        self.wait(5)

    def bring(self, text):
        self.app.handle(lambda: self.app.receive("take_text", text))
        self.wait(50)

    def controls(self):
        regions, moves = self.regions, self.frame.lists["move-list"]
        shown = regions["notice"] + (regions["sheet"] or "".join([*regions.values(), *moves]))
        found = re.findall(r'data-do="([^"]*)"( aria-disabled)?', shown)
        return [html.unescape(command) for command, disabled in found if not disabled]

    def text(self, region):
        return html.unescape(re.sub("<[^>]*>", " ", self.regions[region])).strip()

    def games(self):
        values = self.storage.values.items()
        return {key: json.loads(text) for key, text in values if ":game:" in key}

    @property
    def screen(self):
        return self.app.navigation.screen

    @property
    def position(self):
        return self.frame.attributes["board", "data-position"]

    @property
    def result(self):
        return self.frame.attributes["board", "data-result"]

    # The browser

    def draw(self, frame):
        self.frame = frame
        sheet = frame.regions["sheet-body"] + frame.regions["sheet-foot"]
        self.regions = {**frame.regions, "sheet": sheet}

    def announce(self, text):
        self.spoken.append(text)

    def later(self, milliseconds, action):
        timer = next(_ids)
        heapq.heappush(self.timers, (self.clock + milliseconds, timer, action))
        return timer

    def cancel(self, timer):
        self.timers = sorted(entry for entry in self.timers if entry[1] != timer)

    def address(self):
        return ADDRESS + self.link

    def state(self):
        return self.history[self.at]

    def remember(self, state, replace):
        self.link = ""
        if replace:
            self.history[self.at] = state
        else:
            self.at += 1
            self.history[self.at :] = [state]

    def go_back(self, entries):
        assert entries <= self.at, "this would leave the page"
        self.at -= entries
        self.later(1, lambda: self.app.handle(self.app.on_history))

    def fetch(self, name, done, failed):
        self.later(1, lambda: done(b""))

    def fetch_text(self, name, done, failed):
        self.later(1, lambda: done(json.dumps(catalogue(name[:2]))))

    def open_channel(self, heard, in_worker):
        return Channel(self, heard)

    def value(self, identifier):
        return self.fields.get(identifier, "")

    def random_id(self):
        return f"{zlib.crc32(str(next(_ids)).encode()):08x}"

    def now(self):
        return f"2026-12-25T10:00:{self.clock // 1000 % 60:02}"

    def spell_date(self, moment, language):
        return moment[:10]

    def public_address(self):
        return ADDRESS

    def download(self, name, pieces):
        self.saved[name] = "".join(pieces)

    def text_source(self, text):
        return Source(text.encode())

    def _nothing(self, *arguments):
        return ""

    sound = install = keep_storage = is_one_file = licences_address = language_name = _nothing
    can_share = copy = share_picture = print_page = _nothing

    def is_tablet(self):
        return False
