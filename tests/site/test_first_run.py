"""A checkout with an empty cache, whose registries are a local port that refuses connections."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from tests.games import ROOT
from yote.site.runtime import node_modules


@pytest.mark.parametrize("tool", ["pip", "npm"])
def test_a_first_run_with_no_connection_is_one_line(tmp_path, tool):
    checkout = tmp_path / "checkout"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    python = sys.executable
    if tool == "pip":  # a Python that lacks mpy-cross
        subprocess.run([python, "-m", "venv", tmp_path / "env"], check=True)
        python = shutil.which("python", path=next((tmp_path / "env").glob("[bS]*")))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        env = {k: v for k, v in os.environ.items() if not k.upper().startswith(("PIP_", "NPM_"))}
        env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": address, "no_proxy": "127.0.0.1"}
        env |= {"npm_config_registry": address, "npm_config_cache": str(tmp_path / "npm")}
        command = [python, "-m", "yote", "build", "site"]
        done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert line.endswith(": the first run needs a connection.")
    assert ("mpy-cross" if tool == "pip" else "PyScript") in line
    assert done.returncode == 2
    assert list((checkout / ".cache").iterdir()) == []


def test_a_build_does_not_fetch_the_linters():
    assert (node_modules() / "wabt").is_dir()
    assert list(node_modules().glob("*lint*")) == []
