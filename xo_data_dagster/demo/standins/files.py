"""Files that are read when first needed, and again once they change."""

import json
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from xo_data_dagster.demo.standins.exchange import Json

T = TypeVar("T")


class FileCache(Generic[T]):
    def __init__(self, parse: Callable[[Path], T]) -> None:
        self._parse = parse
        self._parsed: dict[Path, tuple[tuple[int, ...], T]] = {}
        self._lock = Lock()

    def read(self, path: Path) -> T:
        with self._lock:
            stat = path.stat()
            version = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
            if path not in self._parsed or self._parsed[path][0] != version:
                self._parsed[path] = version, self._parse(path)
            return self._parsed[path][1]


def read_json_list(path: Path) -> list[Json]:
    """Lookups are small enough to read each time. A missing one is empty."""
    return list(json.loads(path.read_bytes())) if path.exists() else []
