"""A log's files that another of the client's logs has had, as after a renaming."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.landing.part_files import read_rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import RawTable, Row
from xo_data_dagster.tenants.readings import reading_as_landed, readings_today
from xo_data_dagster.tenants.tenant import Tenant


def judge_repeats(tenant: Tenant, feed: Feed, files: Sequence[StagedPart]) -> dict[int, str]:
    """Why to hold back files, by their place among these, whose rows another log counts already.

    Two systems may use the same ids, so a configured log must have the very same row. A removed one is probably this
    log's former name: the same id and time are enough, and there is nothing to accept.
    """
    doubts = {}
    for other in _other_logs(tenant, feed) if files else ():
        is_removed = other not in tenant.sources
        for at, (number, landed_as) in sorted(_first_repeats(tenant, other, files, is_removed).items()):
            found = (
                f"{files[at][1].source}, row {number}: has landed already, in {landed_as} of the log `{other.name}`, "
                "and would count twice."
            )
            if is_removed:
                raise SourceError(
                    f"{found} Name this log `{other.name}` again, which keeps its history. Or give that history up "
                    f"with `xo-data withdraw --client {tenant.code} --feed {other.name} --all`, and run again."
                )
            doubts[at] = f"{found} Take the file out of this log's folder, or withdraw it from the other."
    return doubts


def erasures_for(tenant: Tenant, feed: Feed, table: RawTable) -> list[Erasure]:
    """A customer erased from a log stays erased when its files, or its folder, land under another name."""
    erasures = tenant.decisions.of(Erasure)
    folder, former_names = PurePosixPath(table.name).parent, set()
    for other in _other_logs(tenant, feed):
        if any(erasure.log == other.name for erasure in erasures):
            landing = tenant.landing(other)
            parts = [
                part for manifest in (*landing.manifests(), *landing.withdrawn_manifests()) for part in manifest.parts
            ]
            if any(
                part.content_id == table.content_id or PurePosixPath(part.source).parent == folder for part in parts
            ):
                former_names.add(other.name)
    return [each.model_copy(update={"log": feed.name}) if each.log in former_names else each for each in erasures]


def _other_logs(tenant: Tenant, feed: Feed) -> list[Feed]:
    return [other for other in tenant.source_feeds if other.is_log and other.model == feed.model and other != feed]


def _first_repeats(
    tenant: Tenant, other: Feed, files: Sequence[StagedPart], is_removed: bool
) -> dict[int, tuple[int, str]]:
    """For each file that has one, a row that the other log has too, and the other's file."""
    landing = tenant.landing(other)
    manifests = landing.manifests()
    new_rows: dict[Hashable, list[tuple[int, int]]] = {}
    found: dict[int, tuple[int, str]] = {}
    for manifest, readings in zip(manifests, readings_today(tenant, other, manifests), strict=True):
        for number, (part, reading) in enumerate(zip(manifest.parts, readings, strict=True), start=1):
            # Another system's export is not worth reading.
            timed_by = {part.headers[at] for at in reading.places.get(str(other.time_anchor), ())}
            if not any(timed_by <= set(new.headers) for _, new in files):
                continue
            for at, (file, new) in enumerate(files) if not new_rows else ():
                for row, mark in _marks(other, reading_as_landed(new), read_rows(file.path), is_removed):
                    new_rows.setdefault(mark, []).append((at, row))
            for _, mark in _marks(other, reading, landing.rows(manifest, number), is_removed):
                for at, row in new_rows.get(mark, ()):
                    found.setdefault(at, (row, part.source))
    return found


def _marks(feed: Feed, reading: Reading, rows: Iterable[Row], by_id: bool) -> Iterator[tuple[int, Hashable]]:
    """What each row is known again by."""
    for number, cells in rows:
        key = tuple(reading.typed(name, cells) for name in (feed.key[0], str(feed.time_anchor)))
        if all(key) and number not in reading.skipped_rows:
            yield number, hash(tuple(cells))
            if by_id:
                yield number, key
