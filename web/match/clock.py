"""A match's `clock`: the seconds that each side starts with, the seconds that each move adds,
then the milliseconds that Sticks and Pebbles have left."""

START, INCREMENT, LEFT = 0, 1, 2


def spelt(milliseconds: int) -> str:
    """It shows 0:00 only when the time is gone."""
    minutes, seconds = divmod((max(0, milliseconds) + 999) // 1000, 60)
    return f"{minutes}:{seconds:02}"
