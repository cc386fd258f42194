"""From landing into Bronze: every batch that Silver has not absorbed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from math import inf

from xo_data_dagster.errors import LandingError
from xo_data_dagster.pipeline import control
from xo_data_dagster.pipeline.bronze_plan import PlannedBatch, plan_batches
from xo_data_dagster.pipeline.control import LedgerEntry
from xo_data_dagster.pipeline.dbt_project import code_version
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.warehouse.interface import BronzeTable, Workspace


@dataclass(frozen=True)
class FeedLoad:
    batches: int
    landed_rows: int
    loaded_rows: int
    has_ever_landed: bool


@dataclass(frozen=True)
class Load:
    feeds: dict[Feed, FeedLoad]
    ledger: list[LedgerEntry]
    had_gold: bool
    # Silver was discarded, because the code or settings that read it have changed.
    is_rebuild: bool

    @property
    def is_current(self) -> bool:
        return self.had_gold and not self.is_rebuild and not any(feed.batches for feed in self.feeds.values())


def load(
    owner: Owner, workspace: Workspace, held_back: Mapping[Feed, Collection[int]], earlier: Load | None = None
) -> Load:
    """`earlier` is the same run's first load, if this is its second."""
    built_by = control.built_by(workspace)
    absorbed = {(entry.feed, entry.batch_id): entry for entry in control.read_ledger(workspace) if entry.is_absorbed}
    landed: dict[tuple[str, int], PlannedBatch] = {}
    loadable = {}
    for feed in owner.sources:
        manifests = owner.landing(feed).manifests()
        # Silver takes batches in order, so the ones after a held batch wait too, unless another run has taken them.
        first_held = min(
            (batch for batch in held_back.get(feed, ()) if (feed.name, batch) not in absorbed), default=inf
        )
        loadable[feed] = [manifest for manifest in manifests if manifest.batch_id < first_held]
        landed |= {(feed.name, batch.entry.batch_id): batch for batch in plan_batches(owner, feed, loadable[feed])}
    _require_landed(owner, absorbed, landed)
    is_rebuild = built_by is not None and (
        built_by != code_version()
        or any(key not in landed or landed[key].entry.reading != entry.reading for key, entry in absorbed.items())
    )
    if is_rebuild:
        workspace.start_over()
        absorbed = {}

    feeds = {}
    for feed in owner.feeds:
        batches = {key: batch for key, batch in landed.items() if batch.feed == feed}
        pending = [batch for key, batch in batches.items() if key not in absorbed]
        table = BronzeTable(feed.table, [column.name for column in feed.columns], feed.key)
        loaded_rows = workspace.load_bronze(table, [file for batch in pending for file in batch.files])
        before = earlier.feeds[feed] if earlier else FeedLoad(0, 0, 0, False)
        landed_rows = before.landed_rows + sum(batch.entry.row_count for batch in pending)
        feeds[feed] = FeedLoad(
            before.batches + len(pending), landed_rows, before.loaded_rows + loaded_rows, bool(batches)
        )
    old = set(absorbed) - {
        (entry.feed, entry.batch_id) for entry in (earlier.ledger if earlier else ()) if entry.is_new
    }
    ledger = [replace(batch.entry, is_absorbed=key in absorbed, is_new=key not in old) for key, batch in landed.items()]
    control.write_ledger(workspace, ledger)
    control.write_settings(workspace, owner, loadable)
    control.write_feeds(workspace, owner, loadable)
    return Load(feeds, ledger, had_gold=built_by is not None, is_rebuild=is_rebuild)


def _require_landed(
    owner: Owner, absorbed: dict[tuple[str, int], LedgerEntry], landed: dict[tuple[str, int], PlannedBatch]
) -> None:
    configured = {feed.name for feed in owner.sources}
    for key, entry in absorbed.items():
        if entry.feed in configured and (key not in landed or landed[key].entry.checksum != entry.checksum):
            raise LandingError(
                f"{owner.warehouse.address(owner.code)} holds batch {entry.batch_id} of {entry.feed}, which landing no "
                "longer has. Restore landing, or delete that database to rebuild it from what is left."
            )
