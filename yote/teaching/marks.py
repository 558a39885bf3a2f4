"""The marks that a move can get, by the points of chances that it gives up."""

LEAST_MARKED = 5
MARKS = (("blunder", 15), ("mistake", 10), ("inaccuracy", LEAST_MARKED))
SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def mark_of(loss: int) -> str:
    return next((name for name, least in MARKS if loss >= least), "")
