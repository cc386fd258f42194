"""Keeps every process of a home, together, within a vendor's rate limit."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from xo_data_dagster.liveness import exclusively

# A little over a minute, since the vendor's clock starts when a request arrives.
PERIOD_SECONDS = 61.0


@dataclass(frozen=True)
class Pace:
    folder: Path
    limited: str
    requests: int
    period_seconds: float = PERIOD_SECONDS

    def wait(self) -> None:
        with self.turn():
            pass

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Waits for a free place in the period, and keeps everyone else waiting until the block ends."""
        log = self.folder / hashlib.sha256(self.limited.encode()).hexdigest()[:16]
        with exclusively(log.with_suffix(".lock")):
            recent = [float(line) for line in log.read_text().split()][-self.requests :] if log.exists() else []
            if len(recent) == self.requests:
                time.sleep(min(max(recent[0] + self.period_seconds - time.time(), 0), self.period_seconds))
            written = log.with_suffix(".new")
            written.write_text("\n".join(map(str, [*recent, time.time()])))
            written.replace(log)
            yield
