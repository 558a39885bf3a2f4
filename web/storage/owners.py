"""Which profile of this device each profile of a backup is."""

from web.storage.formats import FIRST_PROFILE
from web.storage.games import Games
from web.storage.merging import Report
from web.storage.profiles import Profiles, identity_of, new_profile, unite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import Stamps, StoredProfile


def _is_blank(profile: "StoredProfile") -> bool:
    return not (profile["name"] or profile["lessons"] or profile["puzzles"])


class Owners:
    """Profiles are one if their identities are. A first profile that nobody has used is replaced.

    The first release gave its `main` no identity. That one joins the profile of the same name, or
    one with which it shares a game, but never one with another name.
    """

    def __init__(
        self,
        profiles: Profiles,
        games: Games,
        stamps: "Stamps",
        incoming: "dict[str, StoredProfile]",
    ) -> None:
        self._profiles, self._stamps, self._incoming = profiles, stamps, incoming
        self._here = dict(profiles.everyone())
        self._local_ids: dict[str, str] = {}
        first = self._here.get(FIRST_PROFILE) or new_profile()
        self._first_is_free = _is_blank(first) and not games.has_played(FIRST_PROFILE)
        self.is_restoring = self._first_is_free and profiles.active_id == FIRST_PROFILE
        self.is_unclear = not incoming.get(FIRST_PROFILE, new_profile())["identity"]
        self.shares_a_game_with = ""

    def merge_profiles(self, report: Report) -> None:
        """A blank one is left out, unless one of the games turns out to be its."""
        for identifier in sorted(self._incoming):
            if not _is_blank(self._incoming[identifier]):
                self.local_id(identifier, report)

    def local_id(self, identifier: str, report: Report) -> str:
        if identifier not in self._local_ids:
            self._local_ids[identifier] = self._merge(identifier, report)
        return self._local_ids[identifier]

    def _merge(self, identifier: str, report: Report) -> str:
        if identifier not in self._incoming:  # its line is damaged
            return identifier if identifier in self._here else self._profiles.active_id
        theirs = self._incoming[identifier]
        local = self._find(identifier, theirs)
        if local:
            profile = self._here[local]
            profile["identity"] = identity_of(local, profile)
            if not unite(profile, theirs):
                return local
        else:
            profile, local = theirs, identifier
            profile["identity"] = identity_of(identifier, theirs)
            if identifier == FIRST_PROFILE and self._first_is_free:
                self._first_is_free = False
            elif identifier == FIRST_PROFILE or self._profiles.text(identifier) is not None:
                local = self._stamps.random_id()
        profile["identity"] = profile["identity"] or self._stamps.random_id()
        self._here[local] = profile
        if self._profiles.put_if_room(local, profile):
            return local
        report.left_out += 1
        return local if self._profiles.get(local) else self._profiles.active_id

    def _find(self, identifier: str, theirs: "StoredProfile") -> str:
        identity, name = identity_of(identifier, theirs), theirs["name"]
        here = sorted(self._here.items())
        found = [local for local, it in here if identity and identity_of(local, it) == identity]
        if identifier == FIRST_PROFILE and self.is_unclear:
            for local, it in here:
                if local == self.shares_a_game_with and not (name and it["name"]):
                    found.append(local)
            for local, it in here:
                if it["name"] == name and (name or local == FIRST_PROFILE):
                    found += [] if local == FIRST_PROFILE and self._first_is_free else [local]
        return found[0] if found else ""
