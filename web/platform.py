"""The JavaScript that any layer may call: its standard library, and the build's files.

MicroPython knows only ASCII when it changes case, trims or sorts, so people's text goes through
these functions instead.
"""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILES = __file__[: __file__.rfind("/")] + "/data/"
_libraries: "dict[str, Any]" = {}
_SPACES = js.RegExp.new(r"\s+", "g")


def read_file(name: str) -> bytes:
    """A file of web/data. The build puts it into the pack of each module that names it."""
    with open(_FILES + name, "rb") as file:
        return file.read()


def load_library(name: str) -> "Any":
    """An npm library or the translated kernel. The build packs them like files of web/data."""
    if name not in _libraries:
        _libraries[name] = js.Function.new(read_file(name).decode() + ";return library")()
    return _libraries[name]


def js_object(**fields: object) -> "Any":
    made = js.Object.new()
    for name, value in fields.items():
        made[name] = value
    return made


def js_array(items: "list[str]") -> "Any":
    made = js.Array.new()
    for item in items:
        made.push(item)
    return made


def tidy(text: str) -> str:
    """Composes accents, turns every run of any white space into one space, and trims the ends."""
    strings = js.String.prototype
    spaced = strings.replace.call(strings.normalize.call(text), _SPACES, " ")
    return str(strings.trim.call(spaced))


def collator(locale: str) -> "Any":
    """Compares letters alone, so case and accents make no difference. 2 comes before 10."""
    return js.Intl.Collator.new(locale, js_object(sensitivity="base", numeric=True))


def parse_query(query: str) -> list[tuple[str, str]]:
    """The keys and values of `a=1&b=2`, unescaped."""
    return [(pair[0], pair[1]) for pair in js.URLSearchParams.new(query)]


def write_query(pairs: list[tuple[str, str]]) -> str:
    query = js.URLSearchParams.new()
    for key, value in pairs:
        query.append(key, value)
    return str(query.toString())


def language_and_region(tag: str) -> tuple[str, str]:
    """("fr", "FR") from fr-FR, Android's fr_FR or Firefox's fra-FRA, and also from fr alone."""
    language, _, rest = tag.replace("_", "-").partition("-")
    if not (language.isalpha() and 2 <= len(language) <= 3):  # Intl would throw
        return "", ""
    usual = js.Intl.Locale.new(language).maximize()
    return usual.language, rest[:2].upper() or str(getattr(usual, "region", ""))


def utf8_of(text: str) -> "Any":
    return js.TextEncoder.new().encode(text)
