"""The worker's script. The page imports it too, to unpack its own packs and as a last resort.

A message is a text for the engine's service, or [name, bytes] for a file to install. Every
message gets one text in answer.
"""

import os

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from yote.ai.service import Service

_services: "list[Service]" = []


def install(name: str, data: "Any") -> None:
    """Puts a data file in its place, or unpacks an archive of compiled modules."""
    files = js.Module.FS
    if not name.endswith(".tar.gz"):
        files.mkdirTree("/yote/data")
        files.writeFile("/yote/data/" + name, data)
        return
    import gzip
    import tarfile

    files.writeFile("/pack", data)
    with open("/pack", "rb") as packed:
        archive: Any = tarfile.TarFile(fileobj=gzip.GzipFile(fileobj=packed))
        for entry in archive:
            files.mkdirTree("/" + entry.name.rsplit("/", 1)[0])
            with open("/" + entry.name, "wb") as target:
                target.write(archive.extractfile(entry).read())
    os.remove("/pack")


def answer(message: "Any") -> str:
    if not isinstance(message, str):
        install(message[0], message[1])
        return ""
    if not _services:
        from yote.ai.service import Service

        _services.append(Service())
    return _services[0].handle(message)


if __name__ == "__main__":
    # A port of our own keeps these messages apart from PyScript's.
    channel = js.MessageChannel.new()
    channel.port1.onmessage = lambda event: channel.port1.postMessage(answer(event.data))
    js.postMessage("port", js.Array.of(channel.port2))
