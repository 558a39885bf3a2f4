"""The one judge of moves, for the hint, the review, trying again and the analysis board.

It keeps a verdict for each position, and says what must be searched next. It searches nothing
itself: `yote/ai/weighing.py` answers its questions, always alike. A deeper verdict replaces a
shallower one, so whoever asks afterwards hears the same.
"""

from yote.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yote.teaching.types import Question, Verdict

QUICK, SURE = 0, 1  # efforts; each one beyond these searches three times as much
MOST_EFFORT = 8  # hours of search; any more nodes would not be a small integer
MARKS = (("blunder", 15), ("mistake", 10), ("inaccuracy", 5))  # by points of chances lost
FEW, EVERY = 3, 999  # widths


def key_of(game: Game) -> str:
    """All that a verdict depends on: the rules, the position, and what may not be repeated."""
    rules, position = game.rules, game.position
    repeated = game.repeated() if position.quiet >= 4 else []
    told = [rules.name, ",".join(rules.house_rules), str(position).rsplit(" ", 1)[0]]
    return " ".join(told + [f"{it.pieces[0]}.{it.pieces[1]}.{it.turn}" for it in repeated])


def continues(move: str, begun: str) -> bool:
    """Whether a move finishes one that is half made, as `Turn` spells it."""
    return move.startswith(begun) or move + "-" == begun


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
        """Takes an answer. Losses are measured from the best move, so they go when it does."""
        kept = self.verdict(game)
        if found["depth"] and (not kept or found["effort"] > kept["effort"]):
            self.keep(key_of(game), found)
        elif kept and found["best"] == kept["best"]:
            kept["widths"] = [max(pair) for pair in zip(kept["widths"], found["widths"])]
            for move, weighed in found["moves"].items():
                if move not in kept["moves"] or weighed[1] > kept["moves"][move][1]:
                    kept["moves"][move] = weighed
            self.keep(key_of(game), kept)

    def question(
        self, game: Game, effort: int, move: str = "", width: int = 1, begun: str = ""
    ) -> "Question | None":
        """What is still to be asked about the best move, about `move`, and about the `width` best.

        With `begun`, the last are the ways to finish that half-made move.
        """
        kept = self.verdict(game)
        asked: Question = {"effort": effort, "move": move, "width": width, "begun": begun}
        if game.outcome:
            return None
        if not kept or kept["effort"] < effort:
            return asked
        asked["best"], moves = kept["best"], kept["moves"]
        if move in moves and (move == kept["best"] or moves[move][1] >= effort):
            asked["move"] = ""
        if not begun and kept["widths"][width == EVERY] >= effort:
            asked["width"] = 1
        return asked if asked["move"] or asked["width"] > 1 or begun else None

    def chances(self, game: Game) -> "int | None":
        """The mover's, from 0 to 100."""
        if game.outcome:
            winner = game.outcome.winner
            return 50 if winner is None else 100 * (winner == game.position.turn)
        kept = self.verdict(game)
        return kept["chances"] if kept else None

    def loss(self, game: Game, move: str) -> int:
        """The points of chances that a move gives up, as far as is known."""
        kept = self.verdict(game)
        if not kept or move not in kept["moves"]:
            return 0
        lost = kept["moves"][move][0]
        if lost >= MARKS[-1][1]:  # what follows may prove that the move keeps the result
            after = game.until(len(game.moves))
            after.play(move)
            later = self.verdict(after)
            if after.outcome or (later and later["is_proved"]):
                lost = min(lost, max(0, kept["chances"] - 100 + (self.chances(after) or 0)))
        return lost

    def mark(self, game: Game, move: str) -> str:
        """One of MARKS, or "". No move is marked on the word of a quick search."""
        kept = self.verdict(game)
        if not kept or move not in kept["moves"] or kept["moves"][move][1] < SURE:
            return ""
        lost = self.loss(game, move)
        return next((name for name, least in MARKS if lost >= least), "")

    def ranked(self, game: Game, begun: str = "") -> list[tuple[int, str]]:
        """The moves that have been weighed, each after its loss, the best first."""
        kept = self.verdict(game)
        if not kept:
            return []
        moves = [move for move in kept["moves"] if continues(move, begun)]
        order = sorted([(self.loss(game, move), move != kept["best"], move) for move in moves])
        return [(lost, move) for lost, _, move in order]
