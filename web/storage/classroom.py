"""What a teacher keeps on this device: the chosen homework, and the tournament."""

from web.schema.kinds import StoredClass
from web.storage.repository import Repository


class Classroom(Repository):
    """To change it: take `get()`, change that, and `put` it at once."""

    kind = "class"

    def key(self, identifier: str) -> str:
        return self.kind

    def get(self) -> StoredClass:
        stored: StoredClass | None = self._read("")
        return stored or StoredClass()

    def put(self, value: StoredClass) -> None:
        self._write("", value)

    def take_in(self, theirs: StoredClass) -> None:
        """Adds a backup's tasks. Its tournament is taken only if there is none here."""
        ours = self.get()
        tasks = ours.tasks + [task for task in theirs.tasks if task not in ours.tasks]
        value = ours if ours.rounds else theirs
        value.tasks = tasks
        self.put(value)
