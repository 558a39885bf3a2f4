"""Reads a record file as text."""

import math
import sys
from pathlib import Path

from yote.errors import Refusal
from yote.records.record import LARGEST_FILE
from yote.site.runtime import tool_folder

CHARSET_NORMALIZER = "charset-normalizer==3.5.3"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise Refusal("file-size")
    sys.path.append(str(tool_folder("charset_normalizer", CHARSET_NORMALIZER).parent))
    from charset_normalizer import from_bytes

    # Moves look less like prose than the default threshold allows.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if best is None:
        raise Refusal("not-text")
    return str(best)
