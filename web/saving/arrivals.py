"""What opening a link does to the saved games. A bad link raises, and changes nothing."""

from web.saving import links
from web.saving.match import DISTANT, Match, distant_id
from web.saving.saves import Saves
from yote.rules.common import DRAW, WINS


def receive(saves: Saves, fields: dict[str, str]) -> tuple[Match, str]:
    """The game to show, and what happened: new, moved, same, own, old or diverges."""
    incoming = links.read_match(fields)
    if not incoming.id:
        saves.add(incoming)
        return incoming, "new"
    saved = saves.load(incoming.id)
    if saved:
        verdict = _compare(saved, incoming)
        if verdict == "moved":
            for text in incoming.texts[len(saved.texts) :]:
                saved.play(text)
            saved.declared, saved.offer = incoming.declared, incoming.offer
            saved.sent, saved.redo = len(saved.texts), []
            saves.save(saved)
        return saved, verdict
    sender = saves.load(distant_id(fields["id"], 1 - incoming.side))
    if sender and sender.opponent == DISTANT and sender.profile == saves.settings["profile"]:
        return sender, "own"
    saves.add(incoming)
    return incoming, "new"


def _compare(saved: Match, incoming: Match) -> str:
    ours, theirs = saved.game, incoming.game
    known, told = len(saved.texts), len(incoming.texts)
    if (
        (ours.rules.name, ours.rules.house_rules) != (theirs.rules.name, theirs.rules.house_rules)
        or ours.positions[0] != theirs.positions[0]
        or saved.texts[:told] != incoming.texts[:known]
    ):
        return "diverges"
    if told == known - 1 and incoming.declared == WINS[saved.side] and not saved.outcome:
        return "moved"  # their resignation crossed our move
    if told < known or (told == known and saved.declared and not incoming.declared):
        return "old"
    offers = incoming.offer != saved.offer and incoming.offer == 1 - saved.side
    if told == known and incoming.declared == saved.declared and not offers:
        return "same"
    # A friend can make their own move, resign, offer a draw, or accept ours. Nothing else.
    endings = ("", WINS[saved.side], DRAW if saved.offer == saved.side else "")
    theirs_to_make = told == known or (told == known + 1 and saved.waits)
    fair = theirs_to_make and not saved.outcome and incoming.declared in endings
    return "moved" if fair else "diverges"
