"""Serves a site from memory on the loopback address, as GitHub Pages would send it."""

import errno
import gzip
import sys
import webbrowser
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from yote.site.files import site_files

# A browser keeps saved games per host and port, so the default port must not change.
DEFAULT_PORT = 8642
# Windows denies access to a port that another program holds for itself.
_UNAVAILABLE = {errno.EADDRINUSE: "in use", errno.EACCES: "in use or reserved"}
_COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int, files: dict[str, bytes]) -> None:
        # On Windows this option shares a port that is in use, and a restart does not need it.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files

    def cache_headers(self, path: str) -> dict[str, str]:
        return {"Cache-Control": "max-age=600" if path.startswith("assets/") else "no-cache"}

    def send(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        handler.wfile.write(body)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)[1:]
        path += "index.html" if not path or path.endswith("/") else ""
        body = self.server.files.get(path)
        if body is None:
            self.send_error(404)
            return
        kind = _COMPRESSED_TYPES.get(PurePosixPath(path).suffix)
        self.send_response(200)
        if kind and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        other = "image/png" if path.endswith(".png") else "application/octet-stream"
        self.send_header("Content-Type", kind or other)
        self.send_header("Content-Length", str(len(body)))
        for name, value in self.server.cache_headers(path).items():
            self.send_header(name, value)
        try:
            self.end_headers()
            if self.command == "GET":
                self.server.send(self, path, body)
        except ConnectionError:
            pass  # the browser went away

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(port: int | None, open_browser: bool) -> None:
    if port is not None and port > 65535:
        raise ValueError(f"there is no port {port}; the highest is 65535")
    chosen = DEFAULT_PORT if port is None else port
    try:
        server = Server(chosen, {})
    except OSError as error:
        if error.errno not in _UNAVAILABLE:
            raise
        cause = _UNAVAILABLE[error.errno]
        raise ValueError(
            f"port {chosen} is {cause}; choose another with: yote serve --port N"
        ) from None
    with server:
        server.files = site_files()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Yoté and Wali: {address} (Ctrl+C stops)", flush=True)
        if open_browser:
            webbrowser.open(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
