"""The backup file: a header line, then one stored value a line, as `key<TAB>JSON`."""

from web.saving import formats
from web.saving.match import check_stored
from web.saving.store import Store
from web.texts import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from web.dom.outside import Source
    from web.saving.formats import Json

MARK = "yote-wali-backup"
LARGEST_BACKUP = 16 * 1024 * 1024
_SLICE = 50  # lines between two reports of progress
_PIECE = 16 * 1024


def is_backup(source: "Source") -> bool:
    return source.read(0, 40).lstrip(b"\xef\xbb\xbf \r\n").startswith(MARK.encode())


def write_backup(store: Store) -> "Generator[int, None, list[str]]":
    """Yields the percentage done, and returns the text in pieces.

    Values that cannot be read here are written all the same.
    """
    keys = store.keys("")
    pieces = [MARK + "\t" + formats.encode({"lines": len(keys)}) + "\n"]
    for start in range(0, len(keys), _SLICE):
        pieces.append("".join([_line(store, key) for key in keys[start : start + _SLICE]]))
        yield 100 * start // len(keys)
    return pieces + ["end\n"]


def _line(store: Store, key: str) -> str:
    return key + "\t" + (store.text(key) or "").replace("\r", " ").replace("\n", " ") + "\n"


def _lines(source: "Source") -> "Iterator[tuple[bytes, int]]":
    """Each line that is not blank, and the percentage read. MicroPython cannot hold a megabyte."""
    begun: list[bytes] = []
    for start in range(0, source.size + 1, _PIECE):
        end = b"\n" if start + _PIECE > source.size else b""
        parts = (source.read(start, start + _PIECE) + end).split(b"\n")
        for part in parts[:-1]:
            line, begun = b"".join(begun + [part]).strip(), []
            if line:
                yield line, 100 * start // source.size
        begun.append(parts[-1])


def _check_whole(source: "Source") -> "Generator[int, None, int]":
    """Returns how many values the backup holds."""
    header, last, count = b"", b"", -2
    for last, percent in _lines(source):
        header, count = header or last, count + 1
        if count % _SLICE == 0:
            yield percent // 10
    try:
        stated = formats.parse_object(header.decode().partition("\t")[2].strip()).get("lines")
    except UnicodeError:
        raise Problem("backup-damaged") from None
    except Problem as problem:
        raise Problem(
            "backup-newer" if problem.code == "stored-newer" else "backup-damaged"
        ) from None
    if stated != count or last != b"end":
        raise Problem("backup-damaged")
    return count


def merge_backup(store: Store, source: "Source") -> "Generator[int, None, tuple[int, int]]":
    """Yields the percentage done, and returns how many games were added and lines left out."""
    if source.size > LARGEST_BACKUP:
        raise Problem("backup-size")
    count = yield from _check_whole(source)
    added = skipped = 0
    for index, (line, percent) in enumerate(_lines(source)):
        if not 0 < index <= count:
            continue
        try:
            key, _, text = line.decode().partition("\t")
            added += _merge(store, key, formats.decode(key, text))
        except (Problem, UnicodeError):
            skipped += 1
        if index % _SLICE == 0:
            yield 10 + percent * 9 // 10
    return added, skipped


def _merge(store: Store, key: str, value: "Json") -> bool:
    """True if this adds a game."""
    kind, _, identifier = key.partition(":")
    if key != "settings" and (kind == "settings" or not formats.is_id(identifier)):
        raise Problem("stored-corrupt")
    if kind == "game":
        check_stored(value)
        return _merge_game(store, key, value)
    here = store.read(key)
    if here and kind == "profile":
        for name in ("lessons", "puzzles"):
            here[name] = sorted(set(here[name] + value[name]))
        here["skill"] = [max(pair) for pair in zip(here["skill"], value["skill"])]
        here["name"] = here["name"] or value["name"]
    store.write(key, here or value)  # this device's own settings stand
    return False


def _merge_game(store: Store, key: str, value: "Json") -> bool:
    """Of one game played on further, the longer stays. Two that have parted are both kept."""
    if store.text(key) is None:
        store.write(key, value)
        return True
    here, theirs = store.read(key), _story(value)
    ours = _story(here) if here else []
    if here and ours[: len(theirs)] == theirs:
        if ours == theirs and value["updated"] > here["updated"]:
            store.write(key, value)
    elif here and theirs[: len(ours)] == ours:
        store.write(key, value)
    else:
        side = "-" + key.rsplit("-", 1)[1] if "-" in key else ""
        return _merge_game(store, "game:" + formats.checksum(key + " ".join(theirs)) + side, value)
    return False


def _story(value: "Json") -> list[str]:
    story: list[str] = [value["game"], ",".join(value["rules"]), value["start"]]
    story += value["moves"].split()
    return story + [value["declared"]] * bool(value["declared"])
