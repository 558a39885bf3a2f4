"""What a finished game shows, says and offers next."""

from web.catalogue import t
from web.match.match import Match
from web.schema.kinds import LEVELS
from web.screens.play import streak
from web.shell.navigation import Navigation
from web.storage import progress, ratings
from web.storage.profiles import Profiles
from web.storage.stored_match import is_own, value_of
from web.view import faces, moments, words
from web.view.controls import Controls
from web.view.markup import h, icon
from yote.rules.common import Outcome
from yote.teaching.losses import lesson_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.board.base_board import Sound


class Ending:
    """`level` is another animal to offer, and `lesson` one that bears on a loss.

    `ended` is the time, if the game has just ended on this board. It is then recorded in the
    profile. Otherwise a game from a link or a record is treated as someone else's.
    """

    def __init__(self, match: Match, outcome: Outcome, profiles: Profiles, ended: str) -> None:
        self._match, self._outcome, self._profiles = match, outcome, profiles
        is_live = bool(ended)
        if is_live:
            ratings.record(profiles, match, ended)
            streak.record(profiles, match)
            progress.note_game(profiles, match.id, value_of(match))
        level, winner = match.opponent.level, outcome.winner
        is_personal = not match.opponent.is_here and (is_live or is_own(value_of(match)))
        self._won = is_personal and winner == match.side
        self._lost = is_personal and winner == 1 - match.side
        self.level, self.lesson = 0, ""
        if level and self._won and level + 1 in LEVELS:
            self.level = level + 1
        elif level and self._lost:
            self.level = level - 1 if streak.is_losing(profiles, match) else 0
            self.lesson = lesson_for(match.game, match.side)

    @property
    def is_happy(self) -> bool:
        return self._outcome.winner is not None and not self._lost

    @property
    def sound(self) -> "Sound":
        return "win" if self.is_happy else "lose" if self._lost else "draw"

    def moment(self, face: "Callable[[int], str]") -> str:
        match, winner = self._match, self._outcome.winner
        both = [face(side) or faces.piece(side) for side in range(2)]
        if winner is None or self._lost:
            level = match.opponent.level
            other = faces.animal(level) if level else both[1 - match.side]
            return moments.meeting(both[match.side], other)
        if self._won and progress.earns_badge(value_of(match)):
            name, level = match.game.rules.name, match.opponent.level
            wins = progress.wins(self._profiles.active(), name, level)
            return moments.triumph(faces.animal(level), wins)
        return moments.triumph(both[winner])

    def lesson_button(self, ui: Controls, navigation: Navigation) -> str:
        if not self.lesson:
            return ""
        game = self._match.game.rules.name
        title = f"{icon('learn')}<span>{h(f'lesson.{game}.{self.lesson}')}</span>"
        return ui.control(
            "end.lesson", title, navigation.opener("lesson", game=game, lesson=self.lesson), "wide"
        )

    def status(self) -> str:
        level = self._match.opponent.level
        if self._won:
            return t(f"level.{level}.beaten" if level else "end.you-won")
        return t("end.you-lost") if self._lost else words.verdict(self._outcome)

    def remark(self) -> str:
        if self._lost and self._outcome.reason == "resignation":
            return ""
        return words.cause(self._outcome, self._match.game)
