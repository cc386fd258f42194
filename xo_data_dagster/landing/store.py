"""Where landing's objects are kept."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol


class Store(Protocol):
    def versions(self, prefix: str) -> dict[str, str]:
        """Every key of a feed or series, with something that changes when its document does."""

    def has(self, key: str) -> bool: ...

    def put(self, key: str, file: Path) -> None:
        """Stores a file whole or not at all."""

    def delete(self, key: str) -> None: ...

    def fetch(self, key: str) -> AbstractContextManager[Path]:
        """The object as a local file. Raises FileNotFoundError if there is none."""

    def address(self, key: str) -> str:
        """Where a person finds the object."""


@dataclass(frozen=True)
class FolderStore:
    root: Path

    def versions(self, prefix: str) -> dict[str, str]:
        found = {}
        for folder in filter(
            os.DirEntry.is_dir, os.scandir(self.root / prefix) if (self.root / prefix).exists() else ()
        ):
            for file in os.scandir(folder):
                # Another run may be renaming it into place.
                with suppress(FileNotFoundError):
                    modified_at = file.stat().st_mtime_ns if file.name.endswith(".json") else ""
                    found[f"{prefix}/{folder.name}/{file.name}"] = f"{file.inode()}-{modified_at}"
        return found

    def has(self, key: str) -> bool:
        return (self.root / key).exists()

    def put(self, key: str, file: Path) -> None:
        target = self.root / key
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.partial")
        shutil.move(file, partial)
        with partial.open("rb") as written:
            os.fsync(written.fileno())
        partial.replace(target)

    def delete(self, key: str) -> None:
        (self.root / key).unlink(missing_ok=True)

    @contextmanager
    def fetch(self, key: str) -> Iterator[Path]:
        path = self._resolved_root / key
        path.stat()
        yield path

    def address(self, key: str) -> str:
        return str(self.root / key)

    @cached_property
    def _resolved_root(self) -> Path:
        return self.root.resolve()
