"""A puzzle, and the ones that follow it."""

from web.catalogue import Problem, t
from web.course import wording
from web.course.collection import SKILL_ORDER, TOP_SKILL, collection, grade, right_moves
from web.course.path import SET
from web.routes import Route
from web.screens.learn.exercise import BEAT, Exercise
from web.screens.learn.faults import Fault, refuted
from web.screens.learn.hints import Hint
from web.shell.loop import Scope
from web.shell.services import Services
from web.storage.progress import MOST_STARS
from web.view import moments
from web.view.controls import Controls
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.teaching.goals import Goal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal


class Puzzle(Exercise):
    """`position` is a puzzle's, "daily", or "" for the next. `length` is the one chosen, if any."""

    name = "puzzle"

    def __init__(
        self, services: Services, scope: Scope, game: str, position: str = "", length: str = ""
    ) -> None:
        super().__init__(services, scope, Game(game))
        self._length = length
        self._collection = collection(game)
        self._daily = self._collection.daily(services.today())
        self._position = self._daily if position == "daily" else position or self._next("")
        if self._position not in self._collection.positions:
            raise Problem("no-such-puzzle")

    def route(self) -> Route:
        game = self._collection.game
        return Route("puzzle", game=game, position=self._position, length=self._length)

    def open(self) -> None:
        self._load(self._position)

    def _next(self, after: str) -> str:
        profile = self.profiles.active()
        skill = profile.skill[SKILL_ORDER.index(self._collection.game)]
        return self._collection.next(int(self._length or grade(skill)), profile.puzzles, after)

    def _load(self, position: str) -> None:
        self._position, self._pieces, self._moves, self._theme, self._tree = (
            self._collection.puzzle(position)
        )
        self._start = Game(self._collection.game, position=position)
        self._goal = Goal(self._start.rules, self._start.position, self._pieces)
        self._help: Literal["none", "some", "solution"] = "none"  # a wrong move counts as some
        solved = self.profiles.active().puzzles
        self._is_solved = self._collection.key(position) in solved
        self._in_set = self._collection.solved(self._moves, solved) % SET if self._length else 0
        self._restart()

    def _restart(self) -> None:
        self.begin(self._start, self._moves)
        self.announcer.say(self.instruction())

    def _branches(self) -> "dict[str, Any]":
        """The right moves here that do not yet meet the goal."""
        tree: dict[str, Any] = self._tree
        moves = self.board.game.moves
        for ply in range(0, len(moves), 2):
            tree = tree[str(moves[ply])][1]
        return tree

    def right_moves(self) -> list[Move]:
        return right_moves(self.board.game, self._goal, self._branches())

    def _best(self) -> Move:
        return self.right_moves()[0]

    def fault(self, move: Move) -> "Fault | None":
        position = self.board.position
        if str(move) in self._branches() or self._goal.is_met(position.after(move)):
            return None
        ahead = min(self.moves_left - 1, 1)  # a deeper search would stall a phone
        return refuted(self.board.rules, self._goal, position, move, ahead)

    def defence(self, move: Move) -> "Move | None":
        branch = self._branches().get(str(move))
        return parse_move(branch[0]) if branch else None

    def on_missed(self) -> None:
        if self._help == "none":
            self._help = "some"
            self._record(-1, [])

    def _record(self, step: int, solved: list[str]) -> None:
        profile, index = self.profiles.active(), SKILL_ORDER.index(self._collection.game)
        profile.skill[index] = max(0, min(TOP_SKILL, profile.skill[index] + step))
        profile.puzzles += solved
        self.profiles.save(profile)

    def on_solved(self) -> int:
        key = self._collection.key(self._position)
        if self._help == "solution":
            return 0
        self._is_solved = True
        if key not in self.profiles.active().puzzles:
            self._record(self._help == "none", [key])
            self._in_set += 1
        return MOST_STARS if self._length and self._in_set == SET else 0

    def praise(self) -> str:
        if self._is_solved:
            return t("puzzle.again")
        return t("puzzle.seen" if self._help == "solution" else "learn.right")

    def _hint(self) -> None:
        if self._help == "none":
            self._help = "some"
        hint, board = self.hint or Hint(self.right_moves()), self.board
        if not hint.follow(board.entry):
            board.show(board.game)  # what was begun leads nowhere
        hint.advance(board.entry)
        self.give_hint(hint)

    def _show_solution(self) -> None:
        self.on_missed()
        self.forget_help()
        self._help, self.phase = "solution", "watching"
        move = self._best()
        reply = self.defence(move)
        self.board.play(move)
        self.board.say(t("puzzle.solution"))
        if reply:
            self.scope.later(BEAT + BEAT // 2, lambda: self._play_defence(reply))
        else:
            self.phase = "solved"

    def _play_defence(self, reply: Move) -> None:
        self.board.play(reply)
        self.board.tell(t("puzzle.solution"))
        self.scope.later(BEAT + BEAT // 2, self._show_solution)

    def _go_on(self) -> None:
        self._load(self._next(self._position))

    def instruction(self) -> str:
        return wording.instruction(self.board.near_side, self._pieces, self._moves)

    def title(self) -> str:
        return t("puzzle.daily" if self._position == self._daily else "puzzle")

    def subtitle(self) -> str:
        lead = t("puzzle.solved") if self._is_solved else t(self._collection.game)
        return lead + " · " + t("puzzle.within", n=self._moves)

    def remark(self) -> str:
        if self.phase == "solved":
            return t("puzzle.theme", name=t("puzzle.theme." + self._theme))
        return t("puzzle.net") if self._pieces and not self.board.message else ""

    def shareable(self) -> list[tuple[str, str]]:
        return [("puzzle", self.link({"game": self._collection.game, "puzzle": self._position}))]

    def panel(self, ui: Controls) -> str:
        if self.phase != "solved":
            return self.board.move_buttons(ui) or (
                moments.steps(self._in_set, SET) if self._length else ""
            )
        if self._in_set == SET or (self.restrictions.tasks and not self._length):
            return self.onward(ui) + ui.button("puzzle.next", self._go_on, "next")
        following = ui.button("puzzle.next", self._go_on, "next", "primary")
        return following + ui.button("restart", self._restart, "again")

    def tools(self, ui: Controls) -> list[str]:
        trying = self.phase == "trying"
        opener = self.navigation.opener
        tools = (
            [ui.button("homework", opener("homework"), "learn")] if self.restrictions.tasks else []
        )
        if self.restrictions.hints:
            tools.append(ui.button("hint", self._hint, "hint", "", trying))
            tools.append(ui.button("solution", self._show_solution, "eye", "", trying))
        if not self.restrictions.tasks:
            tools.append(ui.button("share", opener("share"), "share"))
        return tools + [ui.button("skip", self._go_on, "next")]
