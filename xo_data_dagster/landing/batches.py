"""Writes and reads one feed's batches: {owner}/{feed}/{batch id}/part-N.csv.gz, then manifest.json."""

import csv
import gzip
import hashlib
import io
import json
import shutil
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from xo_data_dagster.errors import LandingError
from xo_data_dagster.landing.manifest import FORMAT_VERSION, Manifest, Part
from xo_data_dagster.landing.store import Store
from xo_data_dagster.liveness import beat, exclusively

MANIFEST = "manifest.json"
RESTORE = "Restore it from a backup of landing."


@dataclass(frozen=True)
class StagedFile:
    path: Path
    rows: int
    sha256: str


@dataclass
class FeedLanding:
    store: Store
    scratch: Path
    owner: str
    feed: str
    _last_id: int = 0

    def manifests(self) -> list[Manifest]:
        """Oldest first. A batch without a manifest does not exist."""
        return [self._read_manifest(batch_id) for batch_id in self._batch_ids()]

    @contextmanager
    def open_part(self, manifest: Manifest, number: int) -> Iterator[Path]:
        key = self._part_key(manifest.batch_id, number)
        try:
            with self.store.fetch(key) as path:
                if _checksum(path) != manifest.parts[number - 1].sha256:
                    raise LandingError(f"{self.store.address(key)} has changed since it landed. {RESTORE}")
                yield path
        except FileNotFoundError as error:
            raise LandingError(f"{self.store.address(key)} is missing. {RESTORE}") from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One extraction of a feed at a time, so that batches land in the order in which they were read."""
        with exclusively(self.scratch / f"{self.owner}.{self.feed}.lock"):
            shutil.rmtree(self._staging, ignore_errors=True)
            self._staging.mkdir()
            self._last_id = max(self._batch_ids(), default=0)
            try:
                yield
            finally:
                shutil.rmtree(self._staging)

    def stage(self, headers: Sequence[str], rows: Iterable[tuple[int, list[str]]]) -> StagedFile:
        """Streams rows to a scratch file. The same rows always give the same bytes."""
        path, count = self._staging / uuid.uuid4().hex, 0
        with (
            path.open("wb") as file,
            gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=3, mtime=0) as packed,
            io.TextIOWrapper(packed, encoding="utf-8", newline="") as text,
        ):
            writer = csv.writer(text)
            writer.writerow(["source_row", *headers])
            for number, cells in rows:
                writer.writerow([number, *cells])
                count += 1
        beat()
        return StagedFile(path, count, _checksum(path))

    def commit(
        self,
        parts: Sequence[tuple[StagedFile, Part]],
        source_kind: str,
        read_at: datetime,
        window: tuple[date, date] | None,
    ) -> Manifest:
        batch_id = self._last_id = self._last_id + 1
        manifest = Manifest(
            owner=self.owner,
            feed=self.feed,
            batch_id=batch_id,
            read_at=read_at,
            source_kind=source_kind,
            window=window,
            parts=[part for _, part in parts],
        )
        for number, (staged, _) in enumerate(parts, start=1):
            self.store.put(self._part_key(batch_id, number), staged.path)
        staged_manifest = self._staging / MANIFEST
        staged_manifest.write_text(manifest.model_dump_json(indent=1), encoding="utf-8")
        self.store.put(self._key(batch_id, MANIFEST), staged_manifest)
        return manifest

    @property
    def _staging(self) -> Path:
        return self.scratch / f"{self.owner}.{self.feed}"

    def _batch_ids(self) -> list[int]:
        keys = (key.split("/")[-2:] for key in self.store.keys(f"{self.owner}/{self.feed}"))
        return sorted(int(folder) for folder, name in keys if name == MANIFEST and folder.isdecimal())

    def _key(self, batch_id: int, name: str) -> str:
        return f"{self.owner}/{self.feed}/{batch_id:06d}/{name}"

    def _part_key(self, batch_id: int, number: int) -> str:
        return self._key(batch_id, f"part-{number}.csv.gz")

    def _read_manifest(self, batch_id: int) -> Manifest:
        key = self._key(batch_id, MANIFEST)
        address = self.store.address(key)
        try:
            with self.store.fetch(key) as path:
                fields = json.loads(path.read_bytes())
            if fields["format_version"] > FORMAT_VERSION:
                raise LandingError(f"{address} was written by a newer XO-Data. Upgrade this one.")
            manifest = Manifest.model_validate(fields)
        except (ValueError, KeyError, TypeError) as error:
            raise LandingError(f"{address} is damaged. {RESTORE}") from error
        if (manifest.owner, manifest.feed, manifest.batch_id) != (self.owner, self.feed, batch_id):
            raise LandingError(f"{address} describes another batch; it was copied or moved here. Move it back.")
        return manifest


def _checksum(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
