"""The panel of a game by link: sending what the player has done, and opening the answer."""

from web.catalogue import t
from web.links import talk
from web.match.match import Match
from web.shell.sender import Sender
from web.shell.services import Services
from web.view.controls import Controls


def status(match: Match) -> str:
    """While the friend is to move."""
    has_left = (match.kept or match.notation) and not talk.has_news(match)
    return t("due.friend" if has_left else "due.send")


def buttons(ui: Controls, match: Match, services: Services) -> str:
    navigation, send = services.navigation, Sender(services).send
    has_news, is_invitation = talk.has_news(match), not (match.notation or match.linked)
    paste = "" if match.outcome else ui.button("send.paste", navigation.opener("import"))
    if match.linked and not (match.notation or has_news or match.outcome):
        return paste if match.waits else ""
    if not (match.waits or match.outcome or match.offer == match.side or has_news):
        return ui.button("send.invite", send, "share") if is_invitation else ""
    key = "send.move" if talk.tells_a_move(match) else "send.answer"
    key = "send.result" if match.outcome else "send.invite" if is_invitation else key
    other = ui.button("send.other", navigation.opener("send"), "", "quiet")
    return ui.button(key, send, "share", "primary") + paste + other


def is_settled(match: Match) -> bool:
    """Whether the game is over, and nothing is left to send."""
    return match.outcome is not None and not talk.has_news(match)
