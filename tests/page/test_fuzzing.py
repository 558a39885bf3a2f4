"""Each reader, given damaged input, gives a clear refusal or something that round-trips."""

import random

import pytest

from tests.games import CASES, ROOT, run_out
from tests.page.harness.browser import Source
from tests.page.player import Page
from web.catalogue import explain
from web.links.fields import read_fields, write_fields
from web.links.matches import game_fields, read_match
from web.storage.backup import Backups
from yote import Game
from yote.errors import Refusal
from yote.notation import parse_move
from yote.records.reading import read_records
from yote.records.writing import write_record

BITS = [bit.encode() for bit in '[]{}()";\\\n\t ,&=#%/-x0$*.?“½٣'] + [b"\xff", b"\0", b"c3", b"1-0"]


def damaged(chance, data):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        copied = data[chance.randrange(len(data) + 1) :][: chance.randint(1, 30)]
        added = chance.choice([b"", copied, chance.choice(BITS), chance.choice(BITS)])
        data = data[:at] + added + data[at + chance.choice([0, 0, 1, 2, 9, 999]) :]
    return data


def move(data):
    return str(parse_move(data.decode("latin-1"))).encode()


def position(data):
    return str(Game("wali", position=data.decode("latin-1")).position).encode()


def record(data):
    records = read_records(data)
    assert all(explain(warning).isprintable() for found in records for warning in found.warnings)
    return "\n".join(map(write_record, records)).encode()


def link(data):
    match = read_match(read_fields(data.decode("latin-1")))
    return write_fields(game_fields(match)).encode()


def backup(data):
    page = Page()
    page.storage.values.clear()
    services = page.services
    backups = Backups(
        services.settings, services.profiles, services.games, services.classroom, page
    )
    backups.finish(run_out(backups.merge(Source(data))))
    written = "".join(run_out(backups.write())).encode()
    page.do("menu", "my-games")
    return written


SEEDS = {
    move: [b"c3", b"c3-c5xe1", b"C3xC5!"],
    position: [b"6/6/2xo2/6/6 x 11 11 0 2"],
    record: [
        *(path.read_bytes()[:200] for path in sorted((CASES / "records").glob("*.txt"))),
        b'[Game "Wali"][A "b"]\n1. c3 {x} (1. d3 $2 (1) a1)) a1 ;y\n2. b2 1-0',
        "> Jeu : Wali\n> Coups : 1 - c3!? +- a1; 2. b2 ± d2\n% x\nnulle\nMerci".encode(),
    ],
    link: [b"#game=wali&rules=exactly-three&position=6/6/6/6/6 x 3 3&moves=c3,d3&result=0-1"],
    backup: [(ROOT / "tests/samples/backup-1.txt").read_bytes()],
}


@pytest.mark.parametrize("read", SEEDS, ids=lambda read: read.__name__)
def test_a_clear_error_or_a_stable_round_trip(read):
    Page()
    chance, outcomes = random.Random(1), set()
    for _ in range(300 if read is backup else 4000):
        data = damaged(chance, chance.choice(SEEDS[read]))
        try:
            written = read(data)
        except Refusal as refusal:
            assert explain(refusal).isprintable(), data  # noqa: PT017
            outcomes.add("refused")
        else:
            assert read(written) == written, data
            outcomes.add("read")
    assert outcomes == {"refused", "read"}
