"""What two distant friends have said beside their moves: draw offers, answers and resignations.

No number in a `Talk` ever falls. So links may cross, repeat or go missing: both ends keep the
highest of each number, and derive the same result from them.
"""

from web.match.match import Match
from web.schema.kinds import NOBODY, GameDetails, Talk
from yote.rules.common import DRAW, WINS

ACCEPTS, RESIGNS = 1, 2  # what a side has `claimed`


def numbers(talk: "Talk | None") -> list[int]:
    """In the order in which a link carries them."""
    talk = talk or Talk()
    return talk.offered + talk.answered + talk.claimed


def from_numbers(six: list[int]) -> Talk:
    talk = Talk()
    talk.offered, talk.answered, talk.claimed = six[:2], six[2:4], six[4:]
    return talk


def united(first: "Talk | None", second: "Talk | None") -> Talk:
    return from_numbers([max(pair) for pair in zip(numbers(first), numbers(second))])


def covers(talk: "Talk | None", other: Talk) -> bool:
    return numbers(united(talk, other)) == numbers(talk)


def is_open(talk: Talk, side: int) -> bool:
    """An offer stands until the other side has seen it, and said no or moved."""
    return talk.offered[side] > talk.answered[1 - side]


def talk_of(match: GameDetails, is_over: bool) -> Talk:
    """The match's `talk`, with all that the person has done since a link last came or went."""
    talk, own, other = from_numbers(numbers(match.talk)), match.side, 1 - match.side
    if match.declared and not any(talk.claimed):
        _claim(talk, match.declared, own)
    elif match.offer != other and not (any(talk.claimed) or is_over):
        talk.answered[own] = talk.offered[other]
    if match.offer != NOBODY and not is_open(talk, match.offer):
        talk.offered[match.offer] = talk.answered[1 - match.offer] + 1
    return talk


def _claim(talk: Talk, result: str, speaker: int) -> None:
    if result == DRAW:
        talk.claimed[speaker] = ACCEPTS
    else:
        talk.claimed[1 - WINS.index(result)] = RESIGNS


def talk_in_long_link(incoming: Match, known: Talk, has_moved: bool) -> Talk:
    """A long link tells only of a result and an offer. Its offer is numbered by its ply."""
    talk, own, other = Talk(), incoming.side, 1 - incoming.side
    if incoming.declared:
        _claim(talk, incoming.declared, other)
    if incoming.offer == other:
        talk.offered[other] = len(incoming.notation) + 1
    if has_moved:
        talk.answered[other] = known.offered[own]
    return talk


def is_fair(known: Talk, heard: Talk, own: int) -> bool:
    """A friend cannot speak for us, nor accept a draw that we never offered."""
    accepts = heard.claimed[1 - own] == ACCEPTS
    may_accept = is_open(known, own) or ACCEPTS in known.claimed
    return heard.claimed[own] in (0, known.claimed[own]) and (may_accept or not accepts)


def settle(match: Match, talk: Talk) -> None:
    """Sets the match's result and offer from the talk.

    An ending on the board comes first, then a resignation, then an agreement. Two offers that cross
    are an agreement, and so are two resignations.
    """
    offers = [side for side in range(2) if is_open(talk, side)]
    if len(offers) == 2 and not any(talk.claimed) and not match.game.outcome:
        talk.claimed[match.side] = ACCEPTS
    resigned = [side for side in range(2) if talk.claimed[side] == RESIGNS]
    match.talk, match.declared = talk, ""
    match.offer = offers[0] if offers and not match.game.outcome else NOBODY
    if any(talk.claimed) and not match.game.outcome:
        match.declare(WINS[1 - resigned[0]] if len(resigned) == 1 else DRAW)
