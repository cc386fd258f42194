"""Writes and reads one feed's batches: {owner}/{feed}/{batch id}/part-N.csv.gz, then manifest.json."""

import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from xo_data_dagster.errors import LandingError
from xo_data_dagster.landing.decisions import Decisions
from xo_data_dagster.landing.documents import RESTORE, Series
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.landing.part_files import checksum, read_rows, write_rows
from xo_data_dagster.landing.store import Store
from xo_data_dagster.liveness import exclusively, note_progress
from xo_data_dagster.row_blocks import Row

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class StagedFile:
    path: Path
    rows: int
    sha256: str


StagedPart = tuple[StagedFile, Part]


@dataclass
class FeedLanding:
    store: Store
    scratch: Path
    decisions: Decisions
    owner: str
    feed: str
    # Where that is not the feed's name.
    folder: str | None = None
    _last_id: int = 0
    # While this is writing, nobody else is, so one listing serves until it stores something.
    _listed: range | None = None

    def manifests(self) -> list[Manifest]:
        """Oldest first, less those withdrawn. A batch without a manifest does not exist."""
        withdrawn = self.decisions.withdrawn(self.feed)
        return self.standing(self.manifest(batch_id) for batch_id in self.batch_ids() if batch_id not in withdrawn)

    def standing(self, manifests: Iterable[Manifest]) -> list[Manifest]:
        """Less the copies left by a withdrawal that was killed."""
        copies = {batch_id for act in self.decisions.withdrawals(self.feed) for batch_id in act.copy_ids}
        return [manifest for manifest in manifests if not manifest.is_copy or manifest.batch_id in copies]

    def withdrawn_manifests(self) -> list[Manifest]:
        """Those that can be read: being damaged is one reason to withdraw a batch."""
        found, withdrawn = [], self.decisions.withdrawn(self.feed)
        for batch_id in sorted(withdrawn and withdrawn.intersection(self.batch_ids())):
            with suppress(LandingError):
                found.append(self.manifest(batch_id))
        return found

    def rejected_manifests(self) -> list[Manifest]:
        """Those withdrawn for what they say. Their source may still say it."""
        withdrawals = self.decisions.withdrawals(self.feed)
        rejected = {act.batch_ids[0] for act in withdrawals if not (act.is_damaged or act.is_whole_feed)}
        return [manifest for manifest in self.withdrawn_manifests() if manifest.batch_id in rejected]

    def manifest(self, batch_id: int) -> Manifest:
        """As of the last call to batch_ids."""
        return self._series.read(batch_id)

    def batch_ids(self) -> range:
        return self._series.numbers() if self._listed is None else self._listed

    @contextmanager
    def open_part(self, manifest: Manifest, number: int) -> Iterator[Path]:
        key = self._series.key(manifest.batch_id, manifest.file_name(number))
        fix = f"{RESTORE} To do without it, `xo-data withdraw` batch {manifest.batch_id} of {self.feed}."
        try:
            with self.store.fetch(key) as path:
                if checksum(path) != manifest.parts[number - 1].sha256:
                    raise LandingError(f"{self.store.address(key)} has changed since it landed. {fix}")
                yield path
        except FileNotFoundError as error:
            raise LandingError(f"{self.store.address(key)} is missing. {fix}") from error

    def verify(self, manifest: Manifest) -> None:
        for number in range(1, len(manifest.parts) + 1):
            with self.open_part(manifest, number):
                note_progress()

    def is_damaged(self, batch_id: int) -> bool:
        try:
            self.verify(self.manifest(batch_id))
        except LandingError:
            return True
        return False

    def rows(self, manifest: Manifest, number: int) -> Iterator[Row]:
        with self.open_part(manifest, number) as path:
            yield from read_rows(path)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One extraction of a feed at a time, so that batches land in the order in which they were read."""
        with exclusively(self.scratch / f"{self.owner}.{self.folder or self.feed}.lock"):
            shutil.rmtree(self._staging, ignore_errors=True)
            self._staging.mkdir()
            try:
                self._listed = self._series.numbers()
                self._last_id = max([0, *self._listed, *self.decisions.withdrawn(self.feed)])
                yield
            finally:
                self._listed = None
                shutil.rmtree(self._staging)

    def stage(self, headers: Sequence[str], rows: Iterable[Row]) -> StagedFile:
        """Streams rows to a scratch file."""
        path = self._staging / uuid.uuid4().hex
        count = write_rows(path, headers, rows)
        note_progress()
        return StagedFile(path, count, checksum(path))

    def commit(self, parts: Sequence[StagedPart], **facts: Any) -> Manifest:
        """`facts` are the manifest's other fields."""
        self._last_id += 1
        described = [part for _, part in parts]
        manifest = Manifest(
            owner=self.owner, feed=self.feed, folder=self.folder, batch_id=self._last_id, parts=described, **facts
        )
        self._put(manifest, {number: staged for number, (staged, _) in enumerate(parts, start=1)})
        return manifest

    def replace(self, manifest: Manifest, files: Mapping[int, StagedFile]) -> None:
        """For erasure alone. The new files have new names, so the batch changes at once, with its manifest."""
        parts = list(manifest.parts)
        for number, staged in files.items():
            name = f"part-{number}.{staged.sha256[:8]}.csv.gz"
            parts[number - 1] = parts[number - 1].model_copy(update={"file": name, "sha256": staged.sha256})
        former = [*manifest.former_checksums, manifest.checksum]
        self._put(manifest.model_copy(update={"parts": parts, "former_checksums": former}), files)

    def sweep(self, kept: Iterable[Manifest]) -> None:
        """Deletes every file of rows that these manifests do not name."""
        named = {
            self._series.key(manifest.batch_id, manifest.file_name(number))
            for manifest in kept
            for number in range(1, len(manifest.parts) + 1)
        }
        for key in self._series.listing():
            if key not in named and not key.endswith(MANIFEST):
                self.store.delete(key)

    @cached_property
    def _series(self) -> Series[Manifest]:
        return Series(self.store, self.owner, self.folder or self.feed, MANIFEST, Manifest)

    @property
    def _staging(self) -> Path:
        return self.scratch / f"{self.owner}.{self.folder or self.feed}"

    def _put(self, manifest: Manifest, files: Mapping[int, StagedFile]) -> None:
        self._listed = None
        for number, staged in files.items():
            self.store.put(self._series.key(manifest.batch_id, manifest.file_name(number)), staged.path)
        self._series.write(manifest)
