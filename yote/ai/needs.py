"""The files that the computer cannot do without. The page asks this before it starts a worker."""

from yote.rules.common import Rules

TOP_LEVEL = 8  # a verdict needs what this level does
FOR_VERDICTS = ("judge.pack", "chances.bin")
COUNTING = "counting"  # in place of a weights file: the evaluation only counts the pieces
_DEEP_FAMILIES = ("yote", "wali")


def weights_for(rules: Rules, level: int = TOP_LEVEL) -> str:
    """Level 1 has no weights, so that a first game fetches none. The top level's have three lanes.

    Where placements must be answered, Yoté's three lanes lose to its one.
    """
    if level == 1:
        return COUNTING
    suits = rules.family != "yote" or "answer-placing" not in rules.house_rules
    is_deep = level == TOP_LEVEL and rules.family in _DEEP_FAMILIES and suits
    return rules.family + ("-deep-weights.bin" if is_deep else "-weights.bin")


def files_for(rules: Rules, level: int) -> tuple[str, ...]:
    code, weights = ("rules.pack", "engine.pack"), weights_for(rules, level)
    return code if weights == COUNTING else code + (weights,)
