"""The deep evaluation, for the side to move. `layout` says what it sums."""

from yote.ai.deep.layout import lines_ready, quarters
from yote.ai.deep.tables import Tables
from yote.ai.movegen import LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.ai.evaluation import Evaluate

_SLOTS = 32749  # a prime


def evaluator(options: int, weights: bytes) -> "Evaluate":
    """As `yote.ai.evaluation.evaluator`, and written out for the same reason.

    It remembers its latest answers, each as `score << 16 | stocks`, since a search asks for nearly
    half of them again. It closes over one name only: with more, MicroPython allocates at each call.
    """
    memory = [0] * _SLOTS, [0] * _SLOTS, [0] * _SLOTS
    kept = memory + (Tables(options, weights), options & LINES, quarters(options))

    def evaluate(own: int, other: int, mine: int, theirs: int) -> int:
        owns, others, answers, tables, by_lines, unit = kept
        stocks, slot = mine << 8 | theirs, (own % 65521 * 16381 - other) % _SLOTS
        if owns[slot] == own and others[slot] == other and answers[slot] & 65535 == stocks:
            return answers[slot] >> 16
        phase, lanes, material, turned = tables.by_stocks.get(stocks) or tables.count(mine, theirs)
        (
            number, corner1, corner2, corner3, side1, side2, side3,
            left1, left2, left3, left4, left5, right1, right2, right3, right4, right5,
            in_row, in_file, positive, corner, side, edge, centre,
            row1, row2, row3, file1, file2, file3, steps, their_steps, threats, captures,
        ) = phase  # fmt: skip
        owns[slot], others[slot] = own, other
        if turned:
            own, other = other, own
        a = number[(own & 63) << 6 | other & 63]
        b = number[own & 4032 | other >> 6 & 63]
        c = number[own >> 6 & 4032 | other >> 12 & 63]
        d = number[own >> 12 & 4032 | other >> 18 & 63]
        e = number[own >> 18 & 4032 | other >> 24]
        u = corner1[a] + corner2[b] + corner3[c]
        v = corner1[e] + corner2[d] + corner3[c]
        w = corner1[b] + corner2[c] + corner3[d]
        x = side1[a] + side2[b] + side3[c]
        y = side1[e] + side2[d] + side3[c]
        z = side1[b] + side2[c] + side3[d]
        lanes += (
            corner[u & 32767] + corner[u >> 15] + corner[v & 32767] + corner[v >> 15]
            + side[x & 32767] + side[x >> 15] + side[y & 32767] + side[y >> 15]
            + edge[w & 32767] + edge[w >> 15] + centre[z & 32767] + centre[z >> 15]
        )  # fmt: skip
        w = left1[a] + left2[b] + left3[c] + left4[d] + left5[e]
        z = right1[a] + right2[b] + right3[c] + right4[d] + right5[e]
        u, v, w = w & 255, w >> 8 & 255, w >> 16
        x, y, z = z & 255, z >> 8 & 255, z >> 16
        counts = (
            in_row[a] + in_row[b] + in_row[c] + in_row[d] + in_row[e]
            + in_file[u] + in_file[v] + in_file[w] + in_file[x] + in_file[y] + in_file[z]
        )  # fmt: skip
        ready = 0
        if by_lines:
            if counts & 7 << 12:
                ready = lines_ready(own, other) << 3
            if counts & 7 << 15:
                ready += lines_ready(other, own)
        lanes += (
            row1[a] + row2[b] + row3[c] + row2[d] + row1[e]
            + file1[u] + file2[v] + file3[w] + file1[x] + file2[y] + file3[z]
            + steps[counts & 63] + their_steps[counts >> 6 & 63] + threats[counts >> 12 & 63]
            + captures[ready]
        )  # fmt: skip
        score = (lanes & 1023) - 512 + positive[lanes >> 10 & 1023] - positive[lanes >> 20 & 1023]
        score = material - (score * unit >> 2) if turned else material + (score * unit >> 2)
        answers[slot] = score * 65536 + stocks
        return score

    return evaluate
