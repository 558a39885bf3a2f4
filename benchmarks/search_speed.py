"""Level 8 in the page's worker, beside the last release's: `python -m benchmarks.search_speed`.

Both sites are open in one browser, and are asked in turn about the same positions, which come from
level 7's games. Each is run in slices as its page runs it. The first move includes loading.
"""
