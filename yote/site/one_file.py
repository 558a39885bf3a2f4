"""The whole game in one HTML file, which runs from file:// with no connection.

The file is made from a recipe: its text, with the site's own files left out. The build follows the
recipe here. The hosted page follows it in web/js/boot.js, taking those files from its offline copy,
so that a player can save yote.html without downloading everything a second time.
"""

import base64
import json
import re

from yote.site import template
from yote.site.patches import FOR_ONE_FILE, patched

# A recipe is a list of parts. {"text": ...} is copied, {"file": name} stands for that file in
# base64, and {} stands for the site's address as a JSON string.
Part = dict[str, str]

# Safari 15.0 to 15.4 do not know worker-src, and read child-src instead.
_POLICY = (
    "default-src 'none'; script-src data: 'unsafe-eval' {scripts}; style-src {styles}; "
    "worker-src blob:; child-src blob:; connect-src data:; img-src data:; base-uri 'none'; "
    "form-action 'none'"
)
_ADDRESS = "@address@"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _data_url(content: bytes, kind: str = "application/octet-stream") -> str:
    return f"data:{kind};base64,{_base64(content)}"


def _page(own: dict[str, bytes], runtime: dict[str, bytes], icon: bytes) -> str:
    """file:// blocks module files, so an import map sends each module to a data: URL."""
    modules = patched(runtime, FOR_ONE_FILE)
    wasm = modules.pop("micropython.wasm")
    modules["file:///interpreter.mjs"] = template.script("interpreter.js").encode()
    imports = {name: _data_url(code, "text/javascript") for name, code in modules.items()}
    head = (
        f'<link rel="icon" href="{_data_url(icon, "image/svg+xml")}">\n'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
    )
    urls = {name: _data_url(content) for name, content in own.items()}
    urls["micropython.wasm"] = _data_url(wasm, "application/wasm")
    urls["micropython.mjs"] = "file:///interpreter.mjs"
    urls["core.js"] = "core.js"
    return template.page(urls, _ADDRESS, _POLICY, head, is_one_file=True).decode()


def recipe(own: dict[str, bytes], runtime: dict[str, bytes], icon: bytes) -> list[Part]:
    files = {**own, **runtime}
    left_out: dict[str, Part] = {_base64(files[name]): {"file": name} for name in files}
    left_out[f'"{_ADDRESS}"'] = {}
    pieces = re.split(f'((?<=;base64,)[\\w+/=]+|"{_ADDRESS}")', _page(own, runtime, icon))
    return [left_out.get(piece, {"text": piece}) for piece in pieces]


def one_file(parts: list[Part], files: dict[str, bytes], address: str) -> bytes:
    def fill(part: Part) -> str:
        if "file" in part:
            return _base64(files[part["file"]])
        if "text" in part:
            return part["text"]
        return template.inline_json(address)

    return "".join(map(fill, parts)).encode()
