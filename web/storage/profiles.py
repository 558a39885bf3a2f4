"""The people who share this device, and what each has learned.

A profile's id belongs to this device, and every device's first is `main`. Its identity is the same
on every device to which a backup has taken it.
"""

from web.catalogue import Problem
from web.platform import tidy
from web.schema.checksum import checksum
from web.schema.kinds import FIRST_PROFILE, StoredProfile
from web.schema.migrations import first_release_mark
from web.storage import formats
from web.storage.repository import Repository
from web.storage.settings import Settings
from web.storage.store import Store
from web.view.people import namesake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import ClockAndIds


def new_profile(name: str = "") -> StoredProfile:
    profile = StoredProfile()
    profile.name = name
    return profile


def is_blank(profile: StoredProfile) -> bool:
    """Whether it has no name and no progress."""
    progress = new_profile(profile.name)
    progress.unite(profile)
    return progress.to_json() == StoredProfile().to_json()


def mistake_key(mistake: str) -> str:
    """How a profile's `mended` names a mistake."""
    return checksum(mistake, 8)


def unite(profile: StoredProfile, other: StoredProfile) -> bool:
    """Adds another copy's progress, and its name if that is the later. True if anything changed."""
    before = profile.to_json()
    profile.unite(other)
    profile.mistakes = [it for it in profile.mistakes if mistake_key(it) not in profile.mended]
    profile.face = profile.face or other.face
    profile.skill = [max(pair) for pair in zip(profile.skill, other.skill)]
    if (other.renamed, other.name) > (profile.renamed, profile.name):
        profile.renamed, profile.name = other.renamed, other.name
    return before != profile.to_json()


class Profiles(Repository):
    """To change the active profile: take `active()`, change it, and `save` it at once."""

    kind = "profile"

    def __init__(self, store: Store, settings: Settings, clock_and_ids: "ClockAndIds") -> None:
        super().__init__(store)
        self._settings, self._clock_and_ids = settings, clock_and_ids
        self.active_id = settings.now.profile
        settings.watch(self._settings_changed)

    def _settings_changed(self, _: str) -> None:
        if self._settings.now.profile != self.active_id:
            self.active_id = self._settings.now.profile
            self.announce(self.active_id)

    def _rescue(self, identifier: str, text: str) -> None:
        theirs, ours = self.get(identifier), formats.decode(self.kind, text)
        if theirs:
            ours.skill = theirs.skill  # it may rightly have fallen
        if not theirs or unite(theirs, ours):
            self.put(identifier, theirs or ours)

    def get(self, identifier: str) -> "StoredProfile | None":
        profile: StoredProfile | None = self._read(identifier)
        return profile

    def everyone(self) -> "list[tuple[str, StoredProfile]]":
        ids = sorted(self.ids(), key=lambda it: (it != FIRST_PROFILE, it))
        found = [(identifier, self.get(identifier)) for identifier in ids]
        return [(identifier, profile) for identifier, profile in found if profile]

    def names(self) -> list[tuple[str, str]]:
        return [(identifier, profile.name) for identifier, profile in self.everyone()]

    def active(self) -> StoredProfile:
        return self.get(self.active_id) or new_profile()

    def identity(self, identifier: str) -> str:
        """Gives the profile one, if it has none yet."""
        profile = self.get(identifier) or new_profile()
        if not profile.identity:
            self.put(identifier, profile)
        return profile.identity

    def put(self, identifier: str, profile: StoredProfile) -> None:
        if not profile.identity:
            is_old = self.text(identifier) is not None
            profile.identity = self.new_identity(identifier, profile.name, is_old)
        self._write(identifier, profile)

    def new_identity(self, identifier: str, name: str, is_old: bool) -> str:
        """Every id but `main` is random already, and the first release's backups carried it."""
        if identifier != FIRST_PROFILE:
            return identifier
        return (first_release_mark(name) if is_old else "") + self._clock_and_ids.random_id()

    def save(self, profile: StoredProfile) -> None:
        self.put(self.active_id, profile)

    def use(self, identifier: str) -> None:
        self._settings.set("profile", identifier)

    def add(self, name: str, face: int = 0) -> str:
        name = tidy(name)
        self._check_free(name, "")
        return self.create(name, face)

    def create(self, name: str, face: int) -> str:
        """Whether or not the name is free."""
        identifier = self._clock_and_ids.random_id()
        profile = new_profile(name)
        profile.face = face
        self.put(identifier, profile)
        return identifier

    def rename(self, name: str) -> None:
        self.identity(self.active_id)  # while it still has the name by which it may be known
        profile, name = self.active(), tidy(name)
        if name != tidy(profile.name):
            self._check_free(name, self.active_id)
            profile.name, profile.renamed = (
                name,
                self.stamp(self._clock_and_ids, profile.renamed),
            )
            self.save(profile)

    def _check_free(self, name: str, own: str) -> None:
        if not name:
            raise Problem("name-missing")
        taken = namesake(name, [other for key, other in self.names() if key != own])
        if taken:
            raise Problem("name-taken", name=taken)
