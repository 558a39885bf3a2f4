"""Describes the page as a frame, and keeps the call behind each of its controls."""

from web.board.surface import Surface
from web.catalogue import t
from web.shell.downloads import Language
from web.shell.navigation import Navigation
from web.shell.notices import Notices
from web.shell.views import Screen, Sheet
from web.storage.settings import Settings
from web.view import words
from web.view.controls import Controls
from web.view.frame import Frame
from web.view.hands import hand
from web.view.markup import esc, h
from web.view.picture import Picture, marks_layer, motion_layer, pieces_layer, traces_layer
from yote.records.record import UNFINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    _Made = TypeVar("_Made")


class Composer:
    """A part that depends on few things is made again only when one of them has changed."""

    def __init__(
        self, navigation: Navigation, notices: Notices, settings: Settings, language: Language
    ) -> None:
        self._navigation, self._notices = navigation, notices
        self._settings, self._language = settings, language
        self.controls: dict[str, Controls] = {}  # by region
        self._kept: dict[str, tuple[object, str, Any]] = {}

    def _ui(self, region: str) -> Controls:
        self.controls[region] = ui = Controls()
        return ui

    def _once(self, part: str, inputs: object, make: "Callable[[], _Made]") -> "_Made":
        kept = self._kept.get(part)
        if not kept or kept[0] != inputs or kept[1] != self._language.code:
            self._kept[part] = kept = (inputs, self._language.code, make())
        made: _Made = kept[2]
        return made

    def frame(self, screen: Screen, sheet: "Sheet | None") -> Frame:
        frame, settings, facing = Frame(), self._settings.now, screen.faces_both_ways()
        status, style = _status(screen), sheet.style if sheet else ""
        game = screen.board.rules.name if screen.board else screen.setup()[0]
        frame.regions = {
            "heading": f"<h1>{esc(screen.title())}</h1><p>{esc(screen.subtitle())}</p>",
            "links": self._once("links", (screen.name, game), lambda: self._links(screen, game)),
            "status": status,
            "far-status": status if facing else "",
            "panel": screen.panel(self._ui("panel")),
            "typed-label": h("typed.label"),
            "typed-button": h("typed.play"),
            "notice": self._notice(self._ui("notice")),
            "sheet-body": self._sheet(sheet, self._ui("sheet-body")) if sheet else "",
            "sheet-foot": sheet.foot(self._ui("sheet-foot")) if sheet else "",
        }
        frame.lists = {
            "move-list": screen.move_rows(self._ui("move-list")),
            "tools": screen.tools(self._ui("tools")),
        }
        stage = screen.name + " facing" * facing + " boardless" * (screen.board is None)
        frame.attributes = {
            ("page", "lang"): self._language.code,
            ("page", "data-theme"): settings["theme"],
            ("page", "class"): "plain" * settings["plain"] + " printing" * (style == "paper"),
            ("stage", "class"): stage,
            ("shade", "class"): style and "for-" + style,
            ("sheet", "role"): "alertdialog" if style == "question" else "dialog",
            ("move-list", "aria-label"): t("moves"),
            ("board", "aria-label"): t("board"),
            ("board", "data-position"): None,
            ("board", "data-result"): None,
        }
        if screen.board:
            self._add_board(frame, screen.board, screen.marks())
        frame.title = (sheet or screen).title() + " · " + t("app.name")
        frame.screen = screen.name
        frame.sheet = "/".join(self._navigation.trail()[-1]) if sheet else ""
        return frame

    def _add_board(self, frame: Frame, board: Surface, marks: dict[str, int]) -> None:
        picture, position, outcome = board.picture(), board.position, board.outcome
        picture.marks.update(marks)
        frame.regions["traces"] = traces_layer(picture)
        frame.regions["motion"] = motion_layer(picture)
        frame.regions["marks"] = marks_layer(picture)
        resting = (picture.pieces, picture.motion)
        frame.lists["pieces"] = self._once("pieces", resting, lambda: pieces_layer(picture))
        frame.labels = words.square_labels(picture, self._once("labels", 0, words.plain_labels))
        frame.attributes["board", "data-position"] = str(position)
        frame.attributes["board", "data-result"] = outcome.result if outcome else UNFINISHED
        self._add_hand(frame, "near", board, picture, board.near_side)
        self._add_hand(frame, "far", board, picture, 1 - board.near_side)

    def _add_hand(
        self, frame: Frame, place: str, board: Surface, picture: Picture, side: int
    ) -> None:
        shown, to_move = picture.position, board.position.turn == side and not board.outcome
        won = board.start.total(1 - side) - shown.total(1 - side)
        inputs = (side, board.name(side), shown.hands[side], won, to_move)
        part = self._once(place, inputs, lambda: hand(place, *inputs))
        frame.regions.update(part.regions)
        frame.lists.update(part.lists)
        frame.attributes.update(part.attributes)

    def _links(self, screen: Screen, game: str) -> str:
        ui, navigation = self._ui("links"), self._navigation
        if screen.name == "play":
            first = ui.button("learn", navigation.opener(("learn", game)), "learn")
        else:
            first = ui.button("my-game", navigation.home, "play")
        return (
            first
            + ui.button("rules", navigation.opener(("rules", game)), "rules")
            + ui.button("menu", navigation.opener(("menu",)), "menu")
        )

    def _notice(self, ui: Controls) -> str:
        notices = self._notices
        notice = notices.shown
        if not notice:
            return ""
        offer = ui.button(notice.button[0], lambda: notices.follow(notice)) if notice.button else ""
        cross = ui.cross("dismiss", lambda: notices.dismiss(notice))
        return f"<div><div><p>{esc(notice.text())}</p>{offer}</div>{cross}</div>"

    def _sheet(self, sheet: Sheet, ui: Controls) -> str:
        title = f'<h2 id="sheet-title" tabindex="-1">{esc(sheet.title())}</h2>'
        cross = (
            "" if sheet.style == "question" else ui.cross("close", self._navigation.close_sheets)
        )
        return f'<div class="sheet-top">{title}{cross}</div>{sheet.body(ui)}'


def _status(screen: Screen) -> str:
    board, remark = screen.board, screen.remark()
    tone = (board.tone or ("ended" if board.outcome else "")) if board else ""
    small = f"<small>{esc(remark)}</small>" if remark else ""
    return f'<p class="{tone}">{esc(screen.status())}</p>{small}'
