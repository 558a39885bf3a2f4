"""Fits weights into a download of a given size, at the least cost to the evaluation.

Each weight is rounded to the value that best trades its error, which counts as often as the weight
is used, against the bits of that value. So common patterns stay exact, and rare ones fall to zero.
"""

import zlib

import numpy as np

from tools.compiled import Array
from yote.ai.kernel.evaluation import ZERO

_STRETCH = 1 << 14  # the compressor suits its code to about so many bytes at a time
_NEAR = np.arange(-3, 4)


def compressed(values: Array, header: bytes = b"") -> bytes:
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    return packer.compress(header + (values + ZERO).astype(np.uint8).tobytes()) + packer.flush()


def _rounded(weights: Array, uses: Array, price: float) -> Array:
    """`price` is the squared error that one bit is worth."""
    values = np.rint(weights).astype(np.int64)
    choices = np.column_stack([values[:, None] + _NEAR, values // 2, 0 * values]).clip(-127, 127)
    errors = uses[:, None] * (choices - weights[:, None]) ** 2
    for _ in range(3):
        bits = -np.log2(np.bincount(values + ZERO, minlength=256) + 0.01)
        cheapest = (errors + price * bits[choices + ZERO]).argmin(axis=1)
        values = choices[np.arange(len(values)), cheapest]
    return values


def squeezed(weights: Array, uses: Array, size: int) -> Array:
    """Whole numbers near `weights`, that are `compressed` to at most `size` bytes."""
    parts = [slice(start, start + _STRETCH) for start in range(0, len(weights), _STRETCH)]
    cheap, dear, best = 1e-6 * uses.mean(), 100 * uses.mean(), np.zeros(len(weights), np.int64)
    for _ in range(10):
        price = (cheap * dear) ** 0.5
        values = np.concatenate([_rounded(weights[part], uses[part], price) for part in parts])
        if len(compressed(values)) > size:
            cheap = price
        else:
            dear, best = price, values
    return best
