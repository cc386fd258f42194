"""Spares a run the reading of every old file in a folder, only to learn that it has landed.

A file is known again by its inode, size and times. Its change time moves with every write and no program can set it,
so a file is noticed even if it is rewritten with the same size and modification time.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.files import checksum

# They keep a change time, by this machine's clock. A network share, a synced folder or a memory stick may not.
TRUSTED_FILE_SYSTEMS = ("apfs", "btrfs", "ext3", "ext4", "f2fs", "overlay", "tmpfs", "xfs", "zfs")
# Two writes within one tick of a file system's clock leave the same times.
SETTLED_AFTER_NS = 2_000_000_000


@dataclass
class Checksums:
    # Files on any other are always read.
    device: int | None = None
    before: dict[str, str] = field(default_factory=dict)
    now: dict[str, str] = field(default_factory=dict)

    def of(self, path: str | Path, name: str) -> str | None:
        """None if the file cannot be read. Reading its table will say why."""
        settled_before = time.time_ns() - SETTLED_AFTER_NS
        try:
            status = os.stat(path)  # noqa: PTH116 (making a Path costs more than this)
            if status.st_dev != self.device or status.st_ctime_ns >= settled_before:
                return checksum(Path(path), name)
            mark = f"{status.st_dev} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
            self.now[mark] = self.before.get(mark) or checksum(Path(path), name)
        except (OSError, SourceError):
            return None
        return self.now[mark]


@contextmanager
def remembered_checksums(memo: Path, folder: Path) -> Iterator[Checksums]:
    """`memo` holds no name and no content, and may be deleted at any time."""
    checksums = Checksums()
    with suppress(OSError, ValueError):
        checksums.device = _trusted_device(folder.resolve())
        checksums.before = json.loads(memo.read_bytes())
    yield checksums
    if checksums.now != checksums.before:
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_text(json.dumps(checksums.now))


def _trusted_device(folder: Path) -> int | None:
    kinds = {Path(mount.mountpoint): mount.fstype for mount in psutil.disk_partitions(all=True)}
    kind = next((kinds[above] for above in (folder, *folder.parents) if above in kinds), None)
    return folder.stat().st_dev if kind in TRUSTED_FILE_SYSTEMS else None
