"""Finding the focused control again after a redraw."""

from pyscript import document, window

from web.platform import js_object

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_given: "list[Any]" = [None]
_CURSOR = '#board [tabindex="0"]'


def selector() -> str:
    """A selector for the focused control, or "" if nothing has the focus."""
    active = document.activeElement
    if not active or active.tagName == "BODY":
        return ""
    if active.id:
        return "#" + str(active.id)
    control = active.closest("[data-do]")
    if not control:
        return "#no-control"
    region, name = control.closest("[data-region]").id, window.CSS.escape(control.dataset.do)
    return f'#{region} [data-do="{name}"]' + (" button" if control.tagName == "FORM" else "")


def give(*selectors: str) -> None:
    """Focuses the first of these that is found, or else the board."""
    for wanted in selectors + (_CURSOR,):
        found = document.querySelector(wanted) if wanted else None
        if found:
            found.focus(js_object(preventScroll=True))
            _given[0] = found
            return


def put_cursor(cell: "Any") -> None:
    """Makes a square the board's one tab stop."""
    if cell.tabIndex:
        document.querySelector(_CURSOR).tabIndex = -1
        cell.tabIndex = 0


def take_if_given(element: "Any") -> bool:
    """Whether the page, and not the player, brought the focus here since the last tap."""
    given, _given[0] = _given[0], None
    return bool(given and given.isSameNode(element))
