"""The computer's speed and memory: `python -m benchmarks.search_speed`."""

import json
import statistics
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from tqdm import tqdm

from benchmarks import in_slices
from tools.chromium import launch
from tools.hosting import Host
from yote.ai.needs import FOR_VERDICTS, files_for
from yote.game import Game
from yote.rules import GAME_NAMES
from yote.rules.common import Rules
from yote.site import packs
from yote.site.files import site_files
from yote.site.modules import ENGINE, imported_by
from yote.site.runtime import runtime_files
from yote.teaching.judge import Judge
from yote.teaching.review import Review

_SLICED = """
import { loadMicroPython } from "./micropython.mjs";
const python = await loadMicroPython();
for (const name of await (await fetch("files.json")).json()) {
  python.FS.mkdirTree("/" + name.replace(/[^/]*$/, ""));
  python.FS.writeFile("/" + name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
}
python.runPython("import in_slices\\nsteps = in_slices.measure()\\nstep = lambda: next(steps, '')");
const [step, lines] = [python.globals.get("step"), []];
for (let line; (line = step()) !== ""; ) if (line) lines.push(line);
postMessage(lines);
"""
_ASK = """async (request) => {
  const { install, answer: send } = document.querySelector("script[worker]").xworker.sync;
  for (;;) {
    const started = performance.now();
    let reply = await send(JSON.stringify(request));
    while (!reply) reply = await send("more");
    reply = JSON.parse(reply);
    if (!reply.needs) return [reply.move ?? reply.verdict, performance.now() - started];
    await install(reply.needs, await bridge.bytes(reply.needs));
  }
}"""

_INSTALL = """async (name) =>
  document.querySelector("script[worker]").xworker.sync.install(name, await bridge.bytes(name))"""


def _report(where: str, lines: Iterable[str | None]) -> None:
    for name, depth, (nodes, ours), (plain_nodes, plain) in map(json.loads, filter(None, lines)):
        over = "over " if plain > in_slices.PATIENCE else ""
        print(
            f"{where}, {name}, depth {depth}: {ours:.0f} ms ({nodes / ours:.0f}k nodes/s) against "
            f"{over}{plain:.0f} ms for plain alpha-beta ({plain_nodes / plain:.0f}k nodes/s): "
            f"{over}{plain / ours:.0f} times quicker",
            flush=True,
        )


def _in_a_worker(browser: Browser) -> list[str]:
    sources = {it.file_name: it.path for it in imported_by(["yote.ai.service"])}
    files = packs.compiled({**sources, "in_slices.py": Path(in_slices.__file__)})
    files |= {f"yote/data/{path.name}": path.read_bytes() for path in (ENGINE / "data").iterdir()}
    files["files.json"] = json.dumps(list(files)).encode()
    host = Host({**files, **runtime_files(), "index.html": b"", "sliced.mjs": _SLICED.encode()})
    page = browser.new_page()
    page.goto(host.url)
    lines: list[str] = page.evaluate("""new Promise((done) => {
        new Worker("sliced.mjs", {type: "module"}).onmessage = (event) => done(event.data);
    })""")
    return lines


def ask(page: Page, game: Game, task: str, **more: object) -> Any:
    request = {"id": 1, "task": task, "game": game.rules.name, **more}
    request["rules"] = list(game.rules.house_rules)
    request.update(position=str(game.positions[0]), moves=[str(move) for move in game.moves])
    return page.evaluate(_ASK, request)


def page_with_worker(browser: Browser, host: Host, rules: Rules) -> Page:
    page = browser.new_page(service_workers="block")
    page.goto(f"{host.url}#game={rules.name}&rules={','.join(rules.house_rules)}&opponent=8")
    while not page.evaluate("performance.getEntries().some((it) => /weights/.test(it.name))"):
        time.sleep(0.2)
    time.sleep(1)
    return page


def _on_the_page(browser: Browser, host: Host, name: str) -> None:
    page = page_with_worker(browser, host, Game(name).rules)
    for file in FOR_VERDICTS + files_for(Game(name).rules, 6):
        page.evaluate(_INSTALL, file)
    game, times = Game(name), []
    while not game.outcome and len(game.moves) < 60:
        move, spent = ask(page, game, "play", level=8, seed=1)
        game.play(move)
        times.append(spent)
    typical = statistics.median(times)
    print(f"{name}, level 8: median {typical:.0f} ms, worst {max(times):.0f} ms of {len(times)}")
    review, spent = Review(game, Judge()), 0
    while asked := review.question():
        verdict, more = ask(page, asked[0], "weigh", question=asked[1])
        review.judge.learn(asked[0], verdict)
        spent += more
    print(f"{name}, reviewing those plies: {spent:.0f} ms, {spent / typical:.1f} times one move")
    memory = []
    for played in tqdm(range(1001), mininterval=30):
        game = Game(name) if game.outcome else game
        game.play(ask(page, game, "play", level=8 if played % 100 == 0 else 6, seed=played)[0])
        if played in (100, 1000):
            memory.append(page.workers[0].evaluate("Module.HEAPU8.length") / 2**20)
    print(f"{name}, worker memory: {memory[0]:.1f} MB after 100 moves, {memory[1]:.1f} after 1,000")
    page.close()


def main() -> None:
    _report("CPython", in_slices.measure())
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        _report("Chromium", _in_a_worker(browser))
        for name in GAME_NAMES:
            _on_the_page(browser, Host(site_files()), name)


if __name__ == "__main__":
    main()
