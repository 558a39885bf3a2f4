"""Level 8's time a move beside the first release's: `python -m benchmarks.move_time [GAME ...]`.

Each engine has a worker in one browser, on the same MicroPython, and is run in slices as the page
runs it. Today's level 8 plays both sides of a game, and the old one is asked about every position
too. The first move includes making the tables.
"""

import argparse
import json
import statistics
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from tqdm import trange

from benchmarks.history import checked_out
from benchmarks.players import FIRST_RELEASE
from tools.chromium import launch
from tools.hosting import Host
from yote.game import Game
from yote.rules import GAME_NAMES
from yote.site import packs
from yote.site.modules import ENGINE
from yote.site.runtime import runtime_files

_WORKER = """
import { loadMicroPython } from "./micropython.mjs";
const python = await loadMicroPython();
for (const name of await (await fetch(`${self.name}.json`)).json()) {
  const bytes = await (await fetch(`${self.name}/${name}`)).arrayBuffer();
  python.FS.mkdirTree("/" + name.replace(/[^/]*$/, ""));
  python.FS.writeFile("/" + name, new Uint8Array(bytes));
}
python.runPython(`
from yote.ai.service import Service
sides = Service(), Service()
answer = lambda side, text: sides[side].handle(text)`);
const answer = python.globals.get("answer");
onmessage = ({data}) => postMessage(answer(...data));
postMessage("");
"""
_START = """async (name) => {
  window[name] = new Worker("worker.mjs", {type: "module", name});
  await new Promise((onmessage, onerror) => Object.assign(window[name], {onmessage, onerror}));
}"""
_ASK = """async ([name, side, request]) => {
  const send = (text) => new Promise((done, fail) => {
    window[name].onmessage = (event) => done(event.data);
    window[name].onerror = (event) => fail(new Error(event.message));
    window[name].postMessage([side, text]);
  });
  const started = performance.now();
  let reply = await send(JSON.stringify(request));
  while (!reply) reply = await send("more");
  return [JSON.parse(reply).move, performance.now() - started];
}"""


def _files(name: str, engine: Path) -> dict[str, bytes]:
    paths = [*engine.glob("*.py"), *engine.glob("data/*.bin")]
    paths += [path for it in ("ai", "rules", "teaching") for path in (engine / it).rglob("*.py")]
    files = packs.compiled({path.relative_to(engine.parent).as_posix(): path for path in paths})
    listing = {f"{name}.json": json.dumps(list(files)).encode()}
    return listing | {f"{name}/{path}": content for path, content in files.items()}


def _times(page: Page, game: Game, plies: int, seed: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"old": [], "today": []}
    for ply in trange(plies, mininterval=30):
        request = {
            "id": ply, "task": "play", "game": game.rules.name, "rules": [], "level": 8,
            "position": str(game.positions[0]), "seed": seed,
        }  # fmt: skip
        for engine, spent in times.items():
            moves = [it.steps[0].code if engine == "old" else str(it) for it in game.moves]
            asked = [engine, game.position.turn, {**request, "moves": moves}]
            move, milliseconds = page.evaluate(_ASK, asked)
            spent.append(milliseconds)
        game.play(move)
        if game.outcome:
            break
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAME_NAMES))
    parser.add_argument("--plies", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    files = _files("old", checked_out(FIRST_RELEASE) / "yote") | _files("today", ENGINE)
    host = Host({**files, **runtime_files(), "index.html": b"", "worker.mjs": _WORKER.encode()})
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        for name in args.names:
            page = browser.new_page()
            page.goto(host.url)
            for engine in ("old", "today"):
                page.evaluate(_START, engine)
            times = _times(page, Game(name), args.plies, args.seed)
            for label, measure in (("median", statistics.median), ("worst", max)):
                old, today = (measure(spent) for spent in times.values())
                print(f"{name}, {label}: {today:.0f} ms against {old:.0f}: {today / old:.2f} times")
            page.close()


if __name__ == "__main__":
    main()
