"""The kinds of value that are stored. A new field is one line here.

A value that is too old to have a field gets the field's default. A change to the meaning of a
field needs a step in migrations.py.
"""

from web.schema.record import (
    Record,
    declares_fields,
    dict_of,
    flag,
    growing,
    list_of,
    number,
    one_of,
    optional,
    pair,
    required,
    row,
    text,
)  # fmt: skip
from yote.ai.needs import LADDER
from yote.board import PIECES, STICKS
from yote.records.record import UNFINISHED
from yote.rules import GAME_NAMES
from yote.rules.common import DRAW, WINS

FIRST_PROFILE = "main"  # the id of every device's first profile
LEVELS = tuple(sorted(LADDER))  # as links number them
RESULTS = WINS + (DRAW,)
PEBBLES, NOBODY = 1 - STICKS, -1


@declares_fields
class StoredSettings(Record):
    """web/js reads `language` and `theme` too, before Python has loaded."""

    language = required(text())
    theme = required(one_of("auto", "light", "dark"))
    profile = required(text())  # the id of the one in use
    facing = required(flag())  # whether two players sit opposite each other
    sound = flag(True)
    aloud = flag()  # whether instructions are read aloud
    voice_offered = flag()
    coach = flag()  # whether pieces in danger are marked
    notation = flag()
    plain = flag()  # whether the board is drawn without its earth
    analysis = flag()  # whether the study screen shows its graph, lines and notes
    values = flag()  # and every move's value
    teaching = flag()  # whether the teachers' tools are shown


@declares_fields
class Streak(Record):
    """A run of wins, or of losses if it is negative, against one level."""

    game = text()
    level = number()
    run = number()
    last_game = text()  # the id of the last one counted
    lesson = text()  # the one that bears on that loss, until it has been done


@declares_fields
class StoredProfile(Record):
    name = required(text())
    renamed = text()  # when, so that the later of two names wins
    identity = text()  # the same on every device, unlike the profile's id
    face = number()

    current = text()  # the id of the game in progress
    level = number(1)  # this and the next two are the choices of the last new game
    rules = list_of(text())  # the house rules of both games, each as "game/rule"
    hands = pair(number(PIECES))

    stars = growing(dict_of(number()))  # of each finished lesson, by "game.lesson"
    puzzles = growing(list_of(text()))  # the keys of those solved
    wins = growing(dict_of(dict_of(list_of(text()))))  # games' ids, by game and then by level
    marks = growing(dict_of(number()))  # in teachers' exercises, by key
    deals = growing(dict_of(number()))  # how often each drill has been dealt, by "game.lesson"
    firsts = growing(list_of(text()))  # what has been celebrated once, such as "horse"
    aliases = growing(list_of(text()))  # of this pupil's profiles on other devices
    mistakes = growing(list_of(text()))  # see storage/mistakes.py
    mended = growing(list_of(text()))  # checksums of the mistakes that have been solved
    rated = growing(list_of(text()))  # see storage/ratings.py
    skill = pair(number())  # at each game's puzzles
    streak = optional(Streak)


@declares_fields
class Clock(Record):
    seconds = number()  # that each side starts with
    increment = number()  # the seconds that each move adds
    left = pair(number())  # milliseconds


@declares_fields
class Talk(Record):
    """What two friends have said by link, beside their moves. See links/talk.py."""

    offered = pair(number())  # the number of a side's last draw offer
    answered = pair(number())  # the number of the last offer that it has turned down
    claimed = pair(number())  # whether it has accepted a draw, or resigned


@declares_fields
class GameDetails(Record):
    """The fields that a `Match` holds just as they are stored."""

    profile = required(text())  # the owner's id
    moved = text()  # when the owner was last changed
    side = one_of(STICKS, PEBBLES)  # the person's
    names = pair(text())
    renamed = text()  # when the names were last changed
    players = list_of(text())  # the identities of two pupils, if the game counts for both
    created = required(text())
    updated = required(text())
    seed = number()  # of the computer's choices

    declared = one_of("", *RESULTS)  # the result of a resignation, an agreement or the clock
    redo = list_of(text())  # what was undone, last first: moves, or a declared result
    pending = text()  # a half-made move, as `Turn` writes it
    offer = one_of(NOBODY, STICKS, PEBBLES)  # the side that offers a draw
    clock = optional(Clock)

    hints = flag(True)  # whether they are allowed
    undo = flag(True)
    unaided = flag(True)  # whether it has had no hint, undo or analysis

    linked = flag()  # whether it came from a link or a record
    kept = flag()  # whether it is listed even with no move, as an invitation is
    sent = number()  # the plies that have come or gone by link or by record
    brought = number()  # the plies that it had when it came by link
    talk = optional(Talk)
    rank = number()  # its place in the file that it came from
    tags = list_of(pair(text()))
    notes = list_of(row(number(), list_of(text())))  # each with the ply that it follows
    deleted = list_of(row(text(), text(), number(), list_of(text())))  # see study/notebook.py


@declares_fields
class StoredGame(GameDetails):
    game = required(one_of(*GAME_NAMES))
    rules = list_of(text())
    start = required(text())
    moves = required(text())  # with spaces between them
    final = required(text())  # this and the result are stored so that a list needs no replay
    result = required(one_of(UNFINISHED, *RESULTS))
    opponent = required(one_of("friend", "distant", *[str(level) for level in LEVELS]))


@declares_fields
class StoredClass(Record):
    tasks = required(list_of(pair(text())))  # each as a link writes it, with an exercise's answer
    hints = flag(True)

    # The tournament. See course/pairings.py.
    entrants = list_of(pair(text()))  # each one's profile and name
    rounds = list_of(list_of(row(number(), number(), text(), text())))
    length = number()  # the rounds of a Swiss tournament, or 0 if all play all
    game = text()
    rules = list_of(text())


# By the first word of a storage key.
KINDS: dict[str, type[Record]] = {
    "settings": StoredSettings,
    "profile": StoredProfile,
    "game": StoredGame,
    "class": StoredClass,
}
