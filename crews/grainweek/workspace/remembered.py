"""A value that is made from files, and kept while they are unchanged."""

from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

Kept = TypeVar("Kept")


class Remembered(Generic[Kept]):
    def __init__(self) -> None:
        self.value: Kept | None = None
        self._stamp: object = None
        self._lock = Lock()

    def get(self, stamp: object, make: Callable[[], Kept]) -> Kept:
        """`stamp` is taken before `make` runs, so a file saved meanwhile is read again. A second thread waits."""
        with self._lock:
            if self.value is None or stamp != self._stamp:
                self.value = None  # two large ledgers need not be in memory at once
                self.value, self._stamp = make(), stamp
            return self.value
