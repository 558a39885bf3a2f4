"""What only a real browser can show of a class, and of sending a move."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from yote.site.files import site_files

SHARES = """navigator.share = async (data) =>
  void (window.shared = [data, navigator.userActivation.isActive]);"""


def scanned(tab):
    """The link in the code, from a picture of the whole screen at a third of its size."""
    tab.do("share.large")
    picture = Image.open(io.BytesIO(tab.page.screenshot())).reduce(3)
    (code,) = zxingcpp.read_barcodes(picture)
    return code.text.removeprefix(tab.url)


def test_one_tap_hands_the_message_to_the_device_s_share_sheet(visit):
    tab = visit("#game=wali", script=SHARES)
    tab.do("new", "new.opponent distant", "new.placed")
    tab.page.locator("#own-name").press_sequentially("Aïcha 🐎")
    tab.do("play", "send.invite")
    data, is_in_the_tap = tab.page.evaluate("shared")
    assert (data["text"], is_in_the_tap) == ("Aïcha 🐎 invites you to play Wali!", True)
    friend = visit(data["url"].removeprefix(tab.url))
    expect(friend.notice).to_contain_text("Aïcha 🐎 invites you")
    assert friend.position == tab.position


def test_homework_goes_out_and_progress_comes_back_by_code_and_is_printed(visit):
    teacher = visit("#position=5o/6/xo4/6/5o x 0 0", size=(1280, 720), locale="fr")
    teacher.do("menu", "settings", "teachers", "close", "menu", "editor", "editor.exercise")
    teacher.do("class.goal.add", "class.assign puzzles", "class.moves 2")
    for tile in teacher.sheet.locator(".tiles button").all():
        teacher.press(tile)
    teacher.do("class.worksheet")
    for paper, landscape in (("A4", False), ("Letter", False), ("A4", True)):
        pdf = teacher.page.pdf(format=paper, landscape=landscape)
        pages = [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]
        assert [len(re.findall(r"\d\. Yoté", page)) for page in pages] == [6, 1, 0]
        assert "a3-c3xf1" in pages[2]
    teacher.do("class.assign", "share.link")

    home = visit(scanned(teacher), size=(1280, 720))
    expect(home.status).to_contain_text("Win 2 pieces in 1 move")
    home.play("a3-c3xf5")
    home.do("path.continue")
    home.page.fill("#own-name", "=João")
    home.page.press("#own-name", "Enter")
    home.do("class.homework.send")
    teacher.open(scanned(home))
    teacher.do("class.report.add")
    lines = teacher.download("class.table.save").read_bytes().decode().split("\r\n")
    assert (lines[0][:7], lines[1][:22]) == ('\ufeff"Nom";', '"\'=João";0;0;0;0;0;3;;')


def test_the_page_has_a_preview_whose_picture_no_player_downloads():
    site = site_files("https://example.org/yote/")
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', site["index.html"].decode()))
    assert tags.keys() >= {"title", "description"}
    path = tags["image"].split("https://example.org/yote/")[1]
    assert Image.open(io.BytesIO(site[path])).size == (1200, 630)
    assert path.encode() not in site["sw.js"]
