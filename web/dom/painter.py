"""Applies a frame to the document, touching only what changed, and looks after the focus."""

from pyscript import document, window

from web.dom import focus
from web.view.frame import Frame
from yote.board import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOCUSABLE = ("links", "panel", "tools", "notice", "sheet-body", "sheet-foot")


class Painter:
    def __init__(self) -> None:
        self._last = Frame()
        self._elements: dict[str, Any] = {}
        self._opener = ""  # the control that opened the sheet
        self._spoken = ""
        document.defaultView.addEventListener("resize", self._scroll_moves)

    def _element(self, identifier: str) -> "Any":
        if identifier not in self._elements:
            self._elements[identifier] = document.getElementById(identifier)
        return self._elements[identifier]

    def draw(self, frame: Frame) -> None:
        last, self._last = self._last, frame
        regions = [name for name, html in frame.regions.items() if html != last.regions.get(name)]
        lists = [name for name, parts in frame.lists.items() if parts != last.lists.get(name)]
        moves_focus = frame.sheet != last.sheet or any(n in _FOCUSABLE for n in regions + lists)
        focused = focus.selector() if moves_focus else ""
        for name in regions:
            self._element(name).innerHTML = frame.regions[name]
        for name in lists:
            self._patch(self._element(name), last.lists.get(name), frame.lists[name])
        if "move-list" in lists:
            window.requestAnimationFrame(self._scroll_moves)
        labels, old = frame.labels, last.labels
        for square in range(len(labels)):
            if not old or labels[square] != old[square]:
                self._element(NAMES[square]).setAttribute("aria-label", labels[square])
        for key, value in frame.attributes.items():
            if value != last.attributes.get(key):
                element = self._element(key[0])
                element.removeAttribute(key[1]) if value is None else element.setAttribute(
                    key[1], value
                )
        if frame.title != last.title:
            document.title = frame.title
        if frame.sheet != last.sheet:
            self._swap_sheet(frame, last, focused)
        elif focused and not focus.selector():
            focus.give(focused, "#sheet-title" if frame.sheet else "#panel button")

    def _patch(self, parent: "Any", old: "list[str] | None", new: list[str]) -> None:
        if not old or not new:
            parent.innerHTML = "".join(new)
            return
        shared = min(len(old), len(new))
        for _ in range(len(old) - shared):
            parent.lastElementChild.remove()
        # A list of moves is long, and changes near its end.
        for index in range(
            shared - 3 if shared > 3 and old[: shared - 3] == new[: shared - 3] else 0, shared
        ):
            if old[index] != new[index]:
                parent.children.item(index).outerHTML = new[index]
        if len(new) > len(old):
            parent.insertAdjacentHTML("beforeend", "".join(new[len(old) :]))

    def _swap_sheet(self, frame: Frame, last: Frame, focused: str) -> None:
        if not frame.sheet or not last.sheet:
            self._element("shade").hidden = not frame.sheet
            self._element("under").toggleAttribute("inert", bool(frame.sheet))
            # The notice takes room in whatever is on top, so that it covers nothing.
            self._element("sheet" if frame.sheet else "side").prepend(self._element("notice"))
        if not frame.sheet:
            focus.give(self._opener if frame.screen == last.screen else "")
            return
        if not last.sheet:
            self._opener = focused
        same = frame.sheet.split("/")[0] == last.sheet.split("/")[0]
        self._element("sheet-body").scrollTop = 0
        focus.give(focused if same else "", "#sheet [data-focus]", "#sheet-title")

    def _scroll_moves(self, _: object) -> None:
        current = document.querySelector("#moves [aria-current]")
        if current:
            moves = current.parentNode.parentNode
            moves.scrollTo(
                current.offsetLeft - moves.clientWidth / 2,
                current.offsetTop - moves.clientHeight / 2,
            )

    def announce(self, text: str) -> None:
        """The same words twice must still be a change, or a screen reader says nothing."""
        self._spoken = text + "\u00a0" if text == self._spoken else text
        self._element("announcer").textContent = self._spoken
