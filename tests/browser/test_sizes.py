"""The site keeps within its size limits even with one more language than it has today."""

import codecs
import json
import re
import shutil
import subprocess
import sys

import pytest

from benchmarks import loading
from tests.games import ROOT
from yote.site.runtime import CACHE


def scrambled(text):
    """ROT13 outside the {placeholders}, so that the words do not compress against the French."""
    if isinstance(text, list):
        return [scrambled(item) for item in text]
    if not isinstance(text, str):
        return text
    pieces = re.split(r"(\{.*?\})", text)
    return "".join(it if it.startswith("{") else codecs.encode(it, "rot13") for it in pieces)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """What `yote build` writes once web/languages also holds a made-up language, qaa.json."""
    checkout = tmp_path_factory.mktemp("sizes") / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    CACHE.mkdir(exist_ok=True)
    (checkout / ".cache").symlink_to(CACHE)
    french = json.loads((checkout / "web/languages/fr.json").read_bytes())
    texts = json.dumps({key: scrambled(text) for key, text in french.items()})
    (checkout / "web/languages/qaa.json").write_text(texts)
    subprocess.run([sys.executable, "-m", "yote", "build", "built"], cwd=checkout, check=True)
    built = checkout / "built"
    paths = (path for path in built.rglob("*") if path.is_file())
    return {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}


def languages_sent(host):
    """The languages whose code is a word in the name of a file that the host has sent."""
    codes = {"qaa", *(path.stem for path in ROOT.glob("web/languages/*.json"))}
    return codes & {word for path, _ in host.log for word in re.split(r"\W", path)}


def test_a_first_game_is_within_its_limit_and_downloads_only_its_own_language(chromium, host):
    loading.play_first_game(chromium, host, "yote")
    assert languages_sent(host) == {"fr"}
    assert loading.kilobytes_sent(host) <= loading.FIRST_GAME_KB


def test_a_whole_visit_is_within_its_limit(chromium, host):
    loading.visit_until_offline(chromium, host).context.close()
    assert "qaa" in languages_sent(host)
    assert loading.kilobytes_sent(host) <= loading.WHOLE_VISIT_KB


def test_the_one_file_is_within_its_limit(site):
    assert b'"qaa.json"' in site["yote.html"]
    assert len(site["yote.html"]) / 1000 <= loading.ONE_FILE_KB
