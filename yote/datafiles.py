"""The engine's generated data: weights and solved endings, compressed with zlib."""

import zlib

_FOLDER = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "data/"
_loaded: dict[str, bytes] = {}


def load(name: str) -> bytes:
    """Raises OSError when the file is not there, as in a page that has not fetched it yet."""
    if name not in _loaded:
        with open(_FOLDER + name, "rb") as file:
            _loaded[name] = zlib.decompress(file.read())
    return _loaded[name]
