"""Fills in each {{name}} of index.html, for the hosted site or for the one-file game."""

import base64
import hashlib
import html
import json
import re
import tomllib

from yote.board import NAMES, RANKS, STRIDE
from yote.site.runtime import SOURCES, minified


def source(path: str) -> str:
    return (SOURCES / path).read_text(encoding="utf-8")


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def script(name: str) -> str:
    """A script of web/js, minified."""
    return minified()[name].decode()


def _drawings(*names: str) -> str:
    """What these files of web/art hold, without their outer <svg> tags."""
    return "".join(re.sub(r"</?svg.*?>", "", source(f"web/art/{name}.svg")) for name in names)


def _cells() -> str:
    """The page gives `data-square` to those that the board in use has."""
    rows = (NAMES[rank * STRIDE : (rank + 1) * STRIDE] for rank in reversed(range(RANKS)))
    cell = '<div role="gridcell" id="{0}" tabindex="{1}"></div>'
    return "".join(
        '<div role="row">'
        + "".join(cell.format(name, 0 if name == "c3" else -1) for name in row)
        + "</div>"
        for row in rows
    )


def _languages() -> dict[str, dict[str, str]]:
    """What the page must be able to say in each language before Python has loaded."""
    languages = {}
    for path in sorted((SOURCES / "web/languages").glob("*.json")):
        texts = json.loads(path.read_text(encoding="utf-8"))
        words = {key[5:]: text for key, text in texts.items() if key.startswith("boot.")}
        languages[path.stem] = {"name": texts["language.name"], **words}
    return languages


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def page(
    urls: dict[str, str],
    address: str,
    policy: str,
    head: str,
    more_boot: str = "",
) -> bytes:
    """`urls` locates each file. In `policy`, {scripts} and {styles} allow the inline ones."""
    config = tomllib.loads(source("pyscript.toml"))
    config["interpreter"] = urls["micropython.mjs"]
    languages = _languages()
    old = {code: html.escape(words.pop("old")) for code, words in languages.items()}
    arguments = f"{_json(old)},{_json('importmap' in head)}"
    parts = {
        "too_old": script("too-old.js") + f"stopIfTooOld({arguments})",
        "head": head,
        "styles": minified()["styles.css"].decode(),
        "art": _drawings("board", "icons"),
        # The page holds the faces as text, and parses them only once the board takes input.
        "faces": _drawings("animals", "people"),
        "cells": _cells(),
        "site": _json({"files": urls, "languages": languages, "address": address}),
        "boot": script("boot.js") + more_boot,
        "plugins": _json({"plugins": config["plugins"]}),
        "config": _json(config),
        "start": source("web/start.py"),
        "pyscript": f"import {_json(urls['core.js'])};",
    }
    inline = [parts["boot"], parts["pyscript"], *re.findall("<script.*?>(.*)</script>", head)]
    parts["policy"] = policy.format(
        scripts=" ".join(f"'sha256-{sha256(code.encode())}'" for code in inline),
        styles=f"'sha256-{sha256(parts['styles'].encode())}'",
    )
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], source("index.html")).encode()
