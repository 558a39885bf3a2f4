"""The buttons around a game in progress."""

from web.saving.match import DISTANT, FRIEND
from web.texts import t
from web.view.markup import button, choice, control, game_choice, h
from yote.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.play.screen import Play


def panel(play: "Play") -> str:
    match = play.match
    review = button("review", "go review/" + match.id, "review")
    if play.question:
        return button("resign", "resign", "flag", "primary") + button("keep-playing", "ask")
    if match.outcome:
        if play.suggestion:
            label = h("suggest.try", name=t(f"level.{play.suggestion}"))
            return control(label, f"rematch {play.suggestion}", "primary") + review
        if match.opponent == DISTANT:
            return button("send.result", "go send", "share", "primary") + review
        return button("rematch", "rematch", "again", "primary") + review
    if play.is_offered():
        return button("draw.accept", "agree", "", "primary") + button("keep-playing", "decline")
    if match.opponent == DISTANT and (match.waits or match.offer == match.side):
        key = "send.move" if match.texts else "send.invite"
        return button(key, "go send", "share", "primary") + button("send.paste", "go import")
    if match.waits:
        return button("move-now", "hurry", "next") if play.slow else ""
    if not match.texts and not match.redo and match.opponent != DISTANT:
        return _welcome(play) if play.game.position == Position() else ""
    return review if match.linked and match.hints and match.sent == len(match.texts) else ""


def _welcome(play: "Play") -> str:
    """Before the first move, the two main choices are one tap away."""
    match = play.match
    opponents = [(str(match.level or 1), h("opponent.computer")), (FRIEND, h("opponent.two"))]
    return game_choice("quick", play.game.rules.name) + choice(
        "new.opponent", "versus", opponents, match.opponent, "bare"
    )


def tools(play: "Play") -> str:
    match = play.match
    buttons = []
    if match.undo:
        buttons.append(
            button("undo", "undo", "undo", "", match.can_undo() or bool(play.entry.path))
        )
        buttons.append(button("redo", "redo", "redo", "", bool(match.redo)))
    if match.hints:
        buttons.append(button("hint", "hint", "hint", "", play.why_locked() is None))
    return "".join(buttons) + button("new", "go new", "plus") + button("more", "go more", "more")
