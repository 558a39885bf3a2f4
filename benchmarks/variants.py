"""Level 8's time a move in each variant, in the page's worker: `python -m benchmarks.variants`.

The positions come from level 6's games. The variants take turns, so that a slow spell falls on all.
"""

import argparse
import statistics

from playwright.sync_api import sync_playwright
from tqdm import trange

from benchmarks.search_speed import ask, page_with_worker
from tools.chromium import launch
from tools.hosting import Host
from yote.ai.levels import choose_move
from yote.ai.tree import Tree
from yote.game import Game
from yote.rules import GAMES, rules_for
from yote.rules.common import Rules
from yote.site.files import site_files


def _moments(rules: Rules, count: int) -> list[Game]:
    """Spread evenly over the first 48 plies of as many games."""
    found, tree = [], Tree()
    for seed in range(count):
        game = Game(rules.name, rules.house_rules)
        while not game.outcome and len(game.moves) < 48 * seed // count:
            game.play(choose_move(game, 6, seed, tree))
        found.append(game.until(len(game.moves) * 2 // 3) if game.outcome else game)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12)
    count, host = parser.parse_args().positions, Host(site_files())
    variants = [
        rules_for(name, rules) for name, game in GAMES.items() for _, rules in game.VARIANTS
    ]
    moments = [_moments(rules, count) for rules in variants]
    times: list[list[float]] = [[] for _ in variants]
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        pages = [page_with_worker(browser, host, rules) for rules in variants]
        for index in trange(count, mininterval=10):
            for page, games, spent in zip(pages, moments, times):
                spent.append(ask(page, games[index], "play", level=8, seed=1)[1])
    for rules, spent in zip(variants, times):
        usual = next(it for sheet, it in zip(variants, times) if sheet.name == rules.name)
        mean, worst = statistics.mean(spent), max(spent)
        print(
            f"{rules.name}, {rules.variant}: mean {mean:.0f} ms "
            f"({mean / statistics.mean(usual):.2f} "
            f"of the rule sheet's), worst {worst:.0f} ms ({worst / max(usual):.2f})"
        )


if __name__ == "__main__":
    main()
