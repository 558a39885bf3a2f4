"""The engine's generated data: weights and solved endings, compressed with zlib."""

import zlib

_FOLDER = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "data/"


def load(name: str) -> bytes:
    """Raises OSError when the file is not there, as in a page that has not fetched it yet."""
    with open(_FOLDER + name, "rb") as file:
        return zlib.decompress(file.read())
