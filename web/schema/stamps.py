"""Texts that start with the time at which they were said. Of two, the later is the greater."""

YES = "yes"


def stamped(instant: str, last: str, value: str) -> str:
    """It comes after the `last` one, even if a clock is wrong."""
    return max(instant, last.partition(" ")[0] + "+") + " " + value


def value_in(text: str) -> str:
    return text.partition(" ")[2]
