"""What two distant friends have said beside their moves: offers, answers and resignations.

It is six numbers, a pair for each of OFFERED, ANSWERED and CLAIMED, Sticks' first. None ever falls,
so links may cross, repeat or go missing: both ends keep the highest of each, and draw the same
result from them.
"""

from web.match.match import NOBODY, Match
from yote.rules.common import DRAW, WINS

# The number of a side's last offer; that of the last one that it has turned down; how it has ended.
OFFERED, ANSWERED, CLAIMED = 0, 2, 4
ACCEPTS, RESIGNS = 1, 2


def is_open(talk: list[int], side: int) -> bool:
    """An offer stands until the other side has seen it, and said no or moved."""
    return talk[OFFERED + side] > talk[ANSWERED + 1 - side]


def talk_of(match: Match) -> list[int]:
    """The match's `talk`, with all that the person has done since a link last came or went."""
    talk, own, other = list(match.talk) or [0] * 6, match.side, 1 - match.side
    if match.declared and not any(talk[CLAIMED:]):
        loser = own if match.declared == DRAW else 1 - WINS.index(match.declared)
        talk[CLAIMED + loser] = ACCEPTS if match.declared == DRAW else RESIGNS
    elif match.offer != other and not (any(talk[CLAIMED:]) or match.outcome):
        talk[ANSWERED + own] = talk[OFFERED + other]
    if match.offer != NOBODY and not is_open(talk, match.offer):
        talk[OFFERED + match.offer] = talk[ANSWERED + 1 - match.offer] + 1
    return talk


def talk_in_long_link(incoming: Match, known: list[int], has_moved: bool) -> list[int]:
    """A long link tells only of a result and an offer. Its offer is numbered by its ply."""
    talk, own, other = [0] * 6, incoming.side, 1 - incoming.side
    if incoming.declared == DRAW:
        talk[CLAIMED + other] = ACCEPTS
    elif incoming.declared:
        talk[CLAIMED + 1 - WINS.index(incoming.declared)] = RESIGNS
    talk[OFFERED + other] = (len(incoming.notation) + 1) * (incoming.offer == other)
    talk[ANSWERED + other] = known[OFFERED + own] * has_moved
    return talk


def is_fair(known: list[int], heard: list[int], own: int) -> bool:
    """A friend cannot speak for us, nor accept a draw that we never offered."""
    accepts = heard[CLAIMED + 1 - own] == ACCEPTS
    may_accept = is_open(known, own) or ACCEPTS in known[CLAIMED:]
    return heard[CLAIMED + own] in (0, known[CLAIMED + own]) and (may_accept or not accepts)


def settle(match: Match, talk: list[int]) -> None:
    """An ending on the board comes first, then a resignation, then an agreement.

    Two offers that cross are an agreement, and so are two resignations.
    """
    offers = [side for side in range(2) if is_open(talk, side)]
    if len(offers) == 2 and not any(talk[CLAIMED:]) and not match.game.outcome:
        talk[CLAIMED + match.side] = ACCEPTS
    resigned = [side for side in range(2) if talk[CLAIMED + side] == RESIGNS]
    match.talk, match.declared = talk, ""
    match.offer = offers[0] if offers and not match.game.outcome else NOBODY
    if any(talk[CLAIMED:]):
        match.sent = len(match.notation)
        if not match.game.outcome:
            match.declare(WINS[1 - resigned[0]] if len(resigned) == 1 else DRAW)


def has_news(match: Match) -> bool:
    """Whether the person has done something that no link has carried yet."""
    return match.sent < len(match.notation) or talk_of(match) != (match.talk or [0] * 6)


def tells_a_move(match: Match) -> bool:
    """Whether the next link is about the person's move, and not an answer that has come since."""
    is_answer = match.sent == len(match.notation) and has_news(match)
    return match.waits and bool(match.notation) and not is_answer
