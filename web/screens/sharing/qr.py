"""A QR code for a link: byte mode, error correction level L, mask 0 (ISO/IEC 18004)."""

# By version, from 1: the number of blocks, and the correction bytes in each.
_BLOCKS = (
    1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6,
    6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15,
)  # fmt: skip
_CORRECTION = (
    7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22,
    24, 28, 30, 28, 28, 28, 28, 30, 30, 26, 28, 30, 30, 30, 30,
)  # fmt: skip
_FORMAT = 0x77C4  # level L with mask 0, and their check bits
_FREE = 2  # a cell that is neither light (0) nor dark (1) yet


def _powers() -> list[int]:
    powers = [1]
    for _ in range(509):
        doubled = powers[-1] << 1
        powers.append(doubled ^ 0x11D if doubled > 255 else doubled)
    return powers


_POWER = _powers()
_LOG = {_POWER[exponent]: exponent for exponent in range(255)}


def _times(a: int, b: int) -> int:
    return _POWER[_LOG[a] + _LOG[b]] if a and b else 0


def _correction(block: bytes, length: int) -> bytes:
    """The Reed-Solomon remainder."""
    divisor = [1]
    for root in _POWER[:length]:
        divisor = [high ^ _times(low, root) for high, low in zip(divisor + [0], [0] + divisor)]
    rest = bytearray(block + bytes(length))
    for start in range(len(block)):
        factor = rest[start]
        for offset in range(length + 1):
            rest[start + offset] ^= _times(divisor[offset], factor)
    return bytes(rest[len(block) :])


def _frame(version: int) -> list[bytearray]:
    """The finders, timing, alignment, format and version cells."""
    size = 17 + 4 * version
    grid = [bytearray([_FREE] * size) for _ in range(size)]

    def rings(row: int, column: int, reach: int, dark: tuple[int, ...]) -> None:
        for y in range(max(0, row - reach), min(size, row + reach + 1)):
            for x in range(max(0, column - reach), min(size, column + reach + 1)):
                grid[y][x] = int(max(abs(y - row), abs(x - column)) in dark)

    for at in range(size):
        grid[6][at] = grid[at][6] = 1 - at % 2
    for row, column in ((3, 3), (3, size - 4), (size - 4, 3)):
        rings(row, column, 4, (0, 1, 3))
    if version > 1:
        gaps = version // 7 + 1
        stride = -(-(size - 13) // (2 * gaps)) * 2
        centres = [6] + [size - 7 - stride * step for step in range(gaps)]
        for row in centres:
            for column in centres:
                if (row, column) not in ((6, 6), (6, size - 7), (size - 7, 6)):
                    rings(row, column, 2, (0, 2))
    down = [0, 1, 2, 3, 4, 5, 7, 8] + list(range(size - 7, size))
    across = list(range(size - 1, size - 9, -1)) + [7, 5, 4, 3, 2, 1, 0]
    for bit in range(15):
        grid[down[bit]][8] = grid[8][across[bit]] = _FORMAT >> bit & 1
    grid[size - 8][8] = 1
    if version >= 7:
        check = version
        for _ in range(12):
            check = check << 1 ^ (check >> 11) * 0x1F25
        for bit in range(18):
            near, far = bit // 3, size - 11 + bit % 3
            grid[near][far] = grid[far][near] = (version << 12 | check) >> bit & 1
    return grid


def _room(version: int) -> int:
    """How many bytes of data a version holds."""
    cells, marks = (16 * version + 128) * version + 64, version // 7 + 2
    if version > 1:
        cells -= (25 * marks - 10) * marks - 55 + 36 * (version >= 7)
    return cells // 8 - _BLOCKS[version - 1] * _CORRECTION[version - 1]


def _header(version: int, length: int) -> bytes:
    return bytes([4, length >> 8, length & 255] if version > 9 else [4, length & 255])


def _codewords(version: int, data: bytes) -> list[int]:
    room, count = _room(version), _BLOCKS[version - 1]
    # The mode takes half a byte, so everything after it is shifted by four bits.
    whole = _header(version, len(data)) + data + b"\0"
    shifted = bytes([(whole[i] << 4 | whole[i + 1] >> 4) & 255 for i in range(len(whole) - 1)])
    rest, blocks = (shifted + b"\xec\x11" * room)[:room], []
    for left in range(count, 0, -1):
        blocks.append(rest[: len(rest) // left])
        rest = rest[len(rest) // left :]
    checks = [_correction(block, _CORRECTION[version - 1]) for block in blocks]
    return [
        p[i]
        for parts in (blocks, checks)
        for i in range(len(parts[-1]))
        for p in parts
        if i < len(p)
    ]


def modules(text: str) -> "list[bytearray] | None":
    """The rows of dark (1) and light (0) cells, or None for a text too long to scan."""
    data = text.encode()
    fitting = (v for v in range(1, len(_BLOCKS) + 1) if len(_header(v, 0)) + len(data) <= _room(v))
    version = next(fitting, 0)
    if not version:
        return None
    grid, words = _frame(version), _codewords(version, data) + [0]
    size, bit, upwards = len(grid), 0, True
    for right in list(range(size - 1, 7, -2)) + [5, 3, 1]:
        for step in range(2 * size):
            row, column = size - 1 - step // 2 if upwards else step // 2, right - step % 2
            if grid[row][column] == _FREE:
                grid[row][column] = (words[bit >> 3] >> 7 - bit % 8 ^ row + column + 1) & 1
                bit += 1
        upwards = not upwards
    return grid


def svg(text: str, label: str) -> str:
    grid = modules(text)
    if not grid:
        return ""
    cells = ("h1", "m1 0")
    path = "".join(
        [f"M4 {y + 4}.5" + "".join([cells[1 - cell] for cell in row]) for y, row in enumerate(grid)]
    )
    size = len(grid) + 8
    return (
        f'<svg class="qr" viewBox="0 0 {size} {size}" role="img" aria-label="{label}">'
        f'<path d="M0 0H{size}V{size}H0" fill="#fff"/>'
        f'<path d="{path}" stroke="#000" shape-rendering="crispEdges"/></svg>'
    )
