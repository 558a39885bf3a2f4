"""The people who share this device, and what each has learned.

A profile's id belongs to this device, and every device's first is `main`. Its identity is the same
on every device to which a backup has taken it.
"""

from web.catalogue import Problem
from web.platform import tidy
from web.storage import formats
from web.storage.repository import Repository
from web.storage.settings import Settings
from web.storage.store import Store
from web.view.people import namesake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import ClockAndIds, StoredProfile

FIRST_RELEASE = "main-"  # begins the identity of a profile from the first release


def new_profile(name: str = "") -> "StoredProfile":
    fields = {"name": name, "current": "", "lessons": [], "puzzles": [], "skill": [0, 0]}
    profile: StoredProfile = formats.with_defaults("profile", dict(fields, streak=("", 0, "")))
    return profile


def first_release_mark(name: str) -> str:
    """How the identity of a first release's `main` begins: it recalls the name that it had."""
    return FIRST_RELEASE + formats.checksum(name, 8) + "-"


def mended(mistake: str) -> str:
    """What is earned by solving a mistake, so that it never comes back."""
    return "mended " + formats.checksum(mistake, 8)


def unite(profile: "StoredProfile", other: "StoredProfile") -> bool:
    """Adds another copy's progress, and its name if that is the later. True if anything changed."""
    before = dict(profile)
    profile["lessons"] = _union(profile["lessons"], other["lessons"])
    profile["puzzles"] = _union(profile["puzzles"], other["puzzles"])
    profile["earned"] = _union(profile["earned"], other["earned"])
    profile["rated"] = _union(profile["rated"], other["rated"])
    mistakes = _union(profile["mistakes"], other["mistakes"])
    profile["mistakes"] = [it for it in mistakes if mended(it) not in profile["earned"]]
    profile["face"] = profile["face"] or other["face"]
    profile["skill"] = [max(pair) for pair in zip(profile["skill"], other["skill"])]
    if (other["renamed"], other["name"]) > (profile["renamed"], profile["name"]):
        profile["renamed"], profile["name"] = other["renamed"], other["name"]
    return before != profile


def _union(ours: list[str], theirs: list[str]) -> list[str]:
    return ours if set(theirs) <= set(ours) else sorted(set(ours + theirs))


class Profiles(Repository):
    """To change the active profile: take `active()`, change it, and `save` it at once."""

    kind = "profile"

    def __init__(self, store: Store, settings: Settings, clock_and_ids: "ClockAndIds") -> None:
        super().__init__(store)
        self._settings, self._clock_and_ids = settings, clock_and_ids
        self.active_id = settings.now["profile"]
        settings.watch(self._settings_changed)

    def _settings_changed(self, _: str) -> None:
        if self._settings.now["profile"] != self.active_id:
            self.active_id = self._settings.now["profile"]
            self.announce(self.active_id)

    def _rescue(self, identifier: str, text: str) -> None:
        theirs, ours = self.get(identifier), formats.decode(self.kind, text)
        if theirs:
            ours["skill"] = theirs["skill"]  # it may rightly have fallen
        if not theirs or unite(theirs, ours):
            self.put(identifier, theirs or ours)

    def get(self, identifier: str) -> "StoredProfile | None":
        profile: StoredProfile | None = self._read(identifier)
        return profile

    def everyone(self) -> "list[tuple[str, StoredProfile]]":
        ids = sorted(self.ids(), key=lambda it: (it != formats.FIRST_PROFILE, it))
        found = [(identifier, self.get(identifier)) for identifier in ids]
        return [(identifier, profile) for identifier, profile in found if profile]

    def names(self) -> list[tuple[str, str]]:
        return [(identifier, profile["name"]) for identifier, profile in self.everyone()]

    def active(self) -> "StoredProfile":
        return self.get(self.active_id) or new_profile()

    def identity(self, identifier: str) -> str:
        """Gives the profile one, if it has none yet."""
        profile = self.get(identifier) or new_profile()
        if not profile["identity"]:
            self.put(identifier, profile)
        return profile["identity"]

    def put(self, identifier: str, profile: "StoredProfile") -> None:
        if not profile["identity"]:
            is_old = self.text(identifier) is not None
            profile["identity"] = self.new_identity(identifier, profile["name"], is_old)
        self._write(identifier, profile)

    def new_identity(self, identifier: str, name: str, is_old: bool) -> str:
        """Every id but `main` is random already, and the first release's backups carried it."""
        if identifier != formats.FIRST_PROFILE:
            return identifier
        return (first_release_mark(name) if is_old else "") + self._clock_and_ids.random_id()

    def save(self, profile: "StoredProfile") -> None:
        self.put(self.active_id, profile)

    def use(self, identifier: str) -> None:
        self._settings.set_profile(identifier)

    def add(self, name: str, face: int = 0) -> str:
        name = tidy(name)
        self._check_free(name, "")
        return self.create(name, face)

    def create(self, name: str, face: int) -> str:
        """Whether or not the name is free."""
        identifier = self._clock_and_ids.random_id()
        profile = new_profile(name)
        profile["face"] = face
        self.put(identifier, profile)
        return identifier

    def rename(self, name: str) -> None:
        self.identity(self.active_id)  # while it still has the name by which it may be known
        profile, name = self.active(), tidy(name)
        if name != profile["name"]:
            self._check_free(name, self.active_id)
            profile["name"], profile["renamed"] = (
                name,
                self.stamp(self._clock_and_ids, profile["renamed"]),
            )
            self.save(profile)

    def _check_free(self, name: str, own: str) -> None:
        if not name:
            raise Problem("name-missing")
        taken = namesake(name, [other for key, other in self.names() if key != own])
        if taken:
            raise Problem("name-taken", name=taken)
