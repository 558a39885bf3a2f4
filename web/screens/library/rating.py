"""A player's ratings, each with its history and the animal that suits it."""

from web.catalogue import t
from web.schema.kinds import StoredProfile
from web.storage import ratings
from web.view import faces
from web.view.controls import Controls
from web.view.markup import h, heading, note
from yote.rules import GAME_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_WIDTH, _HEIGHT, _MARGIN = 300, 70, 8
_LEAST_RANGE = 200


def rating_cards(
    ui: Controls, profile: StoredProfile, challenge: "Callable[[str, int], object]"
) -> str:
    cards = [_card(ui, profile, game, challenge) for game in GAME_NAMES]
    return heading("rating") + "".join(cards) + note(t("rating.scale")) if any(cards) else ""


def _card(
    ui: Controls, profile: StoredProfile, game: str, challenge: "Callable[[str, int], object]"
) -> str:
    history, level = ratings.history(profile, game), ratings.suggestion(profile, game)
    if not history:
        return ""
    games = h("rating.games", n=ratings.games_rated(profile, game))
    shown = f"<p>{h(game)}<b>{history[-1]}</b><small>{games}</small></p>{_curve(history)}"
    if level:
        label = h("suggest.try", name=t(f"level.{level}"))
        label = f"{faces.portrait(faces.animal(level))}<span>{label}</span>"
        shown += ui.control("rating.try " + game, label, lambda: challenge(game, level))
    return f'<div class="rating">{shown}</div>'


def _curve(history: list[int]) -> str:
    span = max(_LEAST_RANGE, max(history) - min(history))
    top = (max(history) + min(history) + span) // 2
    points = [
        f"{_MARGIN + index * (_WIDTH - 2 * _MARGIN) // (len(history) - 1)} "
        f"{_MARGIN + (top - rating) * (_HEIGHT - 2 * _MARGIN) // span}"
        for index, rating in enumerate(history)
    ]
    label = h("rating.history", first=history[0], last=history[-1], best=max(history))
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{label}">'
        f'<path d="M{" ".join(points)}" stroke-width="4"/>'
        f'<path d="M{points[-1]}h.1" stroke-width="13"/></svg>'
    )
