"""A sheet that does long work in slices, so that the page stays alive and shows progress."""

from web.screen import Sheet
from web.texts import explain
from web.view.markup import esc, progress
from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from web.app import App


class Working(Sheet):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self.percent: int | None = None  # while working
        self.refusal: Refusal | None = None

    def work(self, steps: "Generator[int, None, Any]", done: "Callable[[Any], object]") -> None:
        self.interrupt()
        self.refusal = None

        def step() -> None:
            try:
                self.percent = next(steps)
            except StopIteration as stop:
                self.percent = None
                done(stop.value)
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self.later(0, step)

        step()

    def refuse(self, refusal: Refusal) -> None:
        self.percent, self.refusal = None, refusal
        self.app.announce(explain(refusal))

    def report(self) -> str:
        if self.refusal:
            return f'<p class="bad">{esc(explain(self.refusal))}</p>'
        return "" if self.percent is None else progress("working", self.percent, 100)
