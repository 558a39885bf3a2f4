"""Stored values and links can gain fields, and what is older still opens."""

import json
from urllib.parse import parse_qsl

import pytest

from tests.games import ROOT
from tests.page.harness.browser import Storage
from tests.page.player import Page
from web.links import fields
from yote.errors import Refusal

FIRST = json.loads((ROOT / "tests/samples/storage-1.json").read_bytes())
GAME = {"game": "wali", "moves": "c3,d3"}


def test_an_old_value_gets_a_new_field_s_default():
    assert "hands" not in FIRST["yote-wali:profile:main"]
    profile = Page(storage=Storage(FIRST)).profile()
    assert (profile["hands"], profile["lessons"]) == ([12, 12], ["yote.place"])


def test_fields_from_a_later_release_survive_every_save():
    later = {key: text[:-1] + ',"compass":[5,3]}' for key, text in FIRST.items()}
    page = Page(storage=Storage(later))
    page.tap("a1")
    page.do("menu", "settings", "setting.coach", "close", "menu", "profiles")
    page.do("save", values=["Name"])
    changed = [key for key in later if page.storage.values[key] != later[key]]
    assert [json.loads(page.storage.values[key])["compass"] for key in changed] == [[5, 3]] * 3


def test_upgrade_steps_run_in_order_from_the_value_s_version():
    def step(mark):
        return page.run(f"result = lambda value: value.update(name=value['name'] + '{mark}')")

    page = Page()
    formats = page.module("web.storage.formats")
    text, today = FIRST["yote-wali:profile:main"], formats.version("profile")
    formats.UPGRADES = {**formats.UPGRADES, "profile": [step("a")]}
    once = formats.encode("profile", formats.decode("profile", text))
    formats.UPGRADES = {**formats.UPGRADES, "profile": [step("a"), step("b")]}
    assert json.loads(once)["v"] == today + 1
    assert [formats.decode("profile", it)["name"] for it in (text, once)] == ["ab", "ab"]
    with pytest.raises(Refusal, match="stored-corrupt"):
        formats.decode("profile", '{"v":1}')


def test_the_first_signature_is_frozen():
    for link, _, _ in json.loads((ROOT / "tests/samples/links-1.json").read_bytes()):
        assert parse_qsl(fields.write_fields(fields.read_fields(link))) == parse_qsl(link)


def test_a_later_key_is_signed_by_name_and_ignored_by_a_page_that_lacks_it():
    fields = Page().module("web.links.fields")
    link = fields.write_fields({**GAME, "compass": "5,3", "from": "A"})
    assert link.startswith(fields.write_fields(GAME).split("&")[0] + "&sign=")
    assert fields.read_fields(link + "&utm_source=chat") == GAME
    fields.KEYS = (*fields.KEYS, "compass")
    assert fields.read_fields(link) == {**GAME, "compass": "5,3"}
    damaged = [link[:length] for length in range(len("#check"), len(link))]
    for text in (*damaged, link.replace("5%2C3", "5%2C4"), link.replace("&from=A", "")):
        with pytest.raises(Refusal, match="link-damaged"):
            fields.read_fields(text)


def test_a_link_from_a_newer_page_asks_for_an_update():
    page = Page("#v=1&moves=a1")
    before = dict(page.storage.values)
    page.follow("#check=unknown&v=3&moves=packed")
    assert "Update the game" in page.text("notice")
    assert (page.storage.values, page.update_checks, page.match.notation) == (before, 1, ["a1"])
