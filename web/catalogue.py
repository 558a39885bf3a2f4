"""Every word on the page comes from the catalogue of the language in use."""

from yote.errors import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_catalogue: "dict[str, Any]" = {}


def use(catalogue: "dict[str, Any]") -> None:
    global _catalogue
    _catalogue = catalogue


def t(key: str, **values: object) -> str:
    """Plain text. An entry with plurals is [singular, plural], chosen by the value `n`."""
    entry = _catalogue[key]
    if isinstance(entry, list):
        entry = entry[0 if values["n"] in _catalogue["language.singular"] else 1]
    for name, value in values.items():
        if isinstance(value, Refusal):
            values[name] = explain(value)
    text: str = entry.format(**values) if values else entry
    return text


def has(key: str) -> bool:
    return key in _catalogue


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
