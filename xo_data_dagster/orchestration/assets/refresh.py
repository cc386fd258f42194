"""One step refreshes a database.

Dagster skips whatever follows a step that failed or gave no output. In one step, a feed that could not be read stays
unmaterialized while the others are published, and one hold of the lock covers both loading and building.
The selection says which feeds are read. If anything is new, every model is then built, so no table is published beside
a stale one.
"""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import get_args

import dagster as dg
from dagster._core.definitions.unresolved_asset_job_definition import UnresolvedAssetJobDefinition

from xo_data_dagster.orchestration.assets.events import Result, log_unselected, observations, results
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.orchestration.monitoring.watchdog import watched_for_progress
from xo_data_dagster.orchestration.tags import (
    CLIENT_TAG,
    FIRST_DAY_TAG,
    FROM_LANDING_TAG,
    LAST_DAY_TAG,
    ONLY_MISSING_TAG,
    STEP_PREFIX,
    job_name,
    owners_of,
)
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Rebuild, Request
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

# The attribute by which a log record offers a line of progress.
PROGRESS = "progress"


def refresh_assets(specs: Specs, core: Specs) -> dg.AssetsDefinition:
    tenant = specs.tenant

    @dg.multi_asset(
        name=STEP_PREFIX + tenant.code,
        specs=[*specs.bronze, *specs.models],
        check_specs=specs.checks,
        can_subset=True,
        backfill_policy=dg.BackfillPolicy.single_run() if specs.days else None,
    )
    def refresh_database(context: dg.AssetExecutionContext) -> Iterator[Result]:
        # A run launched from a selection of assets has no tag, and the queue and `xo-data status` go by it.
        if owners_of(context.run) == {tenant.code}:
            context.instance.add_run_tags(context.run.run_id, {CLIENT_TAG: tenant.code})
        asked = _request(context, specs)
        requests = [(specs, asked)]
        # On a new home, a client's first run builds CORE_DB too, so that it works from the UI in one launch.
        if tenant.code != CORE and not tenant.warehouse.exists(CORE):
            requests.insert(0, (core, Request(None if asked.feeds is None else core.tenant.feeds, run_id=asked.run_id)))
        outcomes = []
        with watched_for_progress(tenant.home, context.run.run_id):

            def report(progress: str) -> None:
                context.log.info(progress, extra={PROGRESS: progress})

            for database, request in requests:
                outcomes.append(refresh(Tenant.of(tenant.home, database.tenant.code), request, report))
                for result in results(database, request, outcomes[-1]):
                    if _is_selected(context, result):
                        yield result
                    else:
                        log_unselected(context, result)
                for observation in observations(database, outcomes[-1]):
                    context.log_event(observation)
        if problems := [problem for outcome in outcomes for problem in outcome.problems]:
            causes = [asdict(cause) for outcome in outcomes for cause in outcome.causes]
            raise dg.Failure("\n".join(problems), {"causes": dg.MetadataValue.json(causes)}, allow_retries=False)

    return refresh_database


def refresh_job(specs: Specs, assets: dg.AssetsDefinition) -> UnresolvedAssetJobDefinition:
    return dg.define_asset_job(
        job_name(specs.tenant.code),
        selection=[assets],
        description="Reads every source, then builds, checks and publishes the database.",
        tags={CLIENT_TAG: specs.tenant.code},
    )


def _request(context: dg.AssetExecutionContext, specs: Specs) -> Request:
    selected, tags = context.selected_asset_keys, context.run.tags
    if FROM_LANDING_TAG in tags:
        rebuild = next((kind for kind in get_args(Rebuild) if kind == tags[FROM_LANDING_TAG]), None)
        return Request(None, rebuild=rebuild, run_id=context.run.run_id)
    first_day, last_day = (tags.get(tag, tags.get("dagster/partition")) for tag in (FIRST_DAY_TAG, LAST_DAY_TAG))
    return Request(
        feeds=[feed for feed, key in specs.bronze_keys.items() if key in selected],
        window=Window(date.fromisoformat(first_day), date.fromisoformat(last_day)) if first_day and last_day else None,
        only_missing=ONLY_MISSING_TAG in tags,
        run_id=context.run.run_id,
    )


def _is_selected(context: dg.AssetExecutionContext, result: Result) -> bool:
    assert result.asset_key is not None
    if isinstance(result, dg.MaterializeResult):
        return result.asset_key in context.selected_asset_keys
    return dg.AssetCheckKey(result.asset_key, str(result.check_name)) in context.selected_asset_check_keys
