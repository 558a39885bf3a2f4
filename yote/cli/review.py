"""Writes the page's review into a record."""

from collections.abc import Callable

from yote.ai.host import Host
from yote.ai.reviewing import review_of
from yote.board import SIDES
from yote.notation import parse_move
from yote.records.notes import as_comment
from yote.records.record import Record
from yote.records.tree import GameTree
from yote.teaching.judge import MARKS
from yote.teaching.punishment import Punishment
from yote.teaching.review import Review

SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
# As in the page's English catalogue. A pair is a singular and a plural.
IDEAS: dict[str, str | list[str]] = {
    "shut-in": "The other side can shut all your pieces in.",
    "ends": "The other side can win at once.",
    "missed-win": "There was a move that wins at once.",
    "solved-lost": "Now the other side can win, whatever you do.",
    "solved-drawn": "The win is gone: the other side can get away.",
    "removal": "The capture is right, but not the piece taken.",
    "missed": ["It misses a capture.", "It misses a capture of {n} pieces."],
    "jumped": [
        "The other side can jump, and take a piece.",
        "The other side can jump, and take {n} pieces.",
    ],
    "line": "The other side can make a line, and take a piece.",
    "double-horse": "A double horse takes a piece, and then another.",
    "horse": "A horse steps out, and a piece is lost.",
    "double": "Two threats come at once, and a piece is lost.",
    "trap": "A threat comes that no move can stop.",
    "ready": "The other side may get a line ready.",
    "cramped": "Your pieces may be left with little room.",
    "costs": ["Watch how it may cost a piece.", "Watch how it may cost {n} pieces."],
    "weaker": "It leaves the best hollows to the other side.",
}
_PLURALS = {"inaccuracy": "small slips", "mistake": "mistakes", "blunder": "big mistakes"}


def reviewed(host: Host, record: Record, report: Callable[[int], object]) -> Record:
    """The record with the review added, but no note twice. `report` gets the percentage done."""
    game = record.game
    review, annotated = review_of(host, game, report)[0], GameTree(game, record.notes)
    winner = record.outcome.winner if record.outcome else None
    turning_point = None if winner is None else review.turning_point(1 - winner)
    good = [review.good_move(side) for side in range(2)]
    notes = {0: as_comment(" ".join(_summary(review, side) for side in range(2)))}
    for ply, mark in enumerate(review.marks):
        node, verdict = annotated.played[ply + 1], review.judge.verdict(game.until(ply))
        if ply in good:
            notes[ply + 1] = as_comment("A good move!")
        if not (mark and verdict):
            continue
        comment = _explanation(Punishment(game.until(ply), game.moves[ply], verdict))
        if ply == turning_point:
            comment = "The game turned here. " + comment
        notes[ply + 1] = as_comment(comment)
        if node.notes[:1] != [SIGNS[mark]]:
            node.notes.insert(0, SIGNS[mark])
        _, _, follow_up = verdict["moves"][verdict["best"]]
        better = annotated.played[ply]
        for move in [verdict["best"], *follow_up.split()]:
            better = better.child(parse_move(move))
    annotated.add_notes(notes if game.moves else {})
    return Record(game, record.tags, annotated.notes(), record.declared)


def _explanation(punishment: Punishment) -> str:
    text = IDEAS[punishment.idea]
    if not isinstance(text, str):
        singular, plural = text
        text = singular if punishment.pieces == 1 else plural.format(n=punishment.pieces)
    if punishment.line:
        text += " For example: " + " ".join(map(str, punishment.line)) + "."
    return text


def _summary(review: Review, side: int) -> str:
    accuracy = review.accuracy(side)
    figures = [] if accuracy is None else [f"accuracy {accuracy}%"]
    figures += [f"{_PLURALS[mark]} {review.count(side, mark)}" for mark, _ in reversed(MARKS)]
    return f"{SIDES[side].title()}: {', '.join(figures)}."
