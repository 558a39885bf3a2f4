"""The stored formats. Each value is one JSON object, whose `v` is its version."""

import binascii
import hashlib
import json

from web.texts import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]

VERSION = 1
FIRST_PROFILE = "main"
LARGEST_VALUE = 3 * 1024 * 1024

# A shape is a type, [shape] for a list of such, or a tuple of shapes for a list of that length.
SHAPES: "dict[str, Json]" = {
    "settings": {
        "language": str, "theme": str, "profile": str,
        "sound": bool, "coach": bool, "plain": bool, "facing": bool,
    },
    "profile": {
        "name": str, "current": str, "lessons": [str], "puzzles": [str], "skill": (int, int),
        "streak": (str, int, str),
    },
    "game": {
        "profile": str, "game": str, "rules": [str], "start": str, "moves": str, "final": str,
        "result": str, "declared": str, "redo": [str], "pending": str, "opponent": str,
        "side": int, "names": (str, str), "seed": int, "hints": bool, "undo": bool,
        "linked": bool, "offer": int, "sent": int, "created": str, "updated": str,
        "tags": [(str, str)], "notes": [(int, [str])],
    },
}  # fmt: skip


def new_settings() -> "Json":
    switches = {"sound": True, "coach": False, "plain": False, "facing": False}
    return dict(switches, language="", theme="auto", profile=FIRST_PROFILE)


def new_profile(name: str = "") -> "Json":
    progress = {"lessons": [], "puzzles": [], "skill": [0, 0], "streak": ["", 0, ""]}
    return dict(progress, name=name, current="")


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


def parse_object(text: str) -> "Json":
    """MicroPython's reader takes a cut-off text, and recursion is short, so both are checked."""
    try:
        value = json.loads(text) if len(text) <= LARGEST_VALUE and text.endswith("}") else None
    except (ValueError, RuntimeError):
        value = None
    if not isinstance(value, dict) or type(value.get("v")) is not int or value["v"] < 1:
        raise Problem("stored-corrupt")
    if value["v"] > VERSION:
        raise Problem("stored-newer")
    return value


def decode(key: str, text: str) -> "Json":
    """The value stored under a key such as "game:ID", or a Problem."""
    value, shapes = parse_object(text), SHAPES.get(key.split(":")[0])
    if not shapes or not all(fits(value.get(name), shape) for name, shape in shapes.items()):
        raise Problem("stored-corrupt")
    return value


def encode(value: "Json") -> str:
    return json.dumps(dict(value, v=VERSION), separators=(",", ":"))


def checksum(text: str, length: int = 12) -> str:
    return binascii.hexlify(hashlib.sha256(text.encode()).digest()).decode()[:length]


def is_id(text: str) -> bool:
    return 0 < len(text) <= 64 and not text.strip("abcdefghijklmnopqrstuvwxyz0123456789-")
