"""One step refreshes a database.

Dagster skips whatever follows a step that failed or gave no output. In one step, a feed that could not be read stays
unmaterialized while the others are published, and one hold of the lock covers both loading and building.
The selection says which feeds are read. If anything is new, every model is then built, so no table is published beside
a stale one.
"""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import Any

import dagster as dg
from pydantic import Field

from xo_data_dagster.landing.store import Store
from xo_data_dagster.orchestration.assets.reporting import Event, Reporting
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.orchestration.assets.team_pages import team_pages_specs, with_team_pages
from xo_data_dagster.orchestration.monitoring.watchdog import watched_for_progress
from xo_data_dagster.orchestration.open_event_log import event_log_kept_open, show_events
from xo_data_dagster.orchestration.tags import (
    CLIENT_TAG,
    CUSTOM_ONLY_TAG,
    FIRST_DAY_TAG,
    FROM_LANDING_TAG,
    LAST_DAY_TAG,
    ONLY_MISSING_TAG,
    STEP_PREFIX,
    job_name,
    owners_of,
)
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.outcome import Cause
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, Warehouse

# The attribute by which a log record offers a line of progress.
PROGRESS = "progress"


class RefreshOptions(dg.Config):
    rebuild: bool = Field(default=False, description="Build the database anew from landing, even if nothing is new.")
    discard: bool = Field(
        default=False, description="Rebuild even if the old database cannot be read, or holds what landing has lost."
    )
    skip_final_days: bool = Field(default=False, description="Do not ask a vendor again for days that are final.")


def refresh_assets(specs: Specs, core: Specs) -> dg.AssetsDefinition:
    tenant = specs.tenant

    @dg.multi_asset(
        name=STEP_PREFIX + tenant.code,
        specs=[*specs.bronze, *specs.models, *specs.custom.assets, *team_pages_specs(tenant)],
        check_specs=[*specs.checks, *specs.custom.checks],
        can_subset=True,
        backfill_policy=dg.BackfillPolicy.single_run() if specs.partitioned_keys else None,
    )
    def refresh_database(
        context: dg.AssetExecutionContext,
        config: RefreshOptions,
        landing: dg.ResourceParam[Store],
        warehouse: dg.ResourceParam[Warehouse],
    ) -> Iterator[Event]:
        # A run launched from a selection of assets has no tag, and the queue and `xo-data status` go by it.
        if owners_of(context.run) == {tenant.code}:
            context.instance.add_run_tags(context.run.run_id, {CLIENT_TAG: tenant.code})
        reporting = Reporting(context, specs, _window(context.run))
        asked = _request(context, config, reporting)
        requests = [(reporting, asked)]
        # On a new home, a client's first run builds CORE_DB too, so that it works from the UI in one launch.
        if tenant.code != CORE and not warehouse.exists(CORE):
            roster = Request(None if asked.feeds is None else core.tenant.feeds, run_id=asked.run_id)
            requests.insert(0, (Reporting(context, core, None), roster))
        outcomes, unwritten = [], list[Cause]()
        run_id = context.run.run_id
        with watched_for_progress(tenant.home, run_id), event_log_kept_open(context.instance, run_id):

            def report(progress: str) -> None:
                context.log.info(progress, extra={PROGRESS: progress})
                show_events(context.instance, run_id)

            for database, request in requests:
                afresh = Tenant.of(tenant.home, database.specs.tenant.code, landing, warehouse)
                outcomes.append(refresh(afresh, request, report))
                events = database.events(outcomes[-1])
                yield from with_team_pages(events, context, afresh, unwritten) if outcomes[-1].is_published else events
        problems = [problem for outcome in outcomes for problem in outcome.problems]
        if problems := problems + [cause.text for cause in unwritten]:
            causes = [
                asdict(cause) for each in (*(outcome.causes for outcome in outcomes), unwritten) for cause in each
            ]
            raise dg.Failure("\n".join(problems), {"causes": dg.MetadataValue.json(causes)}, allow_retries=False)

    return refresh_database


def refresh_job(specs: Specs, assets: dg.AssetsDefinition) -> Any:
    return dg.define_asset_job(
        job_name(specs.tenant.code),
        selection=[assets],
        description="Reads every source, then builds, checks and publishes the database.",
        tags={CLIENT_TAG: specs.tenant.code},
    )


def _window(run: dg.DagsterRun) -> Window | None:
    first_day, last_day = (
        run.tags.get(tag, run.tags.get("dagster/partition")) for tag in (FIRST_DAY_TAG, LAST_DAY_TAG)
    )
    return Window(date.fromisoformat(first_day), date.fromisoformat(last_day)) if first_day and last_day else None


def _request(context: dg.AssetExecutionContext, options: RefreshOptions, reporting: Reporting) -> Request:
    selected = [feed for feed, key in reporting.specs.bronze_keys.items() if key in context.selected_asset_keys]
    touched = {*context.selected_asset_keys, *(check.asset_key for check in context.selected_asset_check_keys)}
    is_custom_only = CUSTOM_ONLY_TAG in context.run.tags or touched <= set(reporting.specs.custom.keys.values())
    return Request(
        feeds=None if FROM_LANDING_TAG in context.run.tags else selected,
        window=reporting.asked,
        only_missing=options.skip_final_days or ONLY_MISSING_TAG in context.run.tags,
        rebuild="discard" if options.discard else "rebuild" if options.rebuild else None,
        run_id=context.run.run_id,
        recounted=reporting.recounted,
        is_custom_only=is_custom_only,
    )
