"""Runs the translated kernel in Node, for the commands and the tools."""

import base64
import json
import os
import subprocess
import weakref
from functools import cache
from typing import Any

from yote.ai.host import Host
from yote.site.runtime import node
from yote.site.translate import kernel_files

# The first line of input is the program. Each later one is a call, and gets one line back.
_SERVER = """
let kernel;
process.on("SIGINT", () => {});
process.stdout.on("error", () => process.exit());
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [method, values, file] = JSON.parse(line);
  if (!kernel) return (kernel = new (Function(values[0] + ";return library")().Kernel)());
  if (file !== null) values.push(Buffer.from(file, "base64"));
  process.stdout.write(JSON.stringify(kernel[method](...values)) + "\\n");
});
"""


def _end(process: "subprocess.Popen[bytes]", parent: int) -> None:
    if os.getpid() == parent:
        with process:
            process.kill()


class NodeHost(Host):
    """Node starts at the first call, and ends with this object. `program` replaces kernel.js."""

    def __init__(self, program: str = "") -> None:
        super().__init__()
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None

    def _send(self, message: list[Any]) -> "subprocess.Popen[bytes]":
        if not self._process:
            program, pipe = self._program or kernel_files()["kernel.js"].decode(), subprocess.PIPE
            self._process = subprocess.Popen([node(), "-e", _SERVER], stdin=pipe, stdout=pipe)
            weakref.finalize(self, _end, self._process, os.getpid())
            self._send(["", [program], None])
        assert self._process.stdin
        self._process.stdin.write(json.dumps(message).encode() + b"\n")
        self._process.stdin.flush()
        return self._process

    def call(self, method: str, arguments: list[Any], file: bytes | None = None) -> Any:
        process = self._send([method, arguments, file and base64.b64encode(file).decode()])
        assert process.stdout
        if not (line := process.stdout.readline()):
            raise OSError("Node stopped in the middle of a search.")
        return json.loads(line)


@cache
def _host_of(process: int) -> NodeHost:
    return NodeHost()


def shared_host() -> NodeHost:
    """This process's own. A forked process must not use its parent's."""
    return _host_of(os.getpid())
