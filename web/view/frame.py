"""The whole page as data, made from the app's state. `Browser.draw` applies what changed."""

from web.texts import t
from web.view import words
from web.view.hands import hand
from web.view.markup import button, control, esc, h, icon
from web.view.picture import marks_layer, motion_layer, pieces_layer, traces_layer
from yote.records.record import UNFINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.screen import Screen, Sheet


class Frame:
    def __init__(self) -> None:
        self.regions: dict[str, str] = {}  # HTML, by element id
        self.lists: dict[str, list[str]] = {}  # the same, with each child apart
        self.attributes: dict[tuple[str, str], str] = {}  # by element id and name
        self.labels: list[str] = []  # by square
        self.title = ""
        self.screen = ""
        self.sheet = ""


def draw(app: "App") -> Frame:
    screen, sheet, settings = app.navigation.screen, app.navigation.sheet, app.saves.settings
    picture, outcome, frame = screen.picture(), screen.outcome(), Frame()
    status = _status(screen)
    frame.regions = {
        "heading": _heading(screen),
        "links": _links(screen),
        "traces": traces_layer(picture),
        "motion": motion_layer(picture),
        "marks": marks_layer(picture),
        "status": status,
        "far-status": status if screen.faces_both_ways() else "",
        "panel": screen.panel(),
        "tools": screen.tools(),
        "typed-label": h("typed.label"),
        "typed-button": h("typed.play"),
        "notice": _notice(app),
        "sheet-body": _sheet(sheet) if sheet else "",
        "sheet-foot": sheet.foot() if sheet else "",
    }
    frame.lists = {"pieces": pieces_layer(picture), "move-list": screen.move_rows()}
    frame.attributes = {
        ("page", "lang"): app.language,
        ("page", "data-theme"): settings["theme"],
        ("page", "class"): "plain" * settings["plain"] + " printing" * bool(sheet and sheet.prints),
        ("stage", "class"): screen.name + (" facing" if screen.faces_both_ways() else ""),
        ("sheet", "class"): "wide" if sheet and sheet.wide else "",
        ("move-list", "aria-label"): t("moves"),
        ("board", "aria-label"): t("board"),
        ("board", "data-position"): str(screen.game.position),
        ("board", "data-result"): outcome.result if outcome else UNFINISHED,
    }
    _add_hands(frame, screen)
    frame.labels = words.square_labels(picture)
    frame.title = (sheet or screen).title() + " · " + t("app.name")
    frame.screen, frame.sheet = app.navigation.screen_route, app.navigation.sheet_route
    return frame


def _add_hands(frame: Frame, screen: "Screen") -> None:
    game, path = screen.game, screen.entry.path
    shown = game.position.after(path) if path else game.position
    for place, side in (("near", screen.near_side), ("far", 1 - screen.near_side)):
        to_move = game.position.turn == side and not screen.outcome()
        parts, label = hand(game.positions[0], shown, side, screen.player_name(side), to_move)
        frame.lists[place] = parts
        frame.attributes[place, "aria-label"] = label
        frame.attributes[place, "class"] = "hand to-move" if to_move else "hand"


def _heading(screen: "Screen") -> str:
    return f"<h1>{esc(screen.title())}</h1><p>{esc(screen.subtitle())}</p>"


def _links(screen: "Screen") -> str:
    game = screen.game.rules.name
    first = (
        ("learn", "go learn/" + game, "learn")
        if screen.name == "play"
        else ("play", "go play", "play")
    )
    return (
        button(*first)
        + button("rules", "go rules/" + game, "rules")
        + button("menu", "go menu", "menu")
    )


def _status(screen: "Screen") -> str:
    remark = screen.remark()
    tone = screen.tone or ("ended" if screen.outcome() else "")
    return f'<p class="{tone}">{esc(screen.status())}</p>' + (
        f"<small>{esc(remark)}</small>" if remark else ""
    )


def _notice(app: "App") -> str:
    if not app.notice:
        return ""
    text, key = app.notice
    return f"<div><p>{esc(text)}</p>{button(key, 'follow') if key else ''}{_cross('dismiss')}</div>"


def _sheet(sheet: "Sheet") -> str:
    title = f'<h2 id="sheet-title" tabindex="-1">{esc(sheet.title())}</h2>'
    return f'<div class="sheet-top">{title}{_cross("close")}</div>{sheet.body()}'


def _cross(action: str) -> str:
    return control(icon("close"), action, "cross", f' aria-label="{h("close")}"')
