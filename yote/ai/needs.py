"""The files that the computer cannot do without. The page asks this before it starts a worker."""

from yote.rules.common import Rules

TOP_LEVEL = 8  # a verdict needs what this level does
FOR_VERDICTS = ("judge.pack", "chances.bin")
COUNTING = "counting"  # in place of a weights file: the evaluation only counts the pieces
# The families that have deep weights, and any house rules under which those play worse.
_DEEP_EXCEPT = {"yote": {"answer-placing"}, "wali": set()}


def weights_for(rules: Rules, level: int = TOP_LEVEL) -> str:
    """Level 1 has no weights, so that a first game fetches none. Deep weights have three lanes."""
    if level == 1:
        return COUNTING
    is_deep = level == TOP_LEVEL and rules.family in _DEEP_EXCEPT
    is_deep = is_deep and not _DEEP_EXCEPT[rules.family] & set(rules.house_rules)
    return rules.family + ("-deep-weights.bin" if is_deep else "-weights.bin")


def files_for(rules: Rules, level: int) -> tuple[str, ...]:
    code, weights = ("rules.pack", "engine.pack"), weights_for(rules, level)
    return code if weights == COUNTING else code + (weights,)
