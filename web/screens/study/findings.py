"""What the computer has learned about each game. tools/findings.py works it out."""

import json

from web.catalogue import t
from web.platform import read_file
from web.screens.study.commentary import colour_of
from web.shell.loop import Scope
from web.shell.services import Services
from web.shell.views import Sheet
from web.view.controls import Controls
from web.view.markup import esc, h, heading, note
from web.view.picture import Picture, diagram
from yote.board import NAMES
from yote.rules import rules_for

_FOUND = json.loads(read_file("findings.json"))

_OUTCOMES = ("sticks", "draws", "pebbles")
_CLOSE = 2  # first moves whose chances differ by no more are as good as each other


def usual_result(counts: list[int]) -> str:
    """From the positions that are won, drawn and lost. Rounding never makes it "always"."""
    most, total = max(counts), sum(counts)
    result, times = (
        t("findings." + ("won", "drawn", "lost")[counts.index(most)]),
        100 * most // total,
    )
    often = "always" if most == total else "nearly" if times == 99 else "often"
    return t("findings." + often, result=result, n=times)


def _table(rows: list[tuple[str, str]]) -> str:
    lines = [f'<tr><th scope="row">{esc(name)}</th><td>{esc(it)}</td></tr>' for name, it in rows]
    return f"<table>{''.join(lines)}</table>"


def _how(kind: str, text: str) -> str:
    return f'<p class="note"><b>{h("findings." + kind)}</b> {esc(text)}</p>'


class Findings(Sheet):
    style = "wide"

    def __init__(self, services: Services, scope: Scope, game: str) -> None:
        self._navigation, self._rules = services.navigation, rules_for(game)
        self._found = _FOUND[game]

    def title(self) -> str:
        return t("rules.findings")

    def body(self, ui: Controls) -> str:
        def show(game: str) -> None:
            self._navigation.open("findings", game=game)

        return (
            ui.game_choice(self._rules.name, show)
            + note(t("findings.sheet"))
            + self._first_moves()
            + self._strong_play()
            + self._endings()
        )

    def _first_moves(self) -> str:
        found, picture = self._found["first-moves"], Picture(self._rules.start())
        chances = found["chances"]
        least, most = min(chances), max(chances)
        for square, value in enumerate(chances):
            picture.values[square] = (str(value), colour_of(most - value), "")
        best = ", ".join(sorted([NAMES[at] for at, it in enumerate(chances) if it == most]))
        advice = "findings.first." + ("even" if most - least <= _CLOSE else "best")
        said = f"{h('findings.first.text')} <b>{h(advice, squares=best)}</b>"
        return (
            heading("findings.first")
            + f"<figure>{diagram(picture)}<figcaption>{said}</figcaption></figure>"
            + _how("measured", t("findings.first.how", n=found["nodes"] // 1_000_000))
        )

    def _strong_play(self) -> str:
        found = self._found["strong-play"]
        rows = [(t("findings." + name), str(it)) for name, it in zip(_OUTCOMES, found["results"])]
        favoured = h("findings.favoured." + (found["favoured"] or "none"))
        return (
            heading("findings.play")
            + f"<p>{h('findings.play.text', n=sum(found['results']))} <b>{favoured}</b></p>"
            + _table(rows)
            + _how("measured", t("findings.play.how"))
        )

    def _endings(self) -> str:
        rows = [
            (t("findings.against", own=it[0], other=it[1]), usual_result(it[2:]))
            for it in self._found["endings"]
        ]
        return (
            heading("findings.endings")
            + f"<p>{h('findings.endings.text')}</p>"
            + _table(rows)
            + _how("proved", t("findings.endings.how"))
        )
