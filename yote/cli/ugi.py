"""The engine, speaking the Universal Game Interface on standard input and output."""

import sys
import threading
import time
from collections.abc import Callable

from yote.ai.levels import TOP_LEVEL, Thinking
from yote.ai.scores import ENDED, WIN
from yote.ai.search import UNLIMITED, Search
from yote.ai.tree import MOST_PLIES, Tree
from yote.errors import excerpt
from yote.game import Game
from yote.rules import GAMES, rules_for, split_house_rules

_LIMITS = ("depth", "nodes", "movetime", "p1time", "p2time", "p1inc", "p2inc", "movestogo")
_SLICE = 500  # nodes between two looks at the clock


def _number(word: str, least: int = -(2**63), most: int = 2**63) -> int:
    if not (word.isascii() and word.removeprefix("-").isdigit() and least <= int(word) <= most):
        raise ValueError(f'"{excerpt(word)}" is not a number that fits there.')
    return int(word)


class Engine:
    """Takes one line at a time. A bad line is explained in an `info string` and changes nothing."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._game = Game("yote")
        self._house_rules: list[str] = []
        self._level, self._seed = TOP_LEVEL, 0
        self._tree = Tree()
        self._stop = threading.Event()
        self._thread = threading.Thread()
        self._endless = False

    def take(self, line: str) -> None:
        command, *words = line.split() or [""]
        handlers: dict[str, Callable[[list[str]], None]] = {
            "": lambda _: None,
            "ugi": self._introduce,
            "isready": lambda _: self._say("readyok"),
            "setoption": self._set_option,
            "uginewgame": lambda _: self._set_position(["startpos"]),
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self.finish(at_once=True),
            "query": self._query,
        }
        try:
            if command not in handlers:
                raise ValueError(f'There is no command "{excerpt(command)}".')
            handlers[command](words)
        except ValueError as error:
            self._say(f"info string {error}")

    def finish(self, at_once: bool = False) -> None:
        """Waits for the search under way to give its move."""
        if at_once or self._endless:
            self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def _introduce(self, _: list[str]) -> None:
        self._say("id name Yote and Wali")
        self._say("id author The Yote and Wali project")
        self._say("option name Game type combo default yote var yote var wali")
        self._say("option name HouseRules type string default <empty>")
        self._say(f"option name Level type spin default {TOP_LEVEL} min 1 max {TOP_LEVEL}")
        self._say(f"option name Seed type spin default 0 min 0 max {UNLIMITED}")
        self._say("ugiok")

    def _set_option(self, words: list[str]) -> None:
        if len(words) < 2 or words[0] != "name" or words[2:3] not in ([], ["value"]):
            raise ValueError("An option is set with: setoption name N value V")
        name, value = words[1].lower(), " ".join(words[3:])
        if name == "level":
            self._level = _number(value, 1, TOP_LEVEL)
        elif name == "seed":
            self._seed = _number(value)
        elif name == "game":
            self._game = self._new_game(rules_for(value.lower()).name)
        elif name == "houserules":
            # Options come in any order, so a rule of the other game waits for that game.
            rules = split_house_rules(value.replace("<empty>", ""))
            rules_for("yote" if "draw-at-three" in rules else "wali", rules)
            self._house_rules = rules
            self._game = self._new_game(self._game.rules.name)
        else:
            raise ValueError(f'There is no option "{excerpt(words[1])}".')

    def _new_game(self, name: str, position: "str | None" = None) -> Game:
        for rule in self._house_rules:
            if rule not in GAMES[name].HOUSE_RULES:
                self._say(f'info string The house rule "{rule}" does not apply to {name}.')
        return Game(name, [r for r in self._house_rules if r in GAMES[name].HOUSE_RULES], position)

    def _set_position(self, words: list[str]) -> None:
        split = words.index("moves") if "moves" in words else len(words)
        if words[:split] != ["startpos"] and words[:1] != ["fen"]:
            raise ValueError("A position is set with: position startpos|fen P [moves ...]")
        text = " ".join(words[1:split]) if words[0] == "fen" else None
        game = self._new_game(self._game.rules.name, text)
        for move in words[split + 1 :]:
            try:
                game.play(move)
            except ValueError as error:
                raise ValueError(f"{excerpt(move)}: {error}") from None
        self._game = game

    def _query(self, words: list[str]) -> None:
        outcome = self._game.outcome
        results = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw"}
        answers = {
            "p1turn": str(self._game.position.turn == 0).lower(),
            "gameover": str(outcome is not None).lower(),
            "result": results[outcome.result] if outcome else "none",
        }
        if len(words) != 1 or words[0] not in answers:
            raise ValueError("A query is one of: p1turn, gameover, result")
        self._say("response " + answers[words[0]])

    def _go(self, words: list[str]) -> None:
        pairs = [word for word in words if word != "infinite"]
        if len(pairs) % 2 or any(name not in _LIMITS for name in pairs[::2]):
            raise ValueError("go takes infinite, or a number after any of: " + ", ".join(_LIMITS))
        limits = {name: max(0, _number(value)) for name, value in zip(pairs[::2], pairs[1::2])}
        self.finish()
        self._stop.clear()
        self._endless = "infinite" in words
        if self._game.outcome:
            self._say("info string The game is over.")
            self._say("bestmove 0000")
            return
        self._thread = threading.Thread(target=self._think, args=(self._game, limits), daemon=True)
        self._thread.start()

    def _think(self, game: Game, limits: dict[str, int]) -> None:
        started = time.monotonic()
        player = f"p{game.position.turn + 1}"
        allowed = limits.get("movetime", float("inf"))
        if player + "time" in limits:
            left = limits[player + "time"]
            allowed = min(allowed, left / 30 + limits.get(player + "inc", 0) / 2, left / 2)
        # A clock alone does not make a gentle level any stronger.
        free = self._endless or "depth" in limits or "nodes" in limits
        thinking = None
        if free or (self._level == TOP_LEVEL and allowed != float("inf")):
            nodes = min(limits.get("nodes", UNLIMITED), UNLIMITED)
            search = Search(game, nodes, max(1, limits.get("depth", MOST_PLIES)), tree=self._tree)
        else:
            thinking = Thinking(game, self._level, self._seed, self._tree)
            search = thinking.search
        done, depth = False, 0
        while not done:
            done = search.advance(_SLICE)
            spent = round((time.monotonic() - started) * 1000)
            done = done or self._stop.is_set() or spent >= allowed
            if done or search.depth > depth:
                depth = search.depth
                self._report(search, spent)
        if self._endless:
            self._stop.wait()
        self._say(f"bestmove {thinking.move() if thinking else search.scored[0][1]}")

    def _report(self, search: Search, spent: int) -> None:
        score, move = search.scored[0]
        worth = f"cp {score * 4}"
        if abs(score) > ENDED:
            worth = f"mate {(WIN - abs(score) + 1) // 2 * (1 if score > 0 else -1)}"
        line = " ".join(map(str, search.line(move)))
        self._say(
            f"info depth {search.depth} score {worth} nodes {search.nodes} time {spent} "
            f"nps {search.nodes * 1000 // max(spent, 1)} pv {line}"
        )


def run() -> None:
    def say(line: str) -> None:
        sys.stdout.buffer.write(line.encode() + b"\n")
        sys.stdout.flush()

    engine = Engine(say)
    for raw in sys.stdin.buffer:
        line = raw.decode(errors="replace")
        if line.split()[:1] == ["quit"]:
            engine.finish(at_once=True)
            return
        engine.take(line)
    engine.finish()
