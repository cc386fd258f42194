"""From a source into landing."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from xo_data_dagster.errors import HeldBackError, SourceError
from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.manifest import Manifest, Part
from xo_data_dagster.readers.checksums import remembered_checksums
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.folder import FolderFile, ReportFolder
from xo_data_dagster.readers.headers import headers_listed, positions_of
from xo_data_dagster.readers.notation import Notation
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import RawTable, Source, Window
from xo_data_dagster.run.extract.batch import Batch
from xo_data_dagster.run.extract.days import adds_nothing
from xo_data_dagster.run.extract.faults import noting_fault
from xo_data_dagster.run.extract.other_logs import erasures_for, judge_repeats
from xo_data_dagster.run.extract.parallel import in_parallel
from xo_data_dagster.run.extract.pseudonyms import scrubbed
from xo_data_dagster.run.extract.report_guards import ReportGuard
from xo_data_dagster.run.extract.snapshot import snapshot_batches
from xo_data_dagster.run.extract.unchanged_sheets import is_unchanged, memo_of, note_landed
from xo_data_dagster.run.trial.unusable import unusable_files
from xo_data_dagster.tenants.tenant import Tenant

MOST_TOLD_FAULTS = 3


class Found(NamedTuple):
    batches: list[Batch]
    # Of each file in a folder that cannot be read.
    faults: Sequence[SourceError] = ()
    # Of a sheet's files, as they were read.
    checksums: Sequence[str | None] = ()


def extract(
    tenant: Tenant, feed: Feed, window: Window | None, accepted: Collection[str] = (), keep_repeat: bool = False
) -> list[Manifest]:
    """Lands what is new, and returns its batches. After a SourceError, only a folder's other files have landed."""
    source, landing = tenant.sources[feed], tenant.landing(feed)
    with landing.writing(), noting_fault(tenant, feed):
        read_at = datetime.now(UTC)
        if is_unchanged(tenant, feed):
            return []
        batches, faults, checksums = _read(tenant, feed, window)
        days = (window.first_day, window.last_day) if window and source.lag else None
        if window and days and not keep_repeat and adds_nothing(tenant, feed, window, batches[0].content_id, read_at):
            return []
        held = {batch.content_id: batch.doubt for batch in batches if batch.doubt and batch.content_id not in accepted}
        if batches:
            tenant.land_settings()
        landed = [
            landing.commit(batch.parts, source_kind=source.kind, read_at=read_at, window=days, accepted=batch.doubt)
            for batch in batches
            if batch.content_id not in held
        ]
        if faults:
            raise _as_one(faults, held)
        if held:
            raise HeldBackError(held)
        note_landed(tenant, feed, checksums)
    return landed


@contextmanager
def staged(tenant: Tenant, feed: Feed, window: Window | None) -> Iterator[list[Batch]]:
    """What a run would land or hold back. Its files last as long as the block, and `plan_staged` can load them."""
    with tenant.landing(feed).writing():
        batches, faults, _ = _read(tenant, feed, window)
        if faults:
            raise _as_one(faults, {batch.content_id: batch.doubt for batch in batches if batch.doubt})
        yield batches


def rehearse(tenant: Tenant, feed: Feed, window: Window | None) -> int:
    """Reads a source as a run would, lands nothing, and returns the number of rows."""
    landing = tenant.landing(feed)
    with staged(tenant, feed, window) as batches:
        held = {batch.content_id: batch.doubt for batch in batches if batch.doubt}
    if held:
        raise HeldBackError(held)
    if feed.is_snapshot and not batches:
        return landing.manifests()[-1].rows
    return sum(part.rows + part.kept_rows for batch in batches for _, part in batch.parts)


def landed_parts(tenant: Tenant, feed: Feed) -> list[Part]:
    """A withdrawn file may still be in the folder, and must not land again."""
    landing = tenant.landing(feed)
    return [part for manifest in [*landing.manifests(), *landing.rejected_manifests()] for part in manifest.parts]


def passed_over(tenant: Tenant, feed: Feed) -> str | None:
    """Names what lies in a feed's folder and is no export."""
    source, reasons = tenant.sources[feed], {}
    # Reading the folder says what is wrong with it.
    with suppress(SourceError):
        if isinstance(source, ReportFolder):
            reasons = source.passed_over(_contents(landed_parts(tenant, feed)))
    return f"Passed over {', '.join(f'{name} ({why})' for name, why in reasons.items())}" if reasons else None


def _read(tenant: Tenant, feed: Feed, window: Window | None) -> Found:
    source = tenant.sources[feed]
    if feed.is_snapshot:
        tables = [(table.content_id, _stage(tenant, feed, table)) for table in source.read(window, ())]
        batches = snapshot_batches(tenant, feed, [part for _, part in tables])
        return Found(batches, checksums=[checksum for checksum, _ in tables])
    if source.lag:
        whole = [_stage(tenant, feed, table) for table in source.read(window, ())]
        _require_mapped_headers(source, [part for _, part in whole])
        return Found([Batch(whole)])
    landed, guard = landed_parts(tenant, feed), ReportGuard(tenant, feed)
    faults = []
    if isinstance(source, ReportFolder):
        with remembered_checksums(memo_of(tenant, feed), source.home / source.folder) as checksums:
            new_files = source.new_files(_contents(landed), checksums, _overwritten(tenant, feed))
            read = in_parallel(partial(_stage_file, tenant, source, guard), new_files)
        files = [each for each in read if not isinstance(each, SourceError)]
        faults = [each for each in read if isinstance(each, SourceError)]
    else:
        files = [_stage(tenant, feed, guard.watch(table)) for table in source.read(window, _contents(landed))]
    try:
        _require_mapped_headers(source, [*landed, *(part for _, part in files)])
    except SourceError as error:
        return Found([], [*faults, error])
    judged = guard.judge([part for _, part in files], unusable_files(tenant, feed, files))
    repeats = judge_repeats(tenant, feed, files)
    batches = [Batch([(files[at][0], part)], doubt=repeats.get(at, doubt)) for at, (part, doubt) in enumerate(judged)]
    return Found(batches, faults)


def _contents(parts: Sequence[Part]) -> set[str]:
    return {part.content_id for part in parts if part.content_id}


def _overwritten(tenant: Tenant, feed: Feed) -> set[tuple[str, str | None]]:
    """A file may be caught half written, and then be as it was. What landed from the half must not stay its latest."""
    landing = tenant.landing(feed)
    counting, withdrawn = (
        [(part.source, part.content_id) for manifest in manifests for part in manifest.parts]
        for manifests in (landing.manifests(), landing.rejected_manifests())
    )
    return set(counting) - set(dict(counting).items()) - set(withdrawn)


def _as_one(faults: Sequence[SourceError], held: dict[str, str]) -> SourceError:
    told = [str(fault) for fault in faults[:MOST_TOLD_FAULTS]]
    if others := len(faults) - len(told):
        told.append(f"Other files that cannot be read: {others:,}.")
    if held:
        told.append(f"Held back besides: {HeldBackError(held)}")
    return SourceError(" ".join(told))


def _stage_file(tenant: Tenant, folder: ReportFolder, guard: ReportGuard, file: FolderFile) -> StagedPart | SourceError:
    try:
        return _stage(tenant, folder.feed, guard.watch(folder.table(*file)))
    except SourceError as error:
        return error


def _stage(tenant: Tenant, feed: Feed, table: RawTable) -> StagedPart:
    notation = Notation(table, feed)
    rows = scrubbed(notation.watch(), erasures_for(tenant, feed, table), feed, Reading.of(table))
    file = tenant.landing(feed).stage(table.headers, rows)
    return file, Part(
        source=table.name,
        headers=table.headers,
        rows=file.rows,
        sha256=file.sha256,
        positions=dict(table.positions),
        header_row=table.header_row,
        date_order=notation.date_order(),
        decimal_mark=notation.decimal_mark(),
        settled_by_setting=notation.settled_by_setting,
        settings=asdict(table.layout),
        content_id=file.sha256 if feed.is_snapshot else table.content_id,
    )


def _require_mapped_headers(source: Source, parts: Sequence[Part]) -> None:
    """Some files may lack a header that the settings name, but one that no file has is a mistake."""
    layout = source.layout
    if not (parts and layout):
        return
    named = [(f"`{name}` under `columns`", header) for name in layout.headers for header in layout.headers_of(name)]
    headers = list({header for part in parts for header in part.headers})
    for key, header in (*named, *(("it under `where`", header) for header in layout.where)):
        if not positions_of(header, headers):
            raise SourceError(
                f'{parts[-1].source}: no column is headed "{header}", here or in any other file. '
                f"Correct {key}.{headers_listed(parts[-1].headers)}"
            )
