"""What the computer has learned about each game. tools/findings.py works it out."""

import json

from web.catalogue import t
from web.screens.study.values import bar
from web.shell.navigation import Navigation
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import esc, h, heading, note
from web.view.picture import Picture, diagram
from yote.board import NAMES
from yote.rules import rules_for

with open(__file__[: __file__.rfind("screens")] + "data/findings.json", "rb") as _file:
    _FOUND = json.load(_file)

_COLOURS = ("#0e6244", "#7a6100", "#5c4630")  # for the best first moves, the fair and the poor
_CLOSE, _FAIR = 2, 5  # points of chances below the best
_RESULTS = ("won", "drawn", "lost")


def share(count: int, total: int) -> str:
    """Only none is 0%, and only all is 100%."""
    rounded = (200 * count + total) // (2 * total)
    if 0 < count < total and rounded in (0, 100):
        return t("percent", n="> 99" if rounded else "< 1")
    return t("percent", n=rounded)


def _how(kind: str, text: str) -> str:
    return f'<p class="note"><b>{h("findings." + kind)}</b> {esc(text)}</p>'


class Findings(Sheet):
    style = "wide"

    def __init__(self, navigation: Navigation, game: str) -> None:
        self._navigation, self._rules = navigation, rules_for(game)
        self._found = _FOUND[game]

    def title(self) -> str:
        return t("rules.findings")

    def body(self, ui: Controls) -> str:
        def show(game: str) -> None:
            self._navigation.open(("findings", game))

        return (
            ui.game_choice(self._rules.name, show)
            + self._first_moves()
            + self._strong_play()
            + self._endings()
            + note(t("findings.sheet"))
        )

    def _first_moves(self) -> str:
        found, picture = self._found["first-moves"], Picture(self._rules.start())
        chances = found["chances"]
        least, most = min(chances), max(chances)
        for square, value in enumerate(chances):
            colour = _COLOURS[(most - value > _CLOSE) + (most - value > _FAIR)]
            picture.values[square] = (str(value), colour, "")
        best = ", ".join(sorted([NAMES[at] for at, it in enumerate(chances) if it == most]))
        said = h("findings.first.text", least=least, most=most) + " "
        is_even = most - least <= _CLOSE
        said += h("findings.first.even") if is_even else h("findings.first.best", squares=best)
        return (
            heading("findings.first")
            + f"<figure>{diagram(picture)}<figcaption>{said}</figcaption></figure>"
            + _how("measured", t("findings.first.how", n=found["nodes"] // 1_000_000))
        )

    def _strong_play(self) -> str:
        found = self._found["strong-play"]
        sticks, draws, pebbles = results = found["results"]
        games = sum(results)
        said = h("findings.play.text", n=games, sticks=sticks, draws=draws, pebbles=pebbles)
        return (
            heading("findings.play")
            + bar([100 * it // games for it in results])
            + f"<p>{said} <b>{h('findings.favoured.' + (found['favoured'] or 'none'))}</b></p>"
            + _how("measured", t("findings.play.how"))
        )

    def _endings(self) -> str:
        names = ["findings." + it for it in ("pieces",) + _RESULTS]
        rows = ["".join([f'<th scope="col">{h(name)}</th>' for name in names])]
        for ending in self._found["endings"]:
            counts, name = ending[2:], h("findings.against", own=ending[0], other=ending[1])
            cells = [(esc(share(it, sum(counts))), it == max(counts)) for it in counts]
            rows.append(
                f'<th scope="row">{name}</th>'
                + "".join(
                    [f"<td><b>{it}</b></td>" if top else f"<td>{it}</td>" for it, top in cells]
                )
            )
        return (
            heading("findings.endings")
            + f"<p>{h('findings.endings.text')}</p>"
            + f"<table><tr>{'</tr><tr>'.join(rows)}</tr></table>"
            + _how("proved", t("findings.endings.how"))
        )
