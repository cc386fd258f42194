"""One run for one database: extract, then load, build, check and publish under its lock."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.pipeline import control
from xo_data_dagster.pipeline.build import build
from xo_data_dagster.pipeline.dbt_project import code_version
from xo_data_dagster.pipeline.extraction import Extraction
from xo_data_dagster.pipeline.load import Load, load
from xo_data_dagster.pipeline.outcome import Outcome
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.gladly.feeds import CONVERSATIONS
from xo_data_dagster.sources.source import Window
from xo_data_dagster.warehouse.interface import CORE, Workspace, database_name


@dataclass(frozen=True)
class Request:
    feeds: Collection[Feed]
    # Without one, the days since the client's start that are not final.
    window: Window | None = None
    only_missing: bool = False
    # Skips dbt when the database is built and nothing new has landed.
    only_if_changed: bool = False


def refresh(owner: Owner, request: Request, on_progress: Callable[[str], None] = lambda _: None) -> Outcome:
    """A source's fault leaves that feed as it was and holds back no other. It is reported, not raised."""
    extraction = Extraction(owner, on_progress)
    outcome = Outcome(owner.code, extraction.faults)
    try:
        extraction.read(request.feeds, request.window, request.only_missing)
        stale = _publish(request, extraction, outcome)
        # Only a build shows which conversations have changed since their export, so those take a second one.
        if CONVERSATIONS in request.feeds and extraction.read_stale(stale):
            _publish(request, extraction, outcome)
    except XoDataError as error:
        outcome.errors.append(str(error))
    return outcome


def _publish(request: Request, extraction: Extraction, outcome: Outcome) -> dict[date, datetime]:
    """Returns, for each creation day with a stale conversation, the latest change that its export lacks."""
    owner, on_progress = extraction.owner, extraction.on_progress
    database = database_name(owner.code)
    with owner.warehouse.workspace(
        owner.code, lambda: on_progress(f"Waiting for another run on {database}")
    ) as workspace:
        loaded = outcome.load = load(owner, workspace, extraction.held_back, outcome.load)
        if request.only_if_changed and loaded.is_current:
            workspace.publish()
            outcome.is_published = True
            return {}
        if loaded.is_rebuild:
            on_progress("Settings or code have changed, so Silver is rebuilt from landing")
        on_progress(f"Loaded {database}'s Bronze: {sum(feed.loaded_rows for feed in loaded.feeds.values()):,} rows")
        outcome.errors += _miscounts(owner, loaded)
        outcome.waiting = _waits(owner, loaded)
        if outcome.errors or outcome.waiting:
            return {}
        control.write_run(workspace, owner, request.window)
        outcome.build = build(owner, workspace, on_progress)
        outcome.errors += outcome.build.errors
        if outcome.errors or outcome.build.failed_blocking_checks:
            return {}
        control.write_ledger(workspace, [replace(entry, is_absorbed=True) for entry in loaded.ledger])
        control.write_built_by(workspace, code_version())
        stale = _stale_days(workspace) if owner.client else {}
        outcome.latest_days = _latest_days(workspace) if owner.client else {}
        workspace.publish()
    outcome.is_published = True
    on_progress(f"Published {database}")
    return stale


def _stale_days(workspace: Workspace) -> dict[date, datetime]:
    sql = (
        "select created_date, max(last_changed_at) from intermediate.int_stale_conversations "
        "where created_date is not null group by created_date"
    )
    return {day: changed_at.replace(tzinfo=UTC) for day, changed_at in workspace.query(sql).rows}


def _latest_days(workspace: Workspace) -> dict[str, date]:
    sql = (
        "select feed, max(kpi_date) from intermediate.int_row_days "
        "where kpi_date <= (select today from control.run) group by feed"
    )
    return dict(workspace.query(sql).rows)


def _miscounts(owner: Owner, loaded: Load) -> list[str]:
    return [
        f"{owner.code}, {feed.name}: Bronze has {counts.loaded_rows:,} rows where landing's manifests say "
        f"{counts.landed_rows:,}. Restore this feed's batches from a backup."
        for feed, counts in loaded.feeds.items()
        if counts.loaded_rows != counts.landed_rows
    ]


def _waits(owner: Owner, loaded: Load) -> list[str]:
    waits = []
    waiting = [feed.name for feed in owner.sources if not loaded.feeds[feed].has_ever_landed]
    if waiting and not loaded.had_gold:
        waits.append(f"{owner.code}: the first Gold waits until each feed has loaded once: {', '.join(waiting)}.")
    if owner.code != CORE and not owner.warehouse.exists(CORE):
        waits.append(f"{owner.code}: Gold needs the roster, which has not loaded yet.")
    return waits
