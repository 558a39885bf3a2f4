"""Every word on the page comes from the catalogue of the language in use."""

import json

from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Source(Protocol):
        def get(self, __key: str) -> Any: ...


_source: "Source" = {}
_entries: "dict[str, Any]" = {}  # those that have been asked for


def use(source: "Source") -> None:
    global _source
    _source = source
    _entries.clear()


def _entry(key: str) -> "Any":
    entry = _entries[key] = _source.get(key)
    more = _source.get("language.file") if entry is None else None
    if more:  # the build has moved some texts into the packs that use them
        pack = "class-" if "class" in key else "study-" if "findings" in key else "learn-"
        with open(__file__[: __file__.rfind("/") + 1] + pack + more, "rb") as file:
            _entries.update(json.load(file))
    if _entries[key] is None:
        raise KeyError(key)
    return _entries[key]


def t(key: str, **values: object) -> str:
    """Plain text. An entry with plurals is [singular, plural], chosen by the value `n`."""
    entry = _entries.get(key) or _entry(key)
    if isinstance(entry, list):
        singular = _entries.get("language.singular") or _entry("language.singular")
        entry = entry[0 if values["n"] in singular else 1]
    for name, value in values.items():
        if isinstance(value, Refusal):
            values[name] = explain(value)
    text: str = entry.format(**values) if values else entry
    return text


def has(key: str) -> bool:
    return _source.get(key) is not None


def explain(refusal: Refusal) -> str:
    return t("error." + refusal.code, **refusal.details)


class Phrase:
    """A text that is worded only when it is shown, in the language of that moment."""

    def __init__(self, key: str) -> None:
        self._key = key

    def __str__(self) -> str:
        return t(self._key)


class Problem(Refusal):
    """A refusal that only the page makes, worded by the catalogue alone."""

    @staticmethod
    def _message(code: str, details: "dict[str, object]") -> str:
        return code
