"""The files that the computer cannot do without. The page asks this before it starts a worker."""

from yote.rules.common import Rules

TOP_LEVEL = 8  # a verdict needs what this level does
FOR_VERDICTS = ("judge.pack", "chances.bin")
COUNTING = "counting"  # in place of a weights file: the evaluation only counts the pieces


def has_deep_weights(rules: Rules, level: int) -> bool:
    """Those have three lanes. Yoté's play worse than its plain ones when placing is answered."""
    is_misfit = rules.family == "yote" and "answer-placing" in rules.house_rules
    return level == TOP_LEVEL and not is_misfit


def weights_for(rules: Rules, level: int = TOP_LEVEL) -> str:
    """Level 1 has no weights, so that a first game fetches none."""
    if level == 1:
        return COUNTING
    return rules.family + ("-deep" if has_deep_weights(rules, level) else "") + "-weights.bin"


def files_for(rules: Rules, level: int) -> tuple[str, ...]:
    code, weights = ("rules.pack", "engine.pack"), weights_for(rules, level)
    return code if weights == COUNTING else code + (weights,)
