"""A stand-in for GitHub Pages, for tests and benchmarks: a sub-path and `max-age=600`."""

import threading
import time
from http.server import BaseHTTPRequestHandler

from yote.site.serve import Server

FOLDER = "games/yote/"


class Host(Server):
    """Serves `files` from a thread. `log` lists each path sent, with its size.

    If a path contains `cut`, the host sends half of the file and closes the connection. If it
    contains `hang`, the host sends half and waits until `hang` changes. `vary` is the Vary header.
    """

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(0, {})
        self.publish(files)
        self.url = f"http://127.0.0.1:{self.server_port}/{FOLDER}"
        self.log: list[tuple[str, int]] = []
        self.cut = self.hang = ""
        self.vary = "Accept-Encoding"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, files: dict[str, bytes]) -> None:
        self.files = {FOLDER + path: content for path, content in files.items()}

    def cache_headers(self, path: str) -> dict[str, str]:
        return {"Cache-Control": "max-age=600", "Vary": self.vary}

    def send(self, handler: BaseHTTPRequestHandler, path: str, body: bytes) -> None:
        body = body[: len(body) // 2] if self.cut and self.cut in path else body
        self.log.append((path.removeprefix(FOLDER), len(body)))
        if self.hang and self.hang in path:
            super().send(handler, path, body[: len(body) // 2])
            body = body[len(body) // 2 :]
            while self.hang and self.hang in path:
                time.sleep(0.02)
        super().send(handler, path, body)

    def stop(self) -> None:
        self.hang = ""
        self.shutdown()
        self.server_close()
