"""Long work done in slices, so that the page stays alive and shows progress."""

from web.catalogue import explain
from web.shell.announcer import Announcer
from web.shell.loop import Scope
from web.view.markup import esc, progress
from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import TypeVar

    _Result = TypeVar("_Result")

_SLICE = 40  # milliseconds of work between two redraws
_MOST_STEPS = 20  # in a slice, since garbage is collected only after it


class Job:
    """`state` is the percentage done, why the work stopped, or None. New work drops the old."""

    def __init__(self, scope: Scope, announcer: Announcer) -> None:
        self._scope, self._announcer = scope, announcer
        self._steps: object = None
        self.state: int | Refusal | None = None

    def run(
        self, steps: "Generator[int, None, _Result]", done: "Callable[[_Result], object]"
    ) -> None:
        def step() -> None:
            if steps is not self._steps:
                return
            try:
                self._run_slice(steps)
            except StopIteration as stop:
                self.state = None
                done(stop.value)
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self._scope.later(0, step)

        self._steps = steps
        step()

    def _run_slice(self, steps: "Iterator[int]") -> None:
        until = self._scope.milliseconds() + _SLICE
        for _ in range(_MOST_STEPS):
            self.state = next(steps)
            if self._scope.milliseconds() >= until:
                return

    def refuse(self, refusal: Refusal) -> None:
        self._steps, self.state = None, refusal
        self._announcer.say(explain(refusal))

    def report(self) -> str:
        if isinstance(self.state, Refusal):
            return f'<p class="bad">{esc(explain(self.state))}</p>'
        return "" if self.state is None else progress("working", self.state, 100)
