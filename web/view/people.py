"""What profiles are called on the page."""

from web.catalogue import t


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
    return sorted(labelled, key=lambda identifier: labelled[identifier].lower())
