"""What opening a link does to the saved games. A bad link raises, and changes nothing."""

from web.links import game_ids
from web.links.fields import write_fields
from web.links.matches import game_fields, read_match
from web.match import talk
from web.match.correspondence import correspondence, note_seen
from web.match.match import WATCHED, Match
from web.match.opponents import DISTANT, FRIEND
from web.schema.checksum import checksum
from web.schema.kinds import Talk
from web.storage.games import Games, trunk_of
from web.storage.profiles import Profiles
from web.storage.stored_match import history_of, value_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    Verdict = Literal[
        "new",
        "moved",
        "declined",
        "crossed",
        "same",
        "own",
        "old",
        "ahead",
        "diverges",
        "watching",
        "missed",
    ]

_REFUSED = ("ahead", "diverges")


def receive(
    games: Games, profiles: Profiles, fields: dict[str, str], is_claimed: bool
) -> "tuple[Match, Verdict]":
    """The saved game to show, and what the link did to it.

    It `is_claimed` once the player has said that they played this game on another device.
    """
    incoming, profile = read_match(fields), profiles.active_id
    incoming.profile = profile
    if incoming.id:
        return _Arrival(games, profiles, incoming, fields["id"]).receive(is_claimed)
    return _stored_copy(games, profiles, incoming), "new"


def _stored_copy(games: Games, profiles: Profiles, incoming: Match) -> Match:
    """A game that is stored already, from the same link or from play, is not stored again."""
    if incoming.linked and not incoming.opponent.by_link:
        content = profiles.identity(incoming.profile) + write_fields(game_fields(incoming))
        if games.place_for(incoming, content):
            return games.need(incoming.id)
        value = value_of(incoming)
        for identifier, here in games.with_field("moves", value.moves) if incoming.outcome else ():
            if here.profile == incoming.profile and history_of(here) == history_of(value):
                return games.need(identifier)
    games.add(incoming, incoming.profile)
    return incoming


class _Arrival:
    """A link of a game between two friends."""

    def __init__(self, games: Games, profiles: Profiles, incoming: Match, shared: str) -> None:
        self._games, self._profiles = games, profiles
        self._incoming, self._shared = incoming, shared
        games.restore(DISTANT.game_id(shared, incoming.side))  # if it was deleted
        self._stored = [it for it in games.ids() if "-" in trunk_of(it)]
        self._watched = WATCHED + checksum(incoming.profile + shared, 16)

    def _ends(self, side: int, fits: "Callable[[str], bool]") -> list[Match]:
        """The saved games in which the person plays this side, and whose shared id fits."""
        suffix = DISTANT.game_id("", side)
        ids = [
            it for it in self._stored if it.endswith(suffix) and fits(trunk_of(it)[: -len(suffix)])
        ]
        return [self._games.need(it) for it in sorted(ids, key=len) if self._games.readable(it)]

    def receive(self, is_claimed: bool) -> "tuple[Match, Verdict]":
        incoming, shared, side = self._incoming, self._shared, self._incoming.side
        invitation, is_open = game_ids.invitation_of(shared), game_ids.is_invitation(shared)
        if is_open:
            shared = game_ids.answered(shared, self._profiles.identity(incoming.profile))
        incoming.id = DISTANT.game_id(shared, side)
        saved = self._ends(side, lambda it: it == shared)
        if saved:
            return self._continue(saved, is_claimed)
        for sent in self._ends(
            1 - side,
            lambda it: it == self._shared or (is_open and game_ids.invitation_of(it) == invitation),
        ):
            if sent.profile == incoming.profile and (sent.invited or not is_open):
                return sent, "own"
        first = game_ids.first_game(shared)
        earlier = [
            it
            for it in self._ends(side, lambda it: game_ids.invitation_of(it) == invitation)
            if it.invited or game_ids.first_game(game_ids.shared_id(it)) == first
        ]
        for waiting in earlier:
            if game_ids.shared_id(waiting) == invitation != first:  # this is its first answer
                return self._answer(waiting, is_claimed)
        if game_ids.is_private(self._shared) and not (earlier or is_claimed):
            return self._watch(), "watching"
        for match in earlier[:1]:
            incoming.profile, incoming.invited = match.profile, match.invited
        heard = incoming.talk or talk.talk_in_long_link(incoming, Talk(), False)
        note_seen(incoming, len(incoming.notation), heard)
        talk.settle(incoming, talk.united(heard, None))
        self._games.add(incoming, incoming.profile)
        self._games.remove(self._watched)
        is_missed = shared != first and any(
            not it.outcome and game_ids.rematch(game_ids.shared_id(it)) == shared for it in earlier
        )
        return incoming, "missed" if is_missed else "new"

    def _answer(self, invitation: Match, is_claimed: bool) -> "tuple[Match, Verdict]":
        """The invitation becomes this friend's game. Anyone else who answers gets a new one."""
        verdict = _apply(invitation, self._incoming, is_claimed)
        if verdict in _REFUSED:
            return invitation, verdict
        self._move(invitation)
        return invitation, "moved" if verdict in ("same", "old") else verdict

    def _move(self, match: Match) -> None:
        """Saves it under the game's own id."""
        old, match.id = match.id, self._incoming.id
        match.stored_text = self._games.text(match.id)
        self._games.save(match)
        if old != match.id:
            self._games.remove(old)

    def _continue(self, versions: list[Match], is_claimed: bool) -> "tuple[Match, Verdict]":
        """Two devices may have left several versions. The one that the friend answers goes on."""
        verdicts: list[Verdict] = []
        for saved in versions:
            before = value_of(saved).to_json()
            verdicts.append(_apply(saved, self._incoming, is_claimed))
            if verdicts[-1] not in _REFUSED:
                if len(versions) > 1 and verdicts[-1] not in ("same", "old"):
                    self._move(saved)
                    for other in versions:
                        if other.id != saved.id:
                            self._games.discard(other.id)
                elif value_of(saved).to_json() != before:
                    self._games.save(saved)
                return saved, verdicts[-1]
        return versions[0], verdicts[0]

    def _watch(self) -> Match:
        """An onlooker has one copy, as far on as any link that they have opened."""
        incoming, copy = self._incoming, self._games.load(self._watched)
        if not copy:
            copy = Match(incoming.game.until(0), FRIEND)
            copy.id, copy.linked, copy.undo = self._watched, True, False
            self._games.add(copy, incoming.profile)
        if incoming.notation[: len(copy.notation)] == copy.notation and not copy.outcome:
            for text in incoming.notation[len(copy.notation) :]:
                copy.play(text)
            if incoming.declared:
                copy.declare(incoming.declared)
        copy.names = [new or old for new, old in zip(incoming.names, copy.names)]
        copy.sent = copy.brought = len(copy.notation)
        self._games.save(copy)
        return copy


def _apply(saved: Match, incoming: Match, is_claimed: bool) -> "Verdict":
    """Adds what a link says to the saved game: at most one move, the friend's, and their offers.

    A link that `is_claimed` may bring the person's own moves too, in place of any others.
    """
    ours, theirs, own = saved.game, incoming.game, saved.side
    rules = [(it.rules.name, it.rules.house_rules, it.positions[0]) for it in (ours, theirs)]
    shared = 0
    while saved.notation[shared : shared + 1] == incoming.notation[shared : shared + 1] != []:
        shared += 1
    more = len(incoming.notation) - shared
    forks = more > 0 and shared < len(saved.notation)
    is_theirs = ours.positions[shared].turn != own
    if rules[0] != rules[1] or (forks and (is_theirs or shared < saved.seen_plies)):
        return "diverges"
    known = correspondence(saved).known
    heard = incoming.talk or talk.talk_in_long_link(incoming, known, more > 0)
    if (more > is_theirs or (heard.claimed[own] and not known.claimed[own])) and not is_claimed:
        return "ahead"
    if not more and shared < saved.seen_plies and not incoming.talk:
        return "old"  # a long link's offer is known only by its ply
    if not (is_claimed or talk.is_fair(known, heard, own)):
        return "diverges"
    united, before = talk.united(known, heard), saved.outcome and saved.result
    is_same = (shared, incoming.result) == (len(saved.notation), saved.result)
    if forks:
        saved.game, saved.notation, saved.sent = ours.until(shared), saved.notation[:shared], shared
    for text in incoming.notation[shared:]:
        saved.play(text)
        saved.redo = []
    if incoming.names[1 - own] and not (saved.renamed and saved.names[1 - own]):
        saved.names[1 - own] = incoming.names[1 - own]
    saved.friend_face = incoming.friend_face or saved.friend_face
    note_seen(saved, len(incoming.notation), heard)
    if not more and talk.covers(known, heard):
        return "same" if is_same else "old"
    talk.settle(saved, united)
    if saved.outcome:
        results = (before, incoming.outcome and incoming.result)
        return "crossed" if any(it and it != saved.result for it in results) else "moved"
    return "declined" if talk.is_open(known, own) and not talk.is_open(united, own) else "moved"
