"""A puzzle. The route is "game/" and then "daily", "next", a number of moves, or a position."""

from web.learn.collection import GAMES, TOP_SKILL, Collection, grade
from web.learn.exercise import BEAT, Exercise
from web.texts import Problem, t
from web.view.markup import button
from web.view.picture import Picture
from yote.board import BIT, NAMES, NOWHERE, SIDES
from yote.game import Game
from yote.move import Move
from yote.notation import parse_move
from yote.teaching.goals import WIN_THE_GAME, Goal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App


class Puzzle(Exercise):
    name = "puzzle"

    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        game, _, which = argument.partition("/")
        self._collection = collection = Collection(Game(game).rules.name)
        self._length = int(which) if which.isdigit() else 0  # chosen by the player, if not 0
        if which == "daily":
            which = collection.daily(app.browser.now()[:10])
        elif which == "next" or self._length:
            which = self._next("")
        elif which not in collection.positions:
            raise Problem("no-such-puzzle")
        self._load(which)

    def _next(self, after: str) -> str:
        profile = self.app.saves.profile()
        moves = self._length or grade(profile["skill"][GAMES.index(self._collection.game)])
        return self._collection.next(moves, profile["puzzles"], after)

    def _load(self, position: str) -> None:
        self._position, self._pieces, self._moves, self._theme, self._tree = (
            self._collection.puzzle(position)
        )
        self.route = f"puzzle/{self._collection.game}/{position}"
        self._start = Game(self._collection.game, position=position)
        self._goal = Goal(self._start.rules, self._start.position, self._pieces)
        self._clean = True  # no wrong move and no help so far
        self._shown = False
        self.do_restart("")

    def do_restart(self, _: str) -> None:
        self._hinted = NOWHERE
        self.begin(self._start, self._moves)
        self.app.announce(self.instruction())

    def _branches(self) -> "dict[str, Any]":
        """The right moves here that do not yet meet the goal."""
        tree: dict[str, Any] = self._tree
        for ply in range(0, len(self.game.moves), 2):
            tree = tree[str(self.game.moves[ply])][1]
        return tree

    def _best(self) -> Move:
        position, branches = self.game.position, self._branches()
        finishing = (m for m in self.game.legal_moves() if self._goal.is_met(position.after(m)))
        return next(finishing, None) or parse_move(
            min(branches, key=lambda m: (_depth(branches[m][1]), m))
        )

    def judge(self, move: Move) -> "tuple[bool, Move | None]":
        self._hinted = NOWHERE
        after, branch = self.game.position.after(move), self._branches().get(str(move))
        if branch:
            return True, parse_move(branch[0])
        if self._goal.is_met(after):
            return True, None
        self._stumble()
        rules = self.game.rules
        replies = [] if rules.outcome(after) else rules.moves(after)
        return False, next((reply for reply in replies if reply.taken), None)

    def _stumble(self) -> None:
        if self._clean:
            self._clean = False
            self._add_skill(-1)

    def _add_skill(self, step: int) -> None:
        skill, index = self.app.saves.profile()["skill"], GAMES.index(self._collection.game)
        skill[index] = max(0, min(TOP_SKILL, skill[index] + step))
        self.app.saves.update_profile(skill=skill)

    def on_taken_back(self) -> None:
        pass

    def on_solved(self) -> None:
        solved, key = self.app.saves.profile()["puzzles"], self._collection.key(self._position)
        if key not in solved and not self._shown:
            self.app.saves.update_profile(puzzles=solved + [key])
            self._add_skill(self._clean)

    def do_hint(self, _: str) -> None:
        move, self._clean = self._best(), False
        self._hinted = move.target if move.origin == NOWHERE else move.origin
        self.say(t("puzzle.hint", square=NAMES[self._hinted]))

    def do_solution(self, _: str) -> None:
        self._stumble()
        self._shown = self.watching = True
        self.entry.clear()
        move = self._best()
        branch = self._branches().get(str(move))
        self.play(move)
        self.say(t("puzzle.solution"))
        if branch:
            self.later(BEAT + BEAT // 2, lambda: self._play_defence(parse_move(branch[0])))
        else:
            self.solved = True

    def _play_defence(self, reply: Move) -> None:
        self.play(reply)
        self.tell(t("puzzle.solution"))
        self.later(BEAT + BEAT // 2, lambda: self.do_solution(""))

    def do_next(self, _: str) -> None:
        self._load(self._next(self._position))
        self.app.navigation.rename(self.route)

    def instruction(self) -> str:
        within = t("puzzle.within", n=self._moves)
        side = t("puzzle.side." + SIDES[self.near_side])
        if self._pieces == WIN_THE_GAME:
            return side + " " + t("puzzle.win", within=within)
        return side + " " + t("puzzle.gain", n=self._pieces, within=within)

    def title(self) -> str:
        return t("puzzle")

    def subtitle(self) -> str:
        return t(self._collection.game) + " · " + "★" * int(self._moves)

    def remark(self) -> str:
        if self.solved:
            return t("puzzle.theme", name=t("puzzle.theme." + self._theme))
        return t("puzzle.net") if self._pieces and not self.message else ""

    def picture(self) -> Picture:
        picture = super().picture()
        if self._hinted != NOWHERE and self.entry.origin == NOWHERE:
            picture.marks["selected"] = BIT[self._hinted]
        return picture

    def shareable(self) -> list[tuple[str, dict[str, str]]]:
        return [("puzzle", {"game": self._collection.game, "puzzle": self._position})]

    def panel(self) -> str:
        if self.solved:
            return button("puzzle.next", "next", "next", "primary") + button(
                "restart", "restart", "again"
            )
        return super().panel()

    def tools(self) -> str:
        free = self.why_locked() is None
        return (
            button("hint", "hint", "hint", "", free)
            + button("solution", "solution", "eye", "", free)
            + button("share", "go share", "share")
            + button("skip", "next", "next")
        )


def _depth(tree: "dict[str, Any]") -> int:
    return 1 + min(_depth(branch[1]) for branch in tree.values()) if tree else 0
