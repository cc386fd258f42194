"""A rate limit."""

import time
from collections import deque
from threading import Lock


class SlidingWindow:
    def __init__(self, limit: int, seconds: float) -> None:
        self._limit = limit
        self._seconds = seconds
        self._admitted: deque[float] = deque()
        self._lock = Lock()

    def admit(self) -> bool:
        """A request that is turned away does not count."""
        with self._lock:
            now = time.monotonic()
            while self._admitted and self._admitted[0] <= now - self._seconds:
                self._admitted.popleft()
            if len(self._admitted) >= self._limit:
                return False
            self._admitted.append(now)
            return True

    def seconds_until_room(self) -> float:
        with self._lock:
            return max(0, self._admitted[0] + self._seconds - time.monotonic()) if self._admitted else 0
