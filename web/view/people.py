"""People's names: what the page calls them, their order, and when two are the same."""

from web.catalogue import locale, t
from web.platform import collator, js_array, tidy


def labels(names: list[tuple[str, str]]) -> dict[str, str]:
    """From (id, name) pairs. A backup can bring a name that is here already: it gets a number."""
    found: dict[str, str] = {}
    for identifier, name in names:
        label = name = tidy(name) or t("profiles.first")
        number = 1
        while label in found.values():
            number += 1
            label = f"{name} ({number})"
        found[identifier] = label
    return found


def in_order(labelled: dict[str, str]) -> list[str]:
    """The ids of `labels`, by their labels' place in the alphabet."""
    ids = {label: identifier for identifier, label in labelled.items()}
    return [ids[label] for label in js_array(sorted(ids)).sort(collator(locale()).compare)]


def namesake(name: str, others: list[str]) -> str:
    """The first of the others that differs only in case, accents or spaces, or else ""."""
    compare = collator(locale()).compare
    return next((other for other in others if compare(name, other) == 0), "")
