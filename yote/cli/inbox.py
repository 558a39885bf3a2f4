"""The queue of UGI commands that have arrived and have not yet been run."""

import os
import threading
from collections import deque
from queue import Queue

_BACKLOG = 1000  # lines read ahead of the engine
_STOPS = (["stop"], ["quit"])
_PING = ["isready"]


class Inbox:
    """Gives each line as a list of words, in order, and looks ahead for `stop` and `isready`.

    `arrivals` ends with None. No line behind a `stop` is read until that `stop` has been taken.
    """

    def __init__(self, arrivals: "Queue[str | None]") -> None:
        self._arrivals = arrivals
        self._waiting: deque[list[str]] = deque()
        self._pings = 0  # how many of the waiting lines are `isready`
        self._ended = False

    @property
    def finished(self) -> bool:
        return self._ended and not self._waiting

    @property
    def stopping(self) -> bool:
        """Whether a `stop` or a `quit` waits. It ends every search that was asked for before it."""
        return bool(self._waiting) and self._waiting[-1][:1] in _STOPS

    def listen(self, wait: bool) -> None:
        """Reads the lines that have arrived. With `wait`, blocks until there is one, or the end."""
        for _ in range(max(self._arrivals.qsize(), 1 if wait else 0)):
            if self._ended or self.stopping:
                break
            line = self._arrivals.get()
            if line is not None:
                self._waiting.append(line.split())
                if self._waiting[-1][:1] == _PING:
                    self._pings += 1
            self._ended = line is None or self._waiting[-1][:1] == ["quit"]

    def take(self) -> list[str]:
        """Waits for the next line. Returns [] at the end of the input."""
        if not self._waiting:
            self.listen(wait=True)
        line = self._waiting.popleft() if self._waiting else []
        if line[:1] == _PING:
            self._pings -= 1
        return line

    def take_before_stop(self) -> "list[str] | None":
        """The next line, if one has been read and it is not `stop` or `quit`."""
        return self.take() if self._waiting and self._waiting[0][:1] not in _STOPS else None

    def withdraw_pings(self) -> int:
        """Removes every waiting `isready`, and returns how many there were."""
        count, self._pings = self._pings, 0
        if count:
            self._waiting = deque(line for line in self._waiting if line[:1] != _PING)
        return count


def standard_input() -> Inbox:
    arrivals: Queue[str | None] = Queue(_BACKLOG)

    # Not through sys.stdin: Python aborts if it exits while a thread holds that buffer's lock.
    def read() -> None:
        rest = b""
        try:
            while block := os.read(0, 1 << 16):
                *lines, rest = (rest + block).split(b"\n")
                for line in lines:
                    arrivals.put(line.decode(errors="replace"))
        except OSError:
            pass  # an input that cannot be read has ended
        arrivals.put(rest.decode(errors="replace"))
        arrivals.put(None)

    threading.Thread(target=read, daemon=True).start()
    return Inbox(arrivals)
