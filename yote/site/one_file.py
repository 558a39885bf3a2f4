"""The whole game in one HTML file, which runs from file:// with no connection.

It is made from a recipe: the page, with the site's files cut out of it. The build follows the
recipe here, and the hosted page follows it in web/js/boot.js, with the files that it has cached.
"""

import base64
import json
import re
from fnmatch import fnmatch

from yote.site import template
from yote.site.patches import FOR_ONE_FILE, patched

Edit = tuple[int, int, str]  # a range of bytes and what replaces it, in Latin-1
# A text; a file's name and the edits to it, which stand for its base64; or None, for the address.
Part = str | tuple[str, *tuple[Edit, ...]] | None

_POLICY = (
    "default-src 'none'; script-src data: 'unsafe-eval' {scripts}; style-src {styles}; "
    "worker-src blob:; child-src blob:; connect-src data:; img-src data:; base-uri 'none'; "
    "form-action 'none'"
)
_SCRIPT = "text/javascript"
_ADDRESS = "@address@"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _data_url(content: bytes, kind: str = "application/octet-stream") -> str:
    return f"data:{kind};base64,{_base64(content)}"


def _page(own: dict[str, bytes], runtime: dict[str, bytes], icon: bytes) -> str:
    """file:// blocks module files, so an import map sends each module to a data: URL."""
    urls = {name: _data_url(content) for name, content in own.items()}
    urls["micropython.wasm"] = _data_url(runtime["micropython.wasm"], "application/wasm")
    modules = patched(runtime, FOR_ONE_FILE).items()
    imports = {name: _data_url(code, _SCRIPT) for name, code in modules if name.endswith("js")}
    imports["file:///interpreter.mjs"] = _data_url(
        template.script("interpreter.js").encode(), _SCRIPT
    )
    head = (
        f'<link rel="icon" href="{_data_url(icon, "image/svg+xml")}">\n'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
    )
    urls["micropython.mjs"] = "file:///interpreter.mjs"
    urls["core.js"] = "core.js"
    page = template.page(urls, _ADDRESS, _POLICY, head, template.script("one-file.js"))
    catalogues = (json.loads(own[name]) for name in own if name.endswith(".json"))
    limits = "".join("<br>" + texts.get("share.file.iphone", "") for texts in catalogues)
    return page.decode().replace("</noscript>", limits + "</noscript>", 1)


def _edits(name: str, content: bytes) -> list[Edit]:
    """The patches to a file, in a form that needs no regular expressions to apply."""
    edits: list[Edit] = []
    for patch in FOR_ONE_FILE:
        if fnmatch(name, patch.files):
            matches = reversed(list(re.finditer(patch.old, content)))
            edits += [
                (*match.span(), match.expand(patch.new).decode("latin-1")) for match in matches
            ]
            content = re.sub(patch.old, patch.new, content)
    return edits


def _edited(content: bytes, edits: list[Edit]) -> bytes:
    for start, end, piece in edits:
        content = content[:start] + piece.encode("latin-1") + content[end:]
    return content


def recipe(own: dict[str, bytes], runtime: dict[str, bytes], icon: bytes) -> list[Part]:
    cut: dict[str, Part] = {json.dumps(_ADDRESS): None}
    for name, content in {**own, **runtime}.items():
        edits = _edits(name, content) if name in runtime else []
        cut[_base64(_edited(content, edits))] = (name, *edits)
    pieces = re.split(f'((?<=;base64,)[\\w+/=]+|"{_ADDRESS}")', _page(own, runtime, icon))
    return [cut.get(piece, piece) for piece in pieces]


def one_file(parts: list[Part], files: dict[str, bytes], address: str) -> bytes:
    def fill(part: Part) -> str:
        if part is None:
            return json.dumps(address, ensure_ascii=False).replace("<", "\\u003c")
        if isinstance(part, str):
            return part
        name, *edits = part
        return _base64(_edited(files[name], edits))

    return "".join(map(fill, parts)).encode()
