import argparse
from collections import Counter

from tests.page.walk.runner import wander
from tests.page.walk.starts import STARTS

parser = argparse.ArgumentParser(description="Walks from each start, once for each seed.")
parser.add_argument("--first", type=int, default=100, help="the first seed")
parser.add_argument("--seeds", type=int, default=1)
parser.add_argument("--steps", type=int, default=300)
arguments, pressed, views = parser.parse_args(), Counter(), set()
failures = 0
for seed in range(arguments.first, arguments.first + arguments.seeds):
    for name, start in STARTS.items():
        devices = 2 if name == "by link" else 1 + seed % 3
        try:
            views |= wander(f"{name} {seed}", arguments.steps, devices, start, pressed).views
        except AssertionError as failure:
            failures += 1
            print(f"From {name}, seed {seed}: {failure}", flush=True)
print(f"{len(views)} views and {len(pressed)} kinds of control were reached.")
raise SystemExit(f"{failures} walks failed." if failures else 0)
