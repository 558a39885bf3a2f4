"""The panel of a game by link: sending what the player has done, and opening the answer."""

from web.catalogue import t
from web.match.correspondence import correspondence
from web.match.match import Match
from web.shell.sender import Sender
from web.shell.services import Services
from web.view.controls import Controls


def status(match: Match) -> str:
    """While the friend is to move."""
    return t("due.send" if correspondence(match).is_unsent else "due.friend")


def buttons(ui: Controls, match: Match, services: Services) -> str:
    opener, send, state = services.navigation.opener, Sender(services).send, correspondence(match)
    paste = ui.button("send.paste", opener("import")) if match.waits else ""
    other = ui.button("send.other", opener("send"), "", "quiet")
    if state.may_be_lost:
        return ui.button("send.again", send, "share") + paste + other
    if not state.is_unsent:
        return paste
    key = "send.move" if state.tells_a_move else "send.answer"
    key = "send.result" if match.outcome else "send.invite" if state.is_invitation else key
    is_main = state.owes or match.waits  # or else a first move can come before the invitation
    return ui.button(key, send, "share", "primary" if is_main else "") + paste + other


def is_settled(match: Match) -> bool:
    """Whether the game is over, and nothing is left to send."""
    return match.outcome is not None and not correspondence(match).owes
