"""The stored formats. Each value is one JSON object, whose `v` is its version.

A new field needs only a shape and a default. A change of meaning needs an upgrade step.
"""

import binascii
import hashlib
import json

from web.catalogue import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from web.storage.types import Json

FIRST_PROFILE = "main"
LARGEST_VALUE = 3 * 1024 * 1024
_LARGE = 200_000
LARGEST_BACKUP = 16 * 1024 * 1024

# A shape is a type, [shape] for a list of such, or a tuple of shapes for a list of that length.
SHAPES: "dict[str, Json]" = {
    "settings": {
        "language": str, "theme": str, "profile": str,
        "sound": bool, "coach": bool, "plain": bool, "facing": bool,
        "aloud": bool, "notation": bool, "teaching": bool,
    },
    "profile": {
        "name": str, "current": str, "lessons": [str], "puzzles": [str], "skill": (int, int),
        "streak": (str, int, str), "level": int, "rules": [str], "hands": (int, int),
        "identity": str, "renamed": str, "earned": [str], "face": int, "mistakes": [str],
        "rated": [str],
    },
    "game": {
        "profile": str, "game": str, "rules": [str], "start": str, "moves": str, "final": str,
        "result": str, "declared": str, "redo": [str], "pending": str, "opponent": str,
        "side": int, "names": (str, str), "seed": int, "hints": bool, "undo": bool,
        "linked": bool, "offer": int, "sent": int, "created": str, "updated": str,
        "tags": [(str, str)], "notes": [(int, [str])],
        "renamed": str, "moved": str, "kept": bool, "rank": int, "unaided": bool, "clock": [int],
        "talk": [int], "players": [str],
    },
    "class": {
        "tasks": [(str, str)], "hints": bool, "entrants": [(str, str)],
        "rounds": [[(int, int, str, str)]], "length": int, "game": str, "rules": [str],
    },
}  # fmt: skip

# What stands in for a field that a value is too old to have. A field that holds its default is
# left out, so that a full device's backup still fits on an empty one.
DEFAULTS: "dict[str, Json]" = {
    "settings": {"aloud": False, "notation": False, "teaching": False},
    "profile": {
        "level": 1,
        "rules": [],
        "hands": [12, 12],
        "identity": "",
        "renamed": "",
        "earned": [],
        "face": 0,
        "mistakes": [],
        "rated": [],
    },
    "game": {
        "renamed": "",
        "moved": "",
        "kept": True,
        "rank": 0,
        "unaided": False,
        "clock": [],
        "talk": [],
        "players": [],
    },
    "class": {},
}

# A kind's steps from version 1 up. Each changes a value in place into the next version's.
UPGRADES: "dict[str, list[Callable[[Json], None]]]" = {kind: [] for kind in SHAPES}


def version(kind: str) -> int:
    return 1 + len(UPGRADES[kind])


def fits(value: object, shape: "Any") -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if isinstance(shape, tuple):
        return (
            isinstance(value, list)
            and len(value) == len(shape)
            and all(fits(item, part) for item, part in zip(value, shape))
        )
    return type(value) is shape


def parse_object(text: str, newest: int) -> "Json":
    """MicroPython's reader takes a cut-off text, and recursion is short, so both are checked."""
    make_room(len(text))
    try:
        value = json.loads(text) if len(text) <= LARGEST_VALUE and text.endswith("}") else None
    except (ValueError, RuntimeError):
        value = None
    if not isinstance(value, dict) or type(value.get("v")) is not int or value["v"] < 1:
        raise Problem("stored-corrupt")
    if value["v"] > newest:
        raise Problem("stored-newer")
    return value


def with_defaults(kind: str, value: "Json") -> "Any":
    for name, default in DEFAULTS[kind].items():
        if name not in value:
            value[name] = list(default) if isinstance(default, list) else default
    return value


def decode(kind: str, text: str) -> "Any":
    """A value in today's version and shape, with any unknown field kept, or a Problem."""
    value = parse_object(text, version(kind))
    try:
        for upgrade in UPGRADES[kind][value.pop("v") - 1 :]:
            upgrade(value)
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Problem("stored-corrupt") from None
    with_defaults(kind, value)
    for name, shape in SHAPES[kind].items():
        if not fits(value.get(name), shape):
            raise Problem("stored-corrupt")
    return value


def encode(kind: str, value: "Mapping[str, object]") -> str:
    stored = dict(value, v=version(kind))
    for name, default in DEFAULTS[kind].items():
        if stored.get(name) == default:
            del stored[name]
    try:
        return json.dumps(stored, separators=(",", ":"))
    except MemoryError:
        make_room(LARGEST_VALUE)
        return json.dumps(stored, separators=(",", ":"))


def make_room(size: int) -> None:
    """Lets the rest of this event handle a text of this size.

    MicroPython refuses the first allocation that is larger than its whole heap, but grows the heap
    in refusing it, until the next collection.
    """
    try:
        if size > _LARGE:
            bytearray(3 * size)
    except MemoryError:
        pass


def checksum(text: str, length: int = 12) -> str:
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()).decode()[:length]


def is_id(text: str) -> bool:
    return 0 < len(text) <= 64 and not text.strip("abcdefghijklmnopqrstuvwxyz0123456789-")
