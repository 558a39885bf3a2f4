"""What the last link or homework set for this tab: whether hints and undo are allowed.

It holds through a reload and a change of pupil, until another link or New game changes it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import WebStorage

_KEY = "yote-wali:brief:1"  # it holds the switches that are off


class LinkRestrictions:
    def __init__(self, tab: "WebStorage") -> None:
        self._tab = tab
        off = (tab.get(_KEY) or "").partition("|")[0]
        self.hints, self.undo = "hints" not in off, "undo" not in off

    def set(self, hints: bool, undo: bool) -> None:
        self.hints, self.undo = hints, undo
        off = [name for name, is_on in (("hints", hints), ("undo", undo)) if not is_on]
        self._tab.set(_KEY, " ".join(off))
