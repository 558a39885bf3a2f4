"""A saved game: the game itself, who plays it, and how."""

from web.texts import Problem, t
from yote.board import SIDES, STICKS
from yote.game import Game
from yote.move import Move
from yote.records.record import UNFINISHED, declared_outcome
from yote.rules.common import DRAW, WINS, Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.saving.formats import Json

FRIEND, DISTANT = "friend", "distant"
LEVELS = ("1", "2", "3", "4", "5", "6", "7", "8")
OPPONENTS = (FRIEND, DISTANT) + LEVELS
RESULTS = WINS + (DRAW,)
NOBODY = -1
_PLAIN_FIELDS = (
    "profile", "declared", "redo", "pending", "opponent", "side", "names", "seed", "hints", "undo",
    "linked", "offer", "sent", "created", "updated", "tags", "notes",
)  # fmt: skip


class Match:
    def __init__(self, game: Game, opponent: str = FRIEND, side: int = STICKS) -> None:
        self.id = ""
        self.profile = ""
        self.game = game
        self.texts = [str(move) for move in game.moves]
        self.opponent = opponent
        self.side = side  # the person's
        self.names = ["", ""]
        self.seed = 0
        self.hints = True
        self.undo = True
        self.linked = False  # whether it came from a link or a record
        self.declared = ""  # the result of a resignation or an agreement
        self.redo: list[str] = []  # what was undone, last first: moves, or a declared result
        self.pending = ""  # a path that still owes its removal
        self.offer = NOBODY  # the side that offers a draw
        self.sent = 0  # the plies that have travelled, in or out, by link or by record
        self.created = ""
        self.updated = ""
        self.tags: list[list[str]] = []
        self.notes: list[tuple[int, list[str]]] = []
        self.stored_text: str | None = None  # as last read or written, to notice another tab

    @staticmethod
    def from_stored(identifier: str, value: "Json") -> "Match":
        try:
            game = Game(value["game"], value["rules"], value["start"])
            for text in value["moves"].split():
                game.play(text)
        except ValueError:
            raise Problem("stored-corrupt") from None
        check_stored(value)
        match = Match(game)
        match.id = identifier
        for name in _PLAIN_FIELDS:
            setattr(match, name, value[name])
        return match

    def to_stored(self) -> "Json":
        game, rules = self.game, self.game.rules
        value = {name: getattr(self, name) for name in _PLAIN_FIELDS}
        value.update(game=rules.name, rules=list(rules.house_rules), moves=" ".join(self.texts))
        value.update(start=str(game.positions[0]), final=str(game.position), result=self.result)
        return value

    @property
    def level(self) -> int:
        """The computer's level, or 0 against a person."""
        return int(self.opponent) if self.opponent in LEVELS else 0

    @property
    def outcome(self) -> "Outcome | None":
        return self.game.outcome or declared_outcome(self.declared or UNFINISHED)

    @property
    def result(self) -> str:
        return self.outcome.result if self.outcome else UNFINISHED

    @property
    def waits(self) -> bool:
        """Whether the next move is the computer's or a distant friend's."""
        theirs = self.opponent != FRIEND and self.game.position.turn != self.side
        return theirs and not self.outcome

    @property
    def gives_help(self) -> bool:
        return self.hints or self.outcome is not None

    def name(self, side: int) -> str:
        return player_name(self.names, self.opponent, self.side, side)

    def play(self, move: "Move | str") -> None:
        mover, ply = self.game.position.turn, len(self.texts)
        self.game.play(move)
        self.texts.append(str(self.game.moves[-1]))
        if self.redo[-1:] == self.texts[-1:]:
            self.redo.pop()
        else:
            self.redo = []
            self.notes = [note for note in self.notes if note[0] <= ply]
        self.pending = ""
        if self.offer != mover:
            self.offer = NOBODY

    def declare(self, result: str) -> None:
        self.declared, self.redo, self.pending, self.offer = result, [], "", NOBODY

    def can_undo(self) -> bool:
        if self.opponent == DISTANT:  # only a move that has not been sent
            return self.undo and len(self.texts) > self.sent and not self.declared
        first = int(self.level > 0 and self.game.positions[0].turn != self.side)
        return self.undo and (len(self.texts) > first or bool(self.declared))

    def step_back(self) -> None:
        """Takes back a resignation, a move, or the computer's move with the person's."""
        self.pending, self.offer = "", NOBODY
        if self.declared:
            self.redo.append(self.declared)
            self.declared = ""
            return
        while True:
            self.game.undo()
            self.redo.append(self.texts.pop())
            if not (self.level and self.waits and self.texts):
                break

    def step_forward(self) -> None:
        while self.redo:
            if self.redo[-1] in RESULTS:
                self.declare(self.redo[-1])
                return
            try:
                self.play(self.redo[-1])
            except ValueError:
                self.redo = []
            if not (self.level and self.waits):
                return


def distant_id(shared: str, side: int) -> str:
    """Each end of a game by link has its own id, so that both can live on one device."""
    return shared + "-" + SIDES[side]


def check_stored(value: "Json") -> None:
    """The checks on a stored game that need no replay."""
    if (
        value["opponent"] not in OPPONENTS
        or value["game"] not in ("yote", "wali")
        or value["side"] not in (0, 1)
        or value["offer"] not in (NOBODY, 0, 1)
        or value["declared"] not in RESULTS + ("",)
        or value["result"] not in RESULTS + (UNFINISHED,)
    ):
        raise Problem("stored-corrupt")


def player_name(names: list[str], opponent: str, person: int, side: int) -> str:
    if names[side] or opponent == FRIEND:
        return names[side] or t(SIDES[side])
    if side == person:
        return t("player.you")
    return t("player.friend") if opponent == DISTANT else t("level." + opponent)
