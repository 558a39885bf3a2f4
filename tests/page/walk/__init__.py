"""A seeded random walk over pretend devices, which checks a list of invariants after each step.

`steps` says what a person can do, `invariants` what must always hold, and `runner` walks, replays
and shrinks. For a longer run than the tests': `python -m tests.page.walk --seeds 20`.
"""
