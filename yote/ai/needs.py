"""The files that the computer cannot do without. The page asks this before it starts a worker."""

from yote.rules.common import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    Sight = Literal["count", "plain", "deep"]  # what a search sees in a position

TOP_LEVEL = 8  # a verdict needs what this level does
FOR_VERDICTS = ("judge.pack", "chances.bin")


def sight_of(rules: Rules, level: int = TOP_LEVEL) -> "Sight":
    """The first level only counts pieces, so that a first game fetches no weights.

    The ways with weights of their own have no deep ones. Where placements must be answered, the
    deep ones lose to the plain.
    """
    if (
        level == TOP_LEVEL
        and rules.family == rules.name
        and "answer-placing" not in rules.house_rules
    ):
        return "deep"
    return "plain" if level > 1 else "count"


def weights_file(rules: Rules, sight: "Sight") -> str:
    return rules.family + ("-deep" if sight == "deep" else "") + "-weights.bin"


def files_for(rules: Rules, level: int) -> tuple[str, ...]:
    code, sight = ("rules.pack", "engine.pack"), sight_of(rules, level)
    return code if sight == "count" else code + (sight + ".pack", weights_file(rules, sight))
