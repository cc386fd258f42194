"""Where landing's objects are kept."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


class Store(Protocol):
    def keys(self, prefix: str) -> list[str]:
        """Every key below a folder."""

    def put(self, key: str, file: Path) -> None:
        """Stores a file whole or not at all."""

    def fetch(self, key: str) -> AbstractContextManager[Path]:
        """The object as a local file. Raises FileNotFoundError if there is none."""

    def address(self, key: str) -> str:
        """Where a person finds the object."""


@dataclass(frozen=True)
class FolderStore:
    root: Path

    def keys(self, prefix: str) -> list[str]:
        return [path.relative_to(self.root).as_posix() for path in (self.root / prefix).glob("*/*")]

    def put(self, key: str, file: Path) -> None:
        target = self.root / key
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.partial")
        shutil.move(file, partial)
        with partial.open("rb") as written:
            os.fsync(written.fileno())
        partial.replace(target)

    @contextmanager
    def fetch(self, key: str) -> Iterator[Path]:
        yield (self.root / key).resolve(strict=True)

    def address(self, key: str) -> str:
        return str(self.root / key)
