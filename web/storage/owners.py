"""Which profile of this device each profile of a backup is."""

from web.schema.kinds import FIRST_PROFILE, StoredProfile
from web.schema.migrations import FIRST_RELEASE, first_release_mark
from web.storage.games import Games
from web.storage.merging import ImportReport
from web.storage.profiles import Profiles, is_blank, new_profile, unite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import ClockAndIds


class Owners:
    """Two profiles with the same identity are one person. An unused first profile is replaced.

    The first release stored no identity for `main`, so one person may have got a different one on
    each device. Such a profile is matched to one that has a game in common with it, unless their
    names differ and did so in that release. In that release's backups it is also matched by name.
    """

    def __init__(
        self,
        profiles: Profiles,
        games: Games,
        clock_and_ids: "ClockAndIds",
        incoming: "dict[str, StoredProfile]",
    ) -> None:
        self._profiles, self._clock_and_ids, self._incoming = profiles, clock_and_ids, incoming
        self._here = dict(profiles.everyone())
        self._local_ids: dict[str, str] = {}
        first = self._here.get(FIRST_PROFILE) or new_profile()
        self._first_is_free = is_blank(first) and not games.has_played(FIRST_PROFILE)
        self.is_restoring = self._first_is_free and profiles.active_id == FIRST_PROFILE
        identity = incoming[FIRST_PROFILE].identity if FIRST_PROFILE in incoming else "none"
        known = identity and any(it.identity == identity for it in self._here.values())
        self.is_unclear = not known and (not identity or identity.startswith(FIRST_RELEASE))
        self.shares_a_game_with = ""

    def merge_profiles(self, report: ImportReport) -> None:
        """A blank profile is left out here, and added later if it owns a game."""
        for identifier in sorted(self._incoming):
            if not is_blank(self._incoming[identifier]):
                self.local_id(identifier, report)

    def local_id(self, identifier: str, report: ImportReport) -> str:
        if identifier not in self._local_ids:
            self._local_ids[identifier] = self._merge(identifier, report)
        return self._local_ids[identifier]

    def _merge(self, identifier: str, report: ImportReport) -> str:
        if identifier not in self._incoming:  # its line is damaged
            return identifier if identifier in self._here else self._profiles.active_id
        theirs = self._incoming[identifier]
        local = self._find(identifier, theirs)
        is_new = not local
        if local:
            profile = self._here[local]
            self._give_identity(local, profile)
            if not unite(profile, theirs):
                return local
        else:
            profile, local = theirs, identifier
            self._give_identity(identifier, profile)
            if identifier == FIRST_PROFILE and self._first_is_free:
                self._first_is_free = is_new = False
            elif identifier == FIRST_PROFILE or self._profiles.text(identifier) is not None:
                # Ids set the order, so this one is listed after its namesakes.
                local = f"p{len(self._here):03}{self._clock_and_ids.random_id()}"
        self._here[local] = profile
        if not self._profiles.put_if_room(local, profile):
            report.lacks_people = True
            return local if self._profiles.get(local) else self._profiles.active_id
        if is_new:
            report.people.append(local)
        report.has_progress = True
        return local

    def _give_identity(self, identifier: str, profile: StoredProfile) -> None:
        if not profile.identity:
            profile.identity = self._profiles.new_identity(identifier, profile.name, True)

    def _find(self, identifier: str, theirs: StoredProfile) -> str:
        here = sorted(self._here.items())
        if identifier != FIRST_PROFILE or not self.is_unclear:
            identity = theirs.identity or identifier
            found = [local for local, it in here if (it.identity or local) == identity]
            return found[0] if found else ""
        sharer, name = self._here.get(self.shares_a_game_with), theirs.name
        if sharer and (not name or sharer.name in ("", name) or _mark(sharer) == _mark(theirs)):
            return self.shares_a_game_with
        for local, it in [] if theirs.identity else here:
            is_unnamed_first = local == FIRST_PROFILE and not self._first_is_free
            if it.name == name and (name or is_unnamed_first):
                return local
        return ""


def _mark(profile: StoredProfile) -> str:
    unborn = first_release_mark(profile.name)
    return profile.identity[: len(unborn)] or unborn
