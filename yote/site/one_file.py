"""The whole game in one HTML file, which runs from file:// with no connection."""

import base64
import json

from yote.site import template
from yote.site.patches import FOR_ONE_FILE, patched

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
    modules = patched(runtime, FOR_ONE_FILE).items()
    imports = {name: _data_url(code, _SCRIPT) for name, code in modules if name.endswith("js")}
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
