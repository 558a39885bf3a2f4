"""Gives a position's steps one at a time, the most promising first."""

from yote.ai.kernel.evaluation import Evaluator
from yote.ai.kernel.movegen import MOST_STEPS, NO_STEP
from yote.ai.kernel.position import Position, is_capture
from yote.ai.kernel.primitives import integers
from yote.ai.options import STOP
from yote.ai.scores import NEARLY_WON

_PROMISE = 40  # what being able to jump again is guessed to be worth


class Guesser:
    """Evaluates steps, and counts the search's nodes: the positions evaluated or searched."""

    def __init__(self, position: Position, evaluator: Evaluator) -> None:
        self._position, self._evaluator = position, evaluator
        self.nodes = 0

    def guess(self, step: int) -> int:
        """The static score after a step, for the side that makes it."""
        position = self._position
        position.make(step)
        if position.in_chain():
            score = self.guess(STOP) + _PROMISE
        elif position.now.own_count == 0:
            score = NEARLY_WON
        else:
            self.nodes += 1
            score = 0 - self._evaluator.evaluate(position.now)
        position.unmake()
        return score


class MovePicker:
    """First comes the table's step, or else the killer. Most cut-offs need no other.

    Then every other step is evaluated, each removal apart, and they come best first. One that
    looks `good_enough` comes at once, before the rest are evaluated.
    """

    def __init__(self, position: Position, guesser: Guesser) -> None:
        self._position, self._guesser = position, guesser
        self._steps, self._guesses = integers(MOST_STEPS), integers(MOST_STEPS)
        self._left = self._evaluated = self._first = self._good_enough = 0
        self.guess = 0  # for the step that `next` gave last

    def start(self, quiet_too: bool, first: int, killer: int, good_enough: int) -> int:
        """Returns the number of steps."""
        self._left = self._position.generate(self._steps, quiet_too)
        self._evaluated, self._good_enough = 0, good_enough
        self._first = first if first != NO_STEP or is_capture(self._steps[0]) else killer
        return self._left

    def next(self) -> int:
        """NO_STEP once there are no more."""
        steps, guesses, first = self._steps, self._guesses, self._first
        if first != NO_STEP:
            self._first = NO_STEP
            for index in range(self._left):
                if steps[index] == first:
                    guesses[index] = self._guesser.guess(first)
                    return self._take(index)
        while self._evaluated < self._left:
            index = self._evaluated
            guesses[index] = self._guesser.guess(steps[index])
            if guesses[index] >= self._good_enough:
                return self._take(index)
            self._evaluated += 1
        if self._left == 0:
            return NO_STEP
        best = 0
        for index in range(1, self._left):
            if guesses[index] > guesses[best]:
                best = index
        return self._take(best)

    def _take(self, index: int) -> int:
        step = self._steps[index]
        self.guess = self._guesses[index]
        self._left -= 1
        self._steps[index] = self._steps[self._left]
        self._guesses[index] = self._guesses[self._left]
        return step
