"""The people who share this device, and what each has learned.

A profile's id belongs to this device, and every device's first is `main`. Its identity is the same
on every device. Profiles that have been joined are one person: one of them is listed and plays, and
it is seen with the progress of them all.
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
from web.storage.ties import TiesRepository
from web.view import faces
from web.view.people import in_order, labels, namesake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import ClockAndIds


LONGEST_NAME = 100


class Person:
    """Someone who is listed. `id` is their profile's, and `name` has a number if it needs one."""

    def __init__(self, identifier: str, profile: StoredProfile, identities: list[str]) -> None:
        self.id, self.profile, self.identities = identifier, profile, identities
        self.identity, self.name = profile.identity or identifier, profile.name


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
        if other.face >= faces.PEOPLE:  # a teacher gave it, with the name
            profile.face = other.face
    return before != profile.to_json()


def _precedence(entry: tuple[str, StoredProfile]) -> tuple[bool, bool, str]:
    """Of those who are joined, every device lists the same: a pupil, or else one with a name."""
    return entry[1].face < faces.PEOPLE, not entry[1].name, entry[1].identity


class Profiles(Repository):
    """To change the active profile: take `active()`, change it, and `save` it at once."""

    kind = "profile"

    def __init__(self, store: Store, settings: Settings, clock_and_ids: "ClockAndIds") -> None:
        super().__init__(store)
        self._settings, self._clock_and_ids = settings, clock_and_ids
        self.active_id = settings.now.profile
        self.ties = TiesRepository(store, clock_and_ids)
        self._people: list[Person] | None = None
        self._local_ids: dict[str, str] = {}  # by identity, once looked for
        self.watch(self._forget_people)
        self.ties.watch(lambda _: self.announce())
        settings.watch(self._settings_changed)

    def _forget_people(self, _: str) -> None:
        self._people = None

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

    def local_id(self, identity: str) -> str:
        """That of the profile with this identity, or ""."""
        if self.text(identity) is not None:
            return identity
        if self.text(self._local_ids.get(identity, "")) is None:
            others = [(it, self.get(it)) for it in self.ids() if it[0] in "mp"]  # main, or brought
            self._local_ids = {profile.identity: it for it, profile in others if profile}
        return self._local_ids.get(identity, "")

    def all_people(self) -> list[Person]:
        """In the alphabet's order, with those who have been removed."""
        if self._people is None:
            chosen: dict[str, Person] = {}
            for identifier, profile in sorted(self.everyone(), key=_precedence):
                group = self.ties.group(profile.identity or identifier)
                chosen.setdefault(group[0], Person(identifier, profile, group))
            by_id = {person.id: person for person in chosen.values()}
            ids = sorted(by_id, key=lambda it: (it != FIRST_PROFILE, it))
            called = labels([(it, by_id[it].profile.name) for it in ids])
            self._people = [by_id[identifier] for identifier in in_order(called)]
            for person in self._people:
                person.name = called[person.id]
        return self._people

    def people(self) -> list[Person]:
        return [it for it in self.all_people() if not self.ties.is_removed(it.identity)]

    def names(self) -> list[tuple[str, str]]:
        return [(person.id, person.profile.name) for person in self.people()]

    def settle(self) -> None:
        """After a join or a removal, makes sure that the one who plays is someone who is listed."""
        people, identity = self.people(), self.active().identity
        same = [it.id for it in people if identity in it.identities or it.id == self.active_id]
        if self.text(self.active_id) is not None and same != [self.active_id]:
            unnamed = [it.id for it in people if not it.profile.name]
            self.use((same + unnamed)[0] if same or unnamed else self.create("", 0))

    def _inherited(self, profile: StoredProfile) -> "StoredProfile | None":
        """The progress of those who are joined to it."""
        found = None
        for identity in self.ties.group(profile.identity):
            other = identity != profile.identity and self.get(self.local_id(identity))
            if other:
                found = found or StoredProfile()
                found.unite(other)
        return found

    def whole(self, identifier: str) -> StoredProfile:
        profile = self.get(identifier) or new_profile()
        inherited = self._inherited(profile)
        if inherited:
            profile.unite(inherited)
            profile.mistakes = [
                it for it in profile.mistakes if mistake_key(it) not in profile.mended
            ]
        return profile

    def active(self) -> StoredProfile:
        return self.whole(self.active_id)

    def active_ids(self) -> list[str]:
        """The active profile's id, and those of the ones that are joined to it."""
        group = self.ties.group(self.active().identity)
        return [self.active_id] + [self.local_id(it) for it in group if len(group) > 1]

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
        inherited = self._inherited(profile)
        if inherited:
            profile = profile.copy()
            profile.leave_out(inherited, self.get(self.active_id) or new_profile())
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

    def rename(self, name: str, identifier: str = "") -> None:
        """By default, the active profile."""
        identifier, name = identifier or self.active_id, tidy(name)
        self.identity(identifier)  # while it still has the name by which it may be known
        profile = self.get(identifier) or new_profile()
        if name != tidy(profile.name):
            self._check_free(name, identifier)
            profile.name, profile.renamed = name, self.stamp(self._clock_and_ids, profile.renamed)
            self.put(identifier, profile)

    def take_in(self, theirs: StoredProfile) -> None:
        """Adds someone from another device, or unites them with their profile here."""
        identifier = self.local_id(theirs.identity)
        ours = self.get(identifier) if identifier else None
        if not ours or unite(ours, theirs):
            self.put(identifier or theirs.identity, ours or theirs)

    def _check_free(self, name: str, own: str) -> None:
        if not name:
            raise Problem("name-missing")
        if len(name) > LONGEST_NAME:
            raise Problem("name-long", n=LONGEST_NAME)
        taken = namesake(name, [other for key, other in self.names() if key != own])
        if taken:
            raise Problem("name-taken", name=taken)
