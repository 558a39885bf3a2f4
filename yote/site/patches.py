"""Every change that the build makes to PyScript or MicroPython, each with its reason.

The hosted site ships both as published. A patch that no longer matches stops the build.
"""

import re
from fnmatch import fnmatch
from typing import NamedTuple


class Patch(NamedTuple):
    files: str  # a pattern; the patch must match in every file that fits it
    old: bytes  # a regular expression
    new: bytes
    reason: str


FOR_ONE_FILE = (
    Patch(
        "[ce]*.js",
        rb'"\./((?:core|error)-[\w-]+\.js)"',
        rb'"\1"',
        "a data: URL has no neighbours, so modules name each other through the import map",
    ),
    Patch(
        "micropython.mjs",
        rb"import\.meta\.url",
        b'"file:///"',
        "the loader resolves a path against its own address, which a data: URL cannot be",
    ),
)


def patched(files: dict[str, bytes], patches: tuple[Patch, ...]) -> dict[str, bytes]:
    files = dict(files)
    for patch in patches:
        for name in [name for name in files if fnmatch(name, patch.files)] or [patch.files]:
            files[name], matches = re.subn(patch.old, patch.new, files.get(name, b""))
            if not matches:
                raise ValueError(f"a patch no longer matches {name}. Its reason: {patch.reason}")
    return files
