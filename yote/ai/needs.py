"""The files that the computer cannot do without. The page asks this before it starts a worker."""

from yote.rules.common import Rules

LEARNED = 2  # from this level up. The first only counts pieces, so a first game fetches no weights

FOR_VERDICTS = ("judge.pack", "chances.bin")


def files_for(rules: Rules, level: int) -> tuple[str, ...]:
    code = ("rules.pack", "engine.pack")
    return code + (rules.kin + "-weights.bin",) if level >= LEARNED else code
