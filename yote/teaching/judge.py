"""Judges moves, for the hint, the review, trying again and the analysis board.

A `Judge` caches a verdict for each position, and says which search is needed next. It does not
search: `yote/ai/weighing.py` does, deterministically. A deeper verdict replaces a shallower one, so
all of its users agree.
"""

from yote.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Question, Verdict

QUICK, SURE = 0, 1  # efforts; each one beyond these searches three times as much
MOST_EFFORT = 8  # minutes of search; any more would pass the kernel's limit of nodes
LEAST_MARKED = 5
MARKS = (
    ("blunder", 15),
    ("mistake", 10),
    ("inaccuracy", LEAST_MARKED),
)  # by points of chances lost
FEW, EVERY = 3, 999  # how many of the best moves a question may ask for: its `width`


def key_of(game: Game) -> str:
    """All that a verdict depends on: the rules, the position, and what may not be repeated."""
    rules, position = game.rules, game.position
    repeated = game.repeated() if position.quiet >= 4 else []
    parts = [rules.name, ",".join(rules.house_rules), str(position).rsplit(" ", 1)[0]]
    return " ".join(parts + [f"{it.pieces[0]}.{it.pieces[1]}.{it.turn}" for it in repeated])


def continues(move: str, begun: str) -> bool:
    """Whether a move completes `begun`, which is the `str()` of a half-made `Turn`."""
    return move.startswith(begun) or move + "-" == begun


def _effort_on(verdict: "Verdict", move: str) -> int:
    """The effort with which a move was searched, or -1."""
    if move not in verdict["moves"]:
        return -1
    _, effort, _ = verdict["moves"][move]
    return effort


class Judge:
    def __init__(self) -> None:
        self.verdicts: dict[str, Verdict] = {}

    def find(self, key: str) -> "Verdict | None":
        return self.verdicts.get(key)

    def keep(self, key: str, verdict: "Verdict") -> None:
        self.verdicts[key] = verdict

    def verdict(self, game: Game) -> "Verdict | None":
        return self.find(key_of(game))

    def learn(self, game: Game, found: "Verdict") -> None:
        """Stores a search's verdict. Old losses are kept only while the best move is the same."""
        kept = self.verdict(game)
        if found["depth"] and (not kept or found["effort"] > kept["effort"]):
            self.keep(key_of(game), found)
        elif kept and found["best"] == kept["best"]:
            kept["widths"] = [max(pair) for pair in zip(kept["widths"], found["widths"])]
            for move, weighed in found["moves"].items():
                if _effort_on(found, move) > _effort_on(kept, move):
                    kept["moves"][move] = weighed
            self.keep(key_of(game), kept)

    def question(
        self, game: Game, effort: int, move: str = "", width: int = 1, begun: str = ""
    ) -> "Question | None":
        """The search still needed to know the best move, `move` and the `width` best, or None.

        With `begun`, the `width` best are chosen among the moves that complete it.
        """
        kept = self.verdict(game)
        asked: Question = {"effort": effort, "move": move, "width": width, "begun": begun}
        if game.outcome:
            return None
        if not kept or kept["effort"] < effort:
            return asked
        asked["best"], moves = kept["best"], kept["moves"]
        if move in moves and (move == kept["best"] or _effort_on(kept, move) >= effort):
            asked["move"] = ""
        effort_for_few, effort_for_every = kept["widths"]
        if not begun and (effort_for_every if width == EVERY else effort_for_few) >= effort:
            asked["width"] = 1
        return asked if asked["move"] or asked["width"] > 1 or begun else None

    def chances(self, game: Game) -> "int | None":
        """The winning chances of the side to move, from 0 to 100, if they are known."""
        if game.outcome:
            winner = game.outcome.winner
            if winner is None:
                return 50
            return 100 if winner == game.position.turn else 0
        kept = self.verdict(game)
        return kept["chances"] if kept else None

    def loss(self, game: Game, move: str) -> int:
        """The points of chances that a move gives up, as far as is known."""
        kept = self.verdict(game)
        if not kept or move not in kept["moves"]:
            return 0
        lost, _, _ = kept["moves"][move]
        if lost >= LEAST_MARKED:  # a proof in the next position may show that it loses less
            after = game.until(len(game.moves))
            after.play(move)
            later = self.verdict(after)
            if after.outcome or (later and later["is_proved"]):
                lost = min(lost, max(0, kept["chances"] - 100 + (self.chances(after) or 0)))
        return lost

    def mark(self, game: Game, move: str) -> str:
        """A name from MARKS, or "". A move that has had only a quick search is never marked."""
        kept = self.verdict(game)
        if not kept or _effort_on(kept, move) < SURE:
            return ""
        lost = self.loss(game, move)
        return next((name for name, least in MARKS if lost >= least), "")

    def ranked(self, game: Game, begun: str = "") -> list[tuple[int, str]]:
        """The loss and the text of each move that has been searched, the best first."""
        kept = self.verdict(game)
        if not kept:
            return []
        moves = [move for move in kept["moves"] if continues(move, begun)]
        order = sorted([(self.loss(game, move), move != kept["best"], move) for move in moves])
        return [(lost, move) for lost, _, move in order]
