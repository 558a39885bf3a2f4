"""Joins and removals. They change no profile or class, so each can be undone."""

from web.schema.kinds import Ties
from web.schema.stamps import YES, stamped, value_in
from web.storage.shared_records import SharedRecords
from web.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.storage.types import ClockAndIds


class TiesRepository(SharedRecords):
    def __init__(self, store: Store, clock_and_ids: "ClockAndIds") -> None:
        super().__init__(store, "ties")
        self._clock_and_ids = clock_and_ids
        self.watch(self._refresh)
        self._refresh("")

    def _refresh(self, _: str) -> None:
        self.now: Ties = self.get("")
        self._groups: dict[str, list[str]] = {}
        for first, second in self.joined():
            group = sorted(set(self.group(first) + self.group(second)))
            self._groups.update([(member, group) for member in group])

    def joined(self) -> list[list[str]]:
        """Each pair of ids that is joined now."""
        joins = self.now.joins
        return [
            key.split(" ") for key in sorted(joins) if value_in(joins[key]) and key.count(" ") == 1
        ]

    def group(self, identifier: str) -> list[str]:
        """The ids that stand for the same person or class as this one, itself among them."""
        return self._groups.get(identifier) or [identifier]

    def is_removed(self, identity: str) -> bool:
        return bool(value_in(max([self.now.removals.get(it, "") for it in self.group(identity)])))

    def _say(self, facts: dict[str, str], keys: list[str], is_so: bool) -> None:
        instant, last = (
            self._clock_and_ids.instant(),
            max([facts.get(it, "") for it in keys] + [""]),
        )
        facts.update([(key, stamped(instant, last, YES if is_so else "")) for key in keys])
        self.put("", self.now)

    def join(self, pairs: list[list[str]], is_joined: bool = True) -> None:
        self._say(self.now.joins, [" ".join(sorted(pair)) for pair in pairs], is_joined)

    def set_removed(self, identity: str, is_removed: bool) -> None:
        self._say(self.now.removals, self.group(identity), is_removed)

    def about(self, ids: set[str]) -> Ties:
        """The part that concerns these people and classes."""
        part, now = Ties(), self.now
        part.joins = {key: it for key, it in now.joins.items() if ids & set(key.split(" "))}
        part.removals = {key: it for key, it in now.removals.items() if key in ids}
        return part
