"""One run for one database: extract, then load, build, check and publish under its lock."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from xo_data_dagster.errors import SourceError, XoDataError
from xo_data_dagster.pipeline import control
from xo_data_dagster.pipeline.build import Build, build
from xo_data_dagster.pipeline.dbt_project import code_version
from xo_data_dagster.pipeline.extract import extract
from xo_data_dagster.pipeline.load import FeedLoad, Load, load
from xo_data_dagster.pipeline.owner import Owner
from xo_data_dagster.sources.feed import Feed
from xo_data_dagster.sources.source import Window
from xo_data_dagster.warehouse.interface import CORE, Workspace, database_name


@dataclass(frozen=True)
class Request:
    feeds: Collection[Feed]
    window: Window | None = None
    # Leaves a database alone when it is built and nothing new has landed.
    only_if_changed: bool = False


@dataclass
class Outcome:
    faults: dict[Feed, str] = field(default_factory=dict)
    loads: dict[Feed, FeedLoad] = field(default_factory=dict)
    build: Build | None = None
    is_published: bool = False
    # Why nothing was published.
    errors: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[str]:
        return [*self.faults.values(), *self.errors]


def refresh(owner: Owner, request: Request, on_progress: Callable[[str], None] = lambda _: None) -> Outcome:
    """A source's fault leaves that feed as it was and holds back no other. It is reported, not raised."""
    outcome, database = Outcome(), database_name(owner.code)
    try:
        for feed in (feed for feed in owner.sources if feed in request.feeds):
            try:
                landed = extract(owner, feed, request.window)
                rows = sum(manifest.rows for manifest in landed)
                on_progress(f"Read {feed.name}: {f'{rows:,} rows' if landed else 'nothing new'}")
            except SourceError as error:
                outcome.faults[feed] = f"{owner.code}, {feed.name}: {error} This feed's data is as it was."
                on_progress(f"Could not read {feed.name}")
        with owner.warehouse.workspace(
            owner.code, lambda: on_progress(f"Waiting for another run on {database}")
        ) as workspace:
            _load_and_build(owner, request, workspace, outcome, on_progress)
    except XoDataError as error:
        outcome.errors.append(str(error))
    if outcome.errors:
        outcome.errors.append(f"Nothing was published; {database} is as it was.")
    return outcome


def _load_and_build(
    owner: Owner, request: Request, workspace: Workspace, outcome: Outcome, on_progress: Callable[[str], None]
) -> None:
    loaded = load(owner, workspace)
    is_current = loaded.had_gold and not loaded.is_rebuild and not any(feed.batches for feed in loaded.feeds.values())
    if request.only_if_changed and is_current:
        return
    outcome.loads = loaded.feeds
    if loaded.is_rebuild:
        on_progress("Settings or code have changed, so Silver is rebuilt from landing")
    on_progress(
        f"Loaded {database_name(owner.code)}'s Bronze: {sum(feed.loaded_rows for feed in loaded.feeds.values()):,} rows"
    )
    outcome.errors += _obstacles(owner, loaded)
    if not outcome.errors:
        outcome.build = build(owner, workspace, on_progress)
        outcome.errors += outcome.build.errors
        control.write_ledger(workspace, [replace(entry, is_absorbed=True) for entry in loaded.ledger])
        control.write_built_by(workspace, code_version())
    if not outcome.errors:
        workspace.publish()
        outcome.is_published = True
        on_progress(f"Published {database_name(owner.code)}")


def _obstacles(owner: Owner, loaded: Load) -> list[str]:
    obstacles = [
        f"{owner.code}, {feed.name}: Bronze has {counts.loaded_rows:,} rows where landing's manifests say "
        f"{counts.landed_rows:,}. Restore this feed's batches from a backup."
        for feed, counts in loaded.feeds.items()
        if counts.loaded_rows != counts.landed_rows
    ]
    waiting = [feed.name for feed in owner.sources if not loaded.feeds[feed].has_ever_landed]
    if waiting and not loaded.had_gold:
        obstacles.append(f"{owner.code}: the first Gold waits until each feed has loaded once: {', '.join(waiting)}.")
    if owner.code != CORE and not owner.warehouse.exists(CORE):
        obstacles.append(f"{owner.code}: Gold needs the roster, which has not loaded yet.")
    return obstacles
