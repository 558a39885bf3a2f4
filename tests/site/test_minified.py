import shutil

import pytest

from tests.games import ROOT
from yote.site import runtime


@pytest.fixture
def web(monkeypatch, tmp_path):
    """A copy of our scripts and styles, which the build reads instead, with a cache of its own."""
    modules = runtime.node_modules()
    for name in ("web/js", "web/styles"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.setattr(runtime, "SOURCES", tmp_path)
    monkeypatch.setattr(runtime, "CACHE", tmp_path / ".cache")
    monkeypatch.setattr(runtime, "node_modules", lambda: modules)
    return tmp_path / "web"


def test_a_new_style_sheet_is_minified_and_comes_last(web):
    before = runtime.minified()["styles.css"].strip()
    (web / "styles/new.css").write_text("/* A comment. */\n.new { margin: 0px; }\n")
    assert runtime.minified()["styles.css"].strip() == before + b".new{margin:0}"


def test_node_runs_again_only_after_a_change(web, monkeypatch):
    first = runtime.minified()
    monkeypatch.setattr(runtime, "node", lambda: "there-is-no-node")
    assert runtime.minified() == first
    (web / "js/sw.js").write_text("changed();")
    with pytest.raises(FileNotFoundError):
        runtime.minified()


def test_a_syntax_error_stops_the_build_and_shows_its_line(web):
    (web / "js/sw.js").write_text("const broken = ;")
    with pytest.raises(ValueError, match="const broken"):
        runtime.minified()
