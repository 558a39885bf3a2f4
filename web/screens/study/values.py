"""What the judge has found, drawn: the chances of each result, and each choice's value."""

from web.board.entry import Entry
from web.catalogue import t
from web.view.markup import esc, h
from yote.board import HAND, NOWHERE, SIDES
from yote.notation import parse_move
from yote.teaching.judge import MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Verdict

_COLOURS = {"": "#0e6244", "inaccuracy": "#7a6100", "mistake": "#b04c06", "blunder": "#a3220f"}
_RESULTS = {100: ("+", "won"), 50: ("=", "drawn"), 0: ("−", "lost")}
_ROOM = 12  # hundredths, below which a share is too narrow for its number


def colour_of(loss: int) -> str:
    return _COLOURS[next((name for name, least in MARKS if loss >= least), "")]


def value_of(verdict: "Verdict", loss: int) -> tuple[str, str, str]:
    """A move's value as a short text, a colour, and words."""
    chances, colour = max(0, verdict["chances"] - loss), colour_of(loss)
    if verdict["exact"] and chances in _RESULTS:
        return _RESULTS[chances][0], colour, t("value." + _RESULTS[chances][1])
    return str(chances), colour, t("percent", n=chances)


def choices(entry: Entry, ranked: list[tuple[int, str]]) -> dict[int, int]:
    """The least loss for each square that can be tapped next. HAND is the other side's hand, and
    NOWHERE is to spare the piece or to stop. `ranked` holds the moves that finish the entry's."""
    turn, found = entry.turn, {}
    for loss, text in reversed(ranked):
        steps = parse_move(text).steps
        first = steps[0]
        if turn and turn.stage == "removing":
            found[steps[len(turn.steps) - 1].removed] = loss
        elif turn:
            found[steps[len(turn.steps)].target if steps[len(turn.steps) :] else NOWHERE] = loss
        elif first.origin == entry.origin:
            found[first.target] = loss
        elif entry.origin == NOWHERE:
            found[first.origin] = loss
    return found


def off_the_board(verdict: "Verdict", losses: dict[int, int], entry: Entry) -> str:
    """The values of the choices that no square stands for."""
    names = {HAND: "value.hand", NOWHERE: "spare" if entry.removals else "stop-chain"}
    told = [
        (t(names[at]), value_of(verdict, losses[at])[2]) for at in sorted(names) if at in losses
    ]
    return " · ".join([t("value.named", name=name, value=value) for name, value in told])


def _odds(verdict: "Verdict", turn: int) -> list[int]:
    return list(reversed(verdict["odds"]) if turn else verdict["odds"])


def odds_in_words(verdict: "Verdict", turn: int) -> str:
    sticks, draw, pebbles = _odds(verdict, turn)
    return t("analysis.odds", sticks=sticks, draw=draw, pebbles=pebbles)


def gauge(verdict: "Verdict | None", turn: int) -> str:
    """Sticks' wins, the draws and Pebbles' wins, side by side."""
    if not verdict:
        return '<div class="gauge"></div>'
    odds, label = _odds(verdict, turn), odds_in_words(verdict, turn)
    start, drawn = 0, ""
    for share, style in zip(odds, (SIDES[0], "draw", SIDES[1])):
        drawn += f'<rect class="{style}" x="{start}%" width="{share}%" height="100%"/>'
        if share >= _ROOM:
            text = h("percent", n=share)
            drawn += f'<text class="{style}" x="{start + share / 2}%" y="70%">{text}</text>'
        start += share
    return f'<div class="gauge"><svg role="img" aria-label="{esc(label)}">{drawn}</svg></div>'
