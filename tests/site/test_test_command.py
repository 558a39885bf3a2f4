import platform
import subprocess
import sys
from pathlib import Path

import pytest

from tools import system
from tools import test as command


@pytest.mark.parametrize("failing", range(7))
def test_the_command_fails_when_any_check_does(monkeypatch, failing):
    ran = []

    def call(words):
        ran.append([Path(words[0]).stem, *words[1:]])
        return 3 if len(ran) == failing else 0

    monkeypatch.setattr(subprocess, "call", call)
    assert command.check(["-k", "a b"]) == (3 if failing else 0)
    if not failing:
        assert ran[-1] == ["pytest", "-q", "-n", "2", "--dist", "worksteal", "-k", "a b"]


def test_a_step_is_heard_only_when_it_fails(capfd):
    system.quietly("talk", sys.executable, "-c", "print('noise')")
    assert capfd.readouterr() == ("", "")
    with pytest.raises(SystemExit, match="Could not talk"):
        system.quietly("talk", sys.executable, "-c", "print('the cause'); exit(1)")
    assert "the cause" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("name", "apt", "playwright"),
    [
        ("debian", True, []),
        ("ubuntu", True, ["install-deps", "install"]),
        ("fedora", False, ["install"]),
        (None, False, ["install"]),  # macOS and Windows
    ],
)
def test_each_system_gets_browsers_from_one_place(monkeypatch, name, apt, playwright):
    def release():
        if name is None:
            raise FileNotFoundError
        return {"ID": name}

    steps, packages = [], []
    monkeypatch.delenv("YOTE_BROWSERS", raising=False)
    monkeypatch.setattr(platform, "freedesktop_os_release", release)
    monkeypatch.setattr(system, "has_apt", lambda: apt)
    monkeypatch.setattr(system, "succeeds", lambda *_: False)
    monkeypatch.setattr(system, "apt_install", packages.extend)
    monkeypatch.setattr(system, "quietly", lambda _, *words: steps.append(words))
    command.set_up()
    assert [words[3] for words in steps if words[2] == "playwright"] == playwright
    assert ("firefox-esr" in packages, "libnss3" in packages) == (name == "debian", apt)
