import subprocess
import sys

import pytest

from tests.games import CASES, ROOT, cases


def yote(*arguments, given=b""):
    """Runs with the standard library alone."""
    command = [sys.executable, "-S", "-m", "yote", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, input=given, capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def ugi(*lines):
    status, said, errors = yote("ugi", given="\n".join(lines).encode("latin-1"))
    assert (status, errors) == (0, [])
    return said


def test_perft():
    assert yote("perft", "yote", 3) == (0, ["27180"], [])
    options = ["--position", "ooo3/6/6/2x3/xx1x2 x 0 0", "--house-rules", "exactly-three"]
    assert yote("perft", "wali", 3, *options) == (0, ["487"], [])


def test_check_prints_a_line_a_game():
    lines = cases("records/expected.json")["two-games.txt"]["prints"]
    assert yote("check", CASES / "records/two-games.txt") == (0, lines, [])


def test_check_asks_which_game(tmp_path):
    (tmp_path / "game").write_text("1. c3")
    assert "--game" in yote("check", tmp_path / "game")[2][0]
    assert yote("check", tmp_path / "game", "--game", "wali")[1] == ["6/6/2x3/6/6 o 11 12 0 1 *"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["perft", "chess", 1], "chess"),
        (["perft", "yote", "-1"], "whole number"),
        (["perft", "yote", 1, "--position", "a\nb"], "needs a board"),
        (["check", "missing.txt"], "missing.txt"),
        (["check", "tests"], "tests"),
        (["check", CASES / "records/wrong-result.txt"], "0-1"),
        (["serve", "--port", 70000], "65535"),
        (["build", "."], "Choose another folder"),
        (["build", "site", "--url", "javascript:1"], "https://"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, words):
    status, said, errors = yote(*arguments)
    assert (status, said, len(errors)) == (2, [], 1)
    assert words in errors[0]


def test_ugi_plays_and_answers_queries():
    said = ugi(
        "ugi",
        "setoption name HouseRules value exactly-three",
        "setoption name Game value wali",
        "position fen o5/6/6/2x3/xx1x2 x 0 0",
        "go depth 3",
        "go movetime 20",
        "position fen o5/6/6/2x3/xx1x2 x 0 0 moves d1-c1xa5",
        "query p1turn",
        "query gameover",
        "query result",
    )
    assert "ugiok" in said
    assert [line for line in said if line.startswith("bestmove")] == ["bestmove d1-c1xa5"] * 2
    answers = [line for line in said if line.startswith("response")]
    assert answers == ["response false", "response true", "response p1win"]


def test_ugi_survives_bad_lines_and_keeps_its_position():
    bad = ["\xff\xfe", "position startpos moves d3 d3", "position fen", "go depth x", "query"]
    bad += ["setoption name Level value 9", "setoption", "setoption name Game value go"]
    said = ugi("position startpos moves c3", *bad, "", "query p1turn", "isready")
    assert [line[:11] for line in said[:-2]] == ["info string"] * len(bad)
    assert said[-2:] == ["response false", "readyok"]


def test_ugi_is_ready_while_it_searches_and_stops_when_told():
    said = ugi("go infinite", "isready", "stop", "go p1time 300 p2time 300", "quit")
    assert [line[:7] for line in said if not line.startswith("info")] == [
        "readyok",
        *["bestmov"] * 2,
    ]


def test_a_bare_go_plays_as_the_level_does():
    from yote import Game
    from yote.ai.levels import choose_move

    said = ugi("setoption name Level value 3", "setoption name Seed value 9", "go")
    assert said[-1] == f"bestmove {choose_move(Game('yote'), 3, 9)}"
