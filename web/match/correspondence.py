"""One end of a game by link: what it knows, what has left it, and what the friend has seen.

Each of the three is a number of plies and a `Talk`, and none ever falls. Everything that the page
says about such a game is derived here.

| What | Plies | Talk | Rises when |
| known | the game's | `talk` | the person acts, or a link comes |
| told | `sent` | `told` | a link really leaves, or the friend's shows that they have it |
| seen | `seen_plies` | `seen` | the friend's link shows that they have it |
"""

from web.match import talk
from web.match.match import Match
from web.schema.kinds import GameDetails, Talk


class Correspondence:
    def __init__(self, details: GameDetails, plies: int, is_over: bool, is_own_turn: bool) -> None:
        self.known = talk.talk_of(details, is_over)
        # Whether the person has done something that no link has carried.
        self.owes = details.sent < plies or not talk.covers(details.told, self.known)
        self.is_invitation = not (plies or details.linked)
        self.is_unsent = self.owes or (self.is_invitation and not details.kept)
        is_seen = details.seen_plies >= plies and talk.covers(details.seen, self.known)
        # Whether a link has left, and no answer has yet shown that it arrived.
        self.may_be_lost = not (self.is_unsent or (is_seen and details.linked))
        is_offered = details.offer == 1 - details.side
        has_begun = plies > 0 or details.kept
        self.is_due = self.owes or (has_begun and not is_over and (is_own_turn or is_offered))
        # Whether the next link is about the person's move, and not an answer that has come since.
        is_answer = self.owes and details.sent == plies
        self.tells_a_move = plies > 0 and not (is_own_turn or is_over or is_answer)


def correspondence(match: Match) -> Correspondence:
    is_own_turn = match.game.position.turn == match.side
    return Correspondence(match, len(match.notation), match.outcome is not None, is_own_turn)


def note_sent(match: Match, plies: int, said: Talk) -> None:
    """A link that held so much has left the device."""
    match.sent, match.kept = max(match.sent, plies), True
    match.talk, match.told = talk.united(match.talk, said), talk.united(match.told, said)


def note_seen(match: Match, plies: int, heard: Talk) -> None:
    """The friend's link held so much."""
    match.sent, match.seen_plies = max(match.sent, plies), max(match.seen_plies, plies)
    match.told, match.seen = talk.united(match.told, heard), talk.united(match.seen, heard)
    match.kept = match.linked = True
