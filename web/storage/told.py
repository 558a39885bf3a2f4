"""Advice that is given once on a device."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import WebStorage

_KEY = "yote-wali:told-1:"  # the number is the format's version


def is_first_telling(storage: "WebStorage", advice: str) -> bool:
    """True once. Where nothing can be stored it is never true, as it would then always be."""
    return storage.get(_KEY + advice) is None and storage.set(_KEY + advice, "{}")
