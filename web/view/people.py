"""What profiles are called on the page."""

from web.catalogue import t

# MicroPython knows neither accents nor their capitals.
_BASES = {
    "a": "àáâãÀÁÂÃ", "c": "çÇ", "e": "èéêëÈÉÊË", "i": "íîïÍÎÏ", "n": "ñÑ", "o": "óôõÓÔÕ",
    "u": "ùúûüÚÜ",
}  # fmt: skip
_BASE_OF = {letter: base for base, letters in _BASES.items() for letter in letters}


def labels(names: list[tuple[str, str]]) -> dict[str, str]:
    """From (id, name) pairs. A backup can bring a name that is here already: it gets a number."""
    found: dict[str, str] = {}
    for identifier, name in names:
        label = name = name or t("profiles.first")
        number = 1
        while label in found.values():
            number += 1
            label = f"{name} ({number})"
        found[identifier] = label
    return found


def in_order(labelled: dict[str, str]) -> list[str]:
    return sorted(labelled, key=lambda identifier: (plain(labelled[identifier]), identifier))


def plain(name: str) -> str:
    """Without its accents and capitals."""
    return "".join([_BASE_OF.get(letter, letter) for letter in name]).lower()
