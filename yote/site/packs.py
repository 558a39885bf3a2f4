"""The page's Python, compiled and packed so that each part loads when it is first opened."""

import fnmatch
import gzip
import json
import re
import subprocess
import tempfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yote
from yote.site.runtime import SOURCES, mpy_cross

ENGINE = Path(yote.__file__).parent

# A module goes into every pack with a pattern that fits it; a leading ! leaves it out.
PACKS = {
    "rules": (
        "yote/*.py", "yote/rules/*.py", "!yote/__main__.py", "!yote/perft.py",
        "!yote/datafiles.py", "!yote/rules/examples.py",
    ),
    "page": (
        "web/*.py", "web/board/*.py", "web/dom/*.py", "web/links/*.py", "web/match/*.py",
        "web/shell/*.py", "web/storage/*.py", "web/view/*.py", "web/screens/*.py",
        "web/screens/play/*.py", "yote/records/__init__.py", "yote/records/record.py",
        "yote/ai/__init__.py", "yote/ai/needs.py", "yote/teaching/__init__.py",
        "yote/teaching/losses.py", "yote/teaching/judge.py", "web/data/ratings.json",
        "!web/start.py", "!web/dom/outside.py",
        "!web/storage/backup*.py", "!web/storage/merging.py", "!web/storage/owners.py",
        "!web/view/people.py", "!web/view/rulebook.py", "!web/shell/types.py",
        "!web/storage/types.py", "!web/shell/job.py", "!web/shell/export.py",
    ),
    "engine": (
        "yote/ai/*.py", "yote/datafiles.py", "!yote/ai/messages.py", "!yote/ai/chances.py",
        "!yote/ai/exact.py", "!yote/ai/weighing.py", "!yote/ai/reviewing.py",
        "!yote/ai/evaluation.py", "!yote/ai/patterns.py",
    ),
    "plain": ("yote/ai/evaluation.py", "yote/ai/patterns.py"),
    "deep": ("yote/ai/deep/*.py", "yote/ai/patterns.py"),
    "judge": (
        "yote/ai/chances.py", "yote/ai/exact.py", "yote/ai/weighing.py",
        "yote/teaching/__init__.py", "yote/teaching/judge.py", "yote/teaching/reasons.py",
    ),
    "menus": (
        "web/screens/menus/*.py", "web/view/people.py",
        "web/view/rulebook.py", "yote/rules/examples.py", "web/data/boards.json",
    ),
    "library": (
        "web/screens/library/*.py", "web/storage/backup*.py", "web/storage/merging.py",
        "web/storage/owners.py", "web/view/people.py", "web/dom/outside.py", "yote/records/*.py",
        "web/shell/job.py", "web/shell/export.py",
    ),
    "sharing": (
        "web/screens/sharing/*.py", "web/dom/outside.py", "web/view/rulebook.py",
        "yote/rules/examples.py",
    ),
    "learn": (
        "web/screens/learn/*.py", "web/data/lessons.json", "web/data/path.json",
        "web/course/__init__.py", "web/course/collection.py", "web/course/path.py",
        "web/course/wording.py",
        "yote/datafiles.py", "yote/teaching/__init__.py", "yote/teaching/goals.py",
        "web/view/rulebook.py", "yote/rules/examples.py", "!web/screens/learn/riddle.py",
    ),
    "class": (
        "web/screens/classroom/*.py", "web/screens/learn/riddle.py", "web/course/*.py",
        "yote/teaching/proof.py", "web/shell/job.py", "web/shell/export.py", "web/view/people.py",
        "web/dom/outside.py", "!web/course/collection.py", "!web/course/path.py",
        "!web/course/wording.py",
    ),
    "study": (
        "web/screens/study/*.py", "yote/teaching/review.py", "yote/teaching/punishment.py",
        "yote/teaching/reasons.py", "yote/records/tree.py", "yote/records/notes.py",
        "yote/records/words.py", "web/data/findings.json",
    ),
}  # fmt: skip


def members(pack: str) -> dict[str, Path]:
    """A pack's source files, by their path from the root."""
    found: dict[str, Path] = {}
    for pattern in PACKS[pack]:
        if pattern.startswith("!"):
            for name in fnmatch.filter(list(found), pattern[1:]):
                del found[name]
            continue
        root = ENGINE.parent if pattern.startswith("yote/") else SOURCES
        found.update(
            {path.relative_to(root).as_posix(): path for path in sorted(root.glob(pattern))}
        )
    return found


def compiled(sources: dict[str, Path]) -> dict[str, bytes]:
    """DueGames each module into MicroPython's bytecode, which imports ten times quicker."""
    compiler = mpy_cross()

    def one(name: str) -> tuple[str, bytes]:
        if not name.endswith(".py"):
            return name, sources[name].read_bytes()
        with tempfile.TemporaryDirectory() as folder:
            target = Path(folder) / "module.mpy"
            subprocess.run([compiler, "-O3", "-s", name, "-o", target, sources[name]], check=True)
            return name.removesuffix("py") + "mpy", target.read_bytes()

    with ThreadPoolExecutor() as pool:
        return dict(pool.map(one, sources))


def archive(files: dict[str, bytes]) -> bytes:
    """A line of `path:size` words, then the files' contents, gzipped.

    The browser unzips this while Python is still loading, which PyScript's own tar.gz cannot be.
    """
    index = " ".join(f"{name}:{len(content)}" for name, content in files.items())
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), 9, mtime=0)


def packs(more: dict[str, dict[str, bytes]]) -> dict[str, bytes]:
    """`more` holds further files for some of them."""
    return {f"{it}.pack": archive(compiled(members(it)) | more.get(it, {})) for it in PACKS}


# The keys of the texts that travel in a pack, so that a first game does not pay for them.
_PACKED = {
    "class": r"class\.|error\.class-",
    "learn": r"lesson\..*\.\d|learn\.(wrong|hint)\.",
    "study": r"findings\.",
}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def own_files() -> dict[str, bytes]:
    """Our code, texts and data, by the names that the page asks for."""
    files = {"start.py": (SOURCES / "web/start.py").read_bytes()}
    later: dict[str, dict[str, bytes]] = {pack: {} for pack in _PACKED}
    for path in sorted((SOURCES / "web/languages").glob("*.json")):
        texts = json.loads(path.read_text(encoding="utf-8"))
        for pack, keys in _PACKED.items():
            moved = {key: texts.pop(key) for key in list(texts) if re.match(keys, key)}
            later[pack][f"web/{pack}-{path.name}"] = _json(moved)
        files[path.name] = _json({**texts, "language.file": path.name})
    files.update(packs(later))
    for path in sorted((ENGINE / "data").glob("*.bin")):
        files[path.name] = path.read_bytes()
    for path in sorted((SOURCES / "web/data").glob("*.jsonl")):
        files[path.stem + ".bin"] = zlib.compress(path.read_bytes(), 9)
    return files
