"""Fills in index.html, for the hosted site or for the one-file game."""

import base64
import hashlib
import html
import json
import re
import tomllib

from yote.board import NAMES, RANKS, STRIDE
from yote.site.runtime import SOURCES

_STYLES = ("base", "board", "moments", "layout", "sheets", "trail", "class")


def source(path: str) -> str:
    return (SOURCES / path).read_text(encoding="utf-8")


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _lean(text: str) -> str:
    """Drops comments that stand on their own lines, and indentation."""
    text = re.sub(r"(?ms)^\s*(//.*?$|/\*.*?\*/|<!--.*?-->)", "", text)
    return re.sub(r"\n\s+", "\n", text).strip()


def _art(*names: str) -> str:
    return _lean("".join(re.sub(r"</?svg.*?>", "", source(f"web/art/{it}.svg")) for it in names))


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
        "too_old": _lean(source("web/js/too-old.js")).replace("/* words, isOneFile */", arguments),
        "head": head,
        "styles": _lean("".join(source(f"web/styles/{name}.css") for name in _STYLES)),
        "art": _art("board", "icons"),
        "faces": _art("animals", "people"),
        "cells": _cells(),
        "site": _json({"files": urls, "languages": languages, "address": address}),
        "boot": _lean(source("web/js/boot.js") + more_boot),
        "plugins": _json({"plugins": config["plugins"]}),
        "config": _json(config),
        "start": source("web/start.py"),
        "pyscript": f"import {_json(urls['core.js'])};",
    }
    inline = [parts["boot"], parts["pyscript"], *re.findall("<script.*?>(.*)</script>", head)]
    parts["policy"] = policy.format(
        scripts=" ".join(f"'sha256-{sha256(script.encode())}'" for script in inline),
        styles=f"'sha256-{sha256(parts['styles'].encode())}'",
    )
    return re.sub(
        r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], _lean(source("index.html"))
    ).encode()
