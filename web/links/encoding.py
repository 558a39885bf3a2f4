"""Numbers, names, rules and positions in the letters that every chat app leaves alone.

This encoding never changes. A reader raises ValueError or LookupError on anything else.
"""

from web.catalogue import Problem
from web.platform import tidy
from yote.board import BIT, SQUARES
from yote.position import Position
from yote.rules import rules_for
from yote.rules.common import Rules
from yote.rules.house_rules import HOUSE_RULES

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_GAMES = ("yote", "wali")  # by the lowest bit. Each house rule has a higher one
_NAME_BYTES = 30
_LONGEST_NUMBER = 400  # letters
_HOLDS = (1, 3, 9)  # three squares to a letter


def write_number(number: int) -> str:
    """The lowest letter comes first, and 0 has none."""
    text = ""
    while number:
        text, number = text + LETTERS[number & 63], number >> 6
    return text


def read_number(text: str) -> int:
    if len(text) > _LONGEST_NUMBER:
        raise ValueError(text)
    return sum([LETTERS.index(letter) << 6 * at for at, letter in enumerate(text)])


def write_name(name: str) -> str:
    """Writes the name's UTF-8 as one number. A long name is cut."""
    while len(name.encode()) > _NAME_BYTES:
        name = name[:-1]
    return write_number(int.from_bytes(name.encode(), "little"))


def read_name(text: str) -> str:
    number = read_number(text[: 4 * _NAME_BYTES // 3])
    return tidy(number.to_bytes(_NAME_BYTES, "little").rstrip(b"\0").decode())


def write_rules(rules: Rules) -> str:
    bits = sum([1 << HOUSE_RULES[name].bit for name in rules.house_rules])
    return write_number(bits | _GAMES.index(rules.name))


def read_rules(text: str) -> Rules:
    bits = read_number(text)
    if bits >> 1 + len(HOUSE_RULES):
        raise Problem("link-newer")
    chosen = [name for name, rule in HOUSE_RULES.items() if bits >> rule.bit & 1]
    return rules_for(_GAMES[bits & 1], chosen)


def write_position(rules: Rules, position: Position) -> str:
    """Ten letters of board, the hands with the turn, the quiet plies, then the move's number."""
    if position == rules.start():
        return ""
    (sticks, pebbles), numbers = position.pieces, [0] * (SQUARES // 3)
    for at in range(SQUARES):
        holds = 1 if sticks & BIT[at] else 2 if pebbles & BIT[at] else 0
        numbers[at // 3] += _HOLDS[at % 3] * holds
    numbers += [position.hands[0] + 16 * position.turn, position.hands[1]]
    counters = min(127, position.quiet) + 128 * (position.number - 1)
    return "".join([LETTERS[number] for number in numbers]) + write_number(counters)


def read_position(rules: Rules, text: str) -> Position:
    if not text:
        return rules.start()
    numbers, pieces = [LETTERS.index(letter) for letter in text[:12]], [0, 0, 0]
    for at in range(SQUARES):
        pieces[numbers[at // 3] // _HOLDS[at % 3] % 3] |= BIT[at] & rules.grid.squares
    (turn, hand), (number, quiet) = divmod(numbers[10], 16), divmod(read_number(text[12:]), 128)
    return Position(
        (pieces[1], pieces[2]), (hand, numbers[11]), turn & 1, quiet, number + 1, rules.grid
    )
