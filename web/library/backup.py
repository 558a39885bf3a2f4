"""The backup file: a header line, then one stored value a line, as `key<TAB>JSON`."""

from web.saving import formats
from web.saving.match import check_stored
from web.saving.store import Store
from web.texts import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from web.saving.formats import Json

MARK = "yote-wali-backup"
LARGEST_BACKUP = 16 * 1024 * 1024
_SLICE = 50  # lines between two reports of progress


def is_backup(data: bytes) -> bool:
    return data[:40].lstrip(b"\xef\xbb\xbf \r\n").startswith(MARK.encode())


def write_backup(store: Store) -> "Generator[int, None, str]":
    """Yields the percentage done. Values that cannot be read here are written all the same."""
    keys, lines = store.keys(""), []
    for index, key in enumerate(keys):
        lines.append(key + "\t" + (store.text(key) or "").replace("\r", " ").replace("\n", " "))
        if index % _SLICE == 0:
            yield 100 * index // len(keys)
    return "\n".join([MARK + "\t" + formats.encode({"lines": len(lines)})] + lines + ["end\n"])


def merge_backup(store: Store, data: bytes) -> "Generator[int, None, tuple[int, int]]":
    """Yields the percentage done, and returns how many games were added and lines left out."""
    if len(data) > LARGEST_BACKUP:
        raise Problem("backup-size")
    header, *lines = data.strip().split(b"\n")
    try:
        count = formats.parse_object(header.decode().partition("\t")[2].strip()).get("lines")
    except UnicodeError:
        raise Problem("backup-damaged") from None
    except Problem as problem:
        raise Problem(
            "backup-newer" if problem.code == "stored-newer" else "backup-damaged"
        ) from None
    if count != len(lines) - 1 or lines[-1:] != [b"end"]:
        raise Problem("backup-damaged")
    added = skipped = 0
    for index in range(len(lines) - 1):
        try:
            key, _, text = lines[index].decode().strip().partition("\t")
            added += _merge(store, key, formats.decode(key, text))
        except (Problem, UnicodeError):
            skipped += 1
        if index % _SLICE == 0:
            yield 100 * index // len(lines)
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
