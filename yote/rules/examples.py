"""The rules as they are taught: their sections, and a position that shows each rule.

An example is a position and the moves to draw on it. Yoté's keep file f empty, to fit both boards.
"""

# Each section: its name, its example, then its sentences that a house rule can make untrue.
SECTIONS = {
    "yote": (
        ("place", "6/1o4/6/4x1/6 x 11 11", "c3", ("keep",)),
        ("step", "6/4o1/2x3/6/6 x 11 11", "c3-c4 c3-b3 c3-d3 c3-c2", ()),
        ("jump", "6/6/1xo3/6/6 x 11 11", "b3-d3", ("one-jump",)),
        ("second", "4o1/6/1xo3/6/o5 x 9 9", "b3-d3xe5", ("must-take", "hand-safe")),
    ),
    "wali": (
        ("fill", "o2x2/1xo2o/x2ox1/1o1x2/x3o1 x 6 6", "c3", ("placed-line",)),
        ("line", "o3o1/3x2/1xx3/5o/1o4 x 0 0", "d4-d3xe5", ("long-line", "any-piece")),
        ("single", "o3o1/6/1xxx2/5o/1o4 x 0 0", "d3-d4", ()),
        ("double", "o3o1/1xx3/1xxx2/5o/1o4 x 0 0", "d3-d4xf2", ()),
    ),
}

ENDINGS = ("no-piece", "blocked", "few-left")  # sentences too; the rule sheet has none for the last

# Each house rule: its example, then the sentences that it makes untrue. These are shown close up:
# only files a to d and ranks 3 to 5, unless the rule changes the board.
HOUSE_RULES = {
    "blocked-counts": ("xoo3/o5/o5/6/6 x 0 0", "", ("blocked",)),
    "draw-at-three": ("x2o2/1x1o2/x1o3/6/6 x 0 0", "", ("few-left",)),
    "optional-second": ("3o2/6/xo4/6/6 x 9 9", "a3-c3", ("must-take",)),
    "second-from-hand": ("6/6/xo4/6/6 x 3 3", "a3-c3xh", ("hand-safe",)),
    "chain-jumps": ("6/2o3/xo4/6/6 x 9 9", "a3-c3-c5", ("one-jump",)),
    "five-files": ("x3o1/2o3/1x1x2/2o3/o3x1 x 8 8", "", ()),
    "answer-placing": ("x5/2o3/o5/6/6 x 11 10", "d3", ("keep",)),
    "no-placed-lines": ("3o2/xx4/1o4/6/6 x 10 10", "", ("placed-line",)),
    "exactly-three": ("o1x3/xx4/3o2/6/6 x 0 0", "c5-c4xd3", ("long-line",)),
    "ends-at-two": ("x2o2/x1x3/1o1x2/6/6 x 0 0", "", ("no-piece",)),
    "safe-lines": ("1ooo2/2x3/xx1o2/6/6 x 0 0", "c4-c3xd3", ("any-piece",)),
    "no-fours": ("2x3/xx1x2/o5/6/6 x 0 0", "c5-c4", ("long-line",)),
}

# The ways whose first house rule does not picture them, each game's rule sheet among them.
WAYS = {
    "yote": ("3o2/6/xo4/6/6 x 9 9", "a3-c3xd5"),
    "wali": ("o1x3/xx4/3o2/6/6 x 0 0", "c5-c4xd3"),
    "dili": ("1ooo2/6/x1x1o1/6/6 x 9 8", ""),
}
