"""What JavaScript does in its own way. The translator has a line for each of these functions."""


def integers(size: int) -> list[int]:
    """An array of zeros, for 32-bit integers."""
    return [0] * size


def small_integers(size: int) -> list[int]:
    """An array of zeros, for integers from -128 to 127."""
    return [0] * size


def lowest_square(squares: int) -> int:
    return (squares & -squares).bit_length() - 1
