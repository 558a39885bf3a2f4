"""The whole game in one HTML file, which runs from file:// with no connection."""

import base64
import json
import re

from yote.site import template

_POLICY = (
    "default-src 'none'; script-src data: 'unsafe-eval' {scripts}; style-src {styles}; "
    "worker-src blob:; connect-src data:; img-src data:; base-uri 'none'; form-action 'none'"
)
_SCRIPT = "text/javascript"


def _data_url(content: bytes, kind: str = "application/octet-stream") -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def one_file(own: dict[str, bytes], runtime: dict[str, bytes], icon: bytes, address: str) -> bytes:
    """file:// blocks module files, so an import map sends each module to a data: URL."""
    urls = {name: _data_url(content) for name, content in own.items()}
    urls["micropython.wasm"] = _data_url(runtime["micropython.wasm"], "application/wasm")
    imports = {}
    for name, content in runtime.items():
        if name.endswith("js"):
            # A data: URL has no neighbours, so each module names the others by their bare names.
            bare = re.sub(rb'"\./((?:core|error)-[\w-]+\.js)"', rb'"\1"', content)
            imports[name] = _data_url(bare.replace(b"import.meta.url", b'"file:///"'), _SCRIPT)
    imports["file:///interpreter.mjs"] = _data_url(
        template.source("web/js/interpreter.js").encode(), _SCRIPT
    )
    head = (
        f'<link rel="icon" href="{_data_url(icon, "image/svg+xml")}">\n'
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>'
    )
    urls["micropython.mjs"] = "file:///interpreter.mjs"
    urls["core.js"] = "core.js"
    return template.page(urls, address, _POLICY, head, template.source("web/js/one-file.js"))
