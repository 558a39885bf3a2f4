"""My games: the profile's saved games, and its results against each level."""

from web.library.backup import write_backup
from web.library.working import Working
from web.saving import formats
from web.saving.match import FRIEND, LEVELS, check_stored, player_name
from web.texts import t
from web.view.markup import button, control, esc, h, heading, menu, note, row
from web.view.picture import Picture, diagram
from yote.board import SIDES
from yote.notation import is_number, parse_position
from yote.rules.common import DRAW, WINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from web.app import App
    from web.saving.formats import Json

_PAGE = 12
_SLICE = 40


def result_text(value: "Json") -> str:
    result = value["result"]
    if result not in WINS:
        return t("result.draw" if result == DRAW else "result.open")
    if value["opponent"] == FRIEND:
        return t("result." + SIDES[WINS.index(result)])
    return t("result.won" if result == WINS[value["side"]] else "result.lost")


def day_played(value: "Json") -> str:
    """The date in an imported record, if it is whole; else the time of the last move."""
    day = dict(value["tags"]).get("Date", "").replace(".", "-")
    parts = day.split("-")
    whole = [len(part) for part in parts if is_number(part)] == [4, 2, 2] and len(day) == 10
    real = whole and "01" <= parts[1] <= "12" and "01" <= parts[2] <= "31"
    return day + "T12:00:00" if real else str(value["updated"])


class Games(Working):
    def __init__(self, app: "App", argument: str) -> None:
        super().__init__(app, argument)
        self._found: list[str] | None = None  # "updated key", newest first
        self._rows: list[str] = []
        self._results: dict[tuple[str, str], list[int]] = {}  # wins, draws and losses
        self._unreadable = 0

    def open(self) -> None:
        self.work(self._scan(), self._list)

    def _scan(self) -> "Generator[int, None, list[str]]":
        store, profile = self.app.saves.store, self.app.saves.settings["profile"]
        keys, found = store.keys("game:"), []
        for index, key in enumerate(keys):
            try:
                value = formats.decode(key, store.text(key) or "")
                check_stored(value)
            except ValueError:
                self._unreadable += 1
                continue
            if value["profile"] == profile:
                found.append(value["updated"] + " " + key)
                self._count(value)
            if index % _SLICE == _SLICE - 1:
                yield 100 * index // len(keys)
        return sorted(found, reverse=True)

    def _count(self, value: "Json") -> None:
        outcomes = (WINS[value["side"]], DRAW, WINS[1 - value["side"]])
        if value["opponent"] in LEVELS and value["result"] in outcomes:
            tally = self._results.setdefault((value["game"], value["opponent"]), [0, 0, 0])
            tally[outcomes.index(value["result"])] += 1

    def _list(self, found: list[str]) -> None:
        self._found = found
        self.do_older("")

    def do_older(self, _: str) -> None:
        for entry in (self._found or [])[len(self._rows) : len(self._rows) + _PAGE]:
            self._rows.append(self._row(entry.rsplit(" ", 1)[1]))

    def do_backup(self, _: str) -> None:
        name = f"yote-wali-{self.app.browser.now()[:10]}.txt"
        self.work(
            write_backup(self.app.saves.store),
            lambda pieces: self.app.browser.outside.download(name, pieces),
        )

    def _row(self, key: str) -> str:
        value = self.app.saves.store.read(key)
        if not value:
            return ""
        try:
            picture = diagram(Picture(parse_position(value["final"])))
        except ValueError:
            picture = ""
        names = [
            player_name(value["names"], value["opponent"], value["side"], side)[:40]
            for side in (0, 1)
        ]
        date = self.app.browser.spell_date(day_played(value), self.app.language)
        about = f"<small>{h(value['game'])} · {esc(date)}</small>"
        about += f"<small>{esc(result_text(value))}</small>"
        inside = f"{picture}<span>{h('versus', sticks=names[0], pebbles=names[1])}{about}</span>"
        return control(inside, "go game/" + key[len("game:") :])

    def title(self) -> str:
        name = self.app.saves.profile()["name"]
        return t("games.of", name=name) if name else t("my-games")

    def body(self) -> str:
        if self._found is None:
            return self.report()
        return (
            (menu(*self._rows) if self._rows else note(t("games.none")))
            + (button("games.older", "older") if len(self._rows) < len(self._found) else "")
            + (note(t("games.unreadable", n=self._unreadable)) if self._unreadable else "")
            + self._table()
            + row(
                button("games.backup", "backup", "download"), button("import", "go import", "open")
            )
            + self.report()
            + note(t("games.keep"))
            + button("profiles", "go profiles", "person")
        )

    def _table(self) -> str:
        if not self._results:
            return ""
        heads = "".join(
            f"<th>{h('results.' + key)}</th>" for key in ("against", "won", "drawn", "lost")
        )
        rows = [
            f'<tr><th scope="row">{h(game)} · {level}. {h("level." + level)}</th>'
            + "".join(f"<td>{count}</td>" for count in self._results[game, level])
            + "</tr>"
            for game, level in sorted(self._results)
        ]
        return heading("results") + f"<table><tr>{heads}</tr>{''.join(rows)}</table>"
