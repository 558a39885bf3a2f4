import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import played_games, whole_game
from yote.records.reading import read_records
from yote.records.record import LARGEST_FILE, Record
from yote.records.writing import write_record

TAG = '[Game "Yote"]\n'
AFTER = "6/6/2x3/6/o5 x 11 11 0 2"


def read(text, game=None):
    return read_records(text.encode(), game)


@given(played_games(), st.text(st.characters(codec="utf-8", exclude_characters="\r\n\0")))
def test_a_written_record_reads_back(game, name):
    text = write_record(Record(game, [("Sticks", name)]))
    (record,) = read(text)
    assert (record.game.moves, record.game.outcome) == (game.moves, game.outcome)
    assert record.game.rules.house_rules == game.rules.house_rules
    assert record.tags == [("Sticks", name)]
    assert max(map(len, text.split("\n\n")[-1].split("\n"))) <= 80


def test_tags_comments_and_variations_survive():
    moves = "{first} 1. c3 $1 (1. d3 (1. e3) a1 {or}) a1 ; so}\n0-1"
    written = write_record(read(f'[game "YOTÉ"][Club "a]b \\\\"][White "x"]\n{moves}')[0])
    assert written == (
        '[Game "Yote"]\n[Sticks "x"]\n[Result "0-1"]\n[Termination "resignation"]\n'
        '[Club "a]b \\\\"]\n\n{first} 1. c3 $1 ( 1. d3 ( 1. e3 ) a1 {or} ) a1 {so)} 0-1\n'
    )
    assert write_record(read(written)[0]) == written


@pytest.mark.parametrize(
    "text",
    [
        "1. c3 a1",
        "c3, a1",
        "1)c3 1...a1",
        "1 c3\n\n\na1",
        "1.\u00a0C3\u202fA1",
        "1. c3 ! 1… a1 ?",
        "Club (2026), a5 paper\n2026.12.25\n1. c3 a1",
        "[draft] title\n" + TAG + "c3 a1",
        "c3 is a title here\n" + TAG + "c3 a1",
        "[Game « Yoté »]\n\n[Result “*”]\n\nc3 a1",
        '[FEN "6/6/2X3/6/6 O 11 12"]\n1... a1',
    ],
)
def test_loose_layouts(text):
    assert [str(record.game.position) for record in read(text, "yote")] == [AFTER]


@pytest.mark.parametrize(
    ("word", "result", "reason"),
    [("2-0", "1-0", "resignation"), ("0–2", "0-1", "resignation"), ("½-½", "1/2-1/2", "agreement")],
)
def test_a_result_on_an_unfinished_game(word, result, reason):
    outcome = read(f"{TAG}c3 a1 {word}")[0].outcome
    assert (outcome.result, outcome.reason) == (result, reason)


def test_with_no_game_tag_the_moves_decide():
    for name in ("yote", "wali"):
        assert read(whole_game(name)["moves"])[0].game.rules.name == name
    assert read('[HouseRules "ends-at-two"] c3')[0].game.rules.name == "wali"
    assert len(read("1. c3 a1 *\n\n1. d3 *", "wali")) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no game"),
        ("1. c3 a1", "fit both"),
        (TAG + "1. c3 a1 2. z9", 'Move 2, z9: "z9" is not a move'),
        (TAG + "c3 *\n" + TAG + "c3 c3", "Game 2: Move 1, c3: There is already"),
        (TAG + "c3 {oh", "never closed"),
        (TAG + "c3 (d3", "never closed"),
        (TAG + "c3 a1)", "never opened"),
        (TAG + "c3" + "(" * 21, "limit of 20"),
        (TAG + "c3 " * 5001, "5,000 plies"),
        (TAG + " " * LARGEST_FILE, "2 MB"),
        (TAG + '[Sticks "x\nc3', "cannot be read"),
        (TAG + '[Result "won"] c3', "not a result"),
        (TAG + '[Result "1-0"] c3 0-1', "two results"),
        (TAG + "c3 1-0 0-1", "two results"),
        (TAG + "c3 1-0 Second game", '"Second" is not a move'),
        (TAG + '[Sticks "a"][White "b"]', "given twice"),
    ],
    ids=lambda value: value[-20:],
)
def test_refusals_name_the_cause(text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


def test_a_move_after_the_end_offers_the_game_up_to_there():
    case = whole_game("yote")
    with pytest.raises(ValueError, match="game is over") as refusal:
        read(f"{TAG}{case['moves']} a1")
    assert str(refusal.value.partial.game.position) == case["final"]


def test_a_move_after_a_resignation_offers_the_game_up_to_there():
    with pytest.raises(ValueError, match="Move 2, d3: The game is over") as refusal:
        read(TAG + "1. c3 a1 0-1 2. d3")
    partial = refusal.value.partial
    assert (len(partial.game.moves), partial.result) == (2, "0-1")


def test_each_game_of_a_file_may_have_a_title():
    text = f"First\n{TAG}1. c3 1-0\n\nSecond game (club), 1. round: a1\n{TAG}1. d3 *"
    games = [(str(record.game.moves[0]), record.result, record.notes) for record in read(text)]
    assert games == [("c3", "1-0", {}), ("d3", "*", {})]
