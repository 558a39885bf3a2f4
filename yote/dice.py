"""A tiny random generator that gives the same numbers on every interpreter."""

_FULL = 0x3FFFFFFF


class Dice:
    """Its state is two 30-bit integers, since MicroPython allocates memory for any larger."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._a = (seed & _FULL) ^ 0x2545F491
        self._b = (stream & 0xFFFFFF) * 61 + 7
        for _ in range(16):
            self.below(2)

    def below(self, limit: int) -> int:
        """A random number from 0 to `limit - 1`."""
        a, b = self._a, self._b
        a ^= (a & 0x1FFFF) << 13
        a ^= a >> 7
        mixed = ((a & 0x7FFF) * 28411 + (b >> 3)) & _FULL
        self._a, self._b = b, a ^ mixed >> 9 ^ (b & 0x3FFFFFF) << 4 ^ 0x1B873593
        return (mixed ^ b) % limit
