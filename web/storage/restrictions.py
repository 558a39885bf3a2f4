"""What the last link has asked of this tab: a teacher's switches, and any homework.

It holds through a reload and a change of pupil, until the next link or until it is lifted.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import WebStorage

_KEY = "yote-wali:brief:1"  # it holds the switches that are off, a bar, and the tasks


def spell_off(hints: bool, undo: bool) -> str:
    return "hints " * (not hints) + "undo" * (not undo)


def read_off(off: str) -> tuple[bool, bool]:
    """Whether hints, and undo, are allowed."""
    return "hints" not in off, "undo" not in off


class LinkRestrictions:
    def __init__(self, tab: "WebStorage") -> None:
        self._tab = tab
        off, _, self.tasks = (tab.get(_KEY) or "").partition("|")
        self.hints, self.undo = read_off(off)

    def set(self, hints: bool, undo: bool, tasks: str) -> None:
        self.hints, self.undo, self.tasks = hints, undo, tasks
        self._tab.set(_KEY, spell_off(hints, undo) + "|" + tasks)
