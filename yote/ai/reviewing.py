"""A whole review in one go, where there is no page to keep alive."""

from collections.abc import Callable

from yote.ai.host import Host
from yote.ai.weighing import Weighing
from yote.game import Game
from yote.teaching.judge import Judge
from yote.teaching.review import Review


def review_of(host: Host, game: Game, report: Callable[[int], object] = int) -> tuple[Review, int]:
    """The review, and the nodes that it took. `report` is given the percentage done."""
    review, nodes = Review(game, Judge()), 0
    while asked := review.question():
        weighing = Weighing(host, asked[0], asked[1])
        nodes += weighing.finish()
        review.judge.learn(asked[0], weighing.verdict)
        report(review.percent)
    return review, nodes
