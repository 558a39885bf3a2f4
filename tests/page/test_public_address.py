"""Where shared links point, also from addresses that no desktop browser can open."""

import runpy
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.games import ROOT

SITE = "https://example.org/yote/"


@pytest.mark.parametrize(
    ("opened", "shared"),
    [
        ("content://media/external/downloads/12", SITE),
        ("file:///sdcard/yote.html", SITE),
        ("http://localhost:8642/", SITE),
        ("https://example.net/mirror/", "https://example.net/mirror/"),
    ],
)
def test_links_point_to_an_address_that_others_can_open(monkeypatch, opened, shared):
    url = urlsplit(opened)
    place = SimpleNamespace(
        protocol=url.scheme + ":",
        hostname=url.hostname,
        origin=f"{url.scheme}://{url.netloc}",
        pathname=url.path,
    )
    window = SimpleNamespace(location=place, bridge=SimpleNamespace(address=SITE))
    monkeypatch.setitem(sys.modules, "pyscript", SimpleNamespace(window=window, document=None))
    assert runpy.run_path(str(ROOT / "web/dom/outside.py"))["public_address"]() == shared
