"""The part of a run that is the user's own. Nothing that goes wrong here reaches Gold."""

import shutil
from collections.abc import Callable
from contextlib import suppress

import duckdb

from xo_data_dagster.errors import ConfigError, HeldBackError, XoDataError
from xo_data_dagster.run.custom.build import CustomBuild
from xo_data_dagster.run.custom.erasure import has_unfinished_erasure, last_erasure, record_after_erasures
from xo_data_dagster.run.custom.files import folder_of, has_models
from xo_data_dagster.run.custom.graph import Graph, parse
from xo_data_dagster.run.custom.outcome import CustomOutcome
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.published import read_published
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant


def is_in_use(tenant: Tenant) -> bool:
    """Also when the last model has just been deleted, and is still to be dropped."""
    home, code = tenant.home, tenant.code
    return bool(tenant.client and (tenant.client.tables or has_models(home, code) or folder_of(home, code).exists()))


def drop_erased(tenant: Tenant, run_id: str) -> None:
    """Before Gold's rebuild, which would copy the customer into its new file. A fault is met again afterwards."""
    with suppress(XoDataError, OSError):
        if tenant.client and has_unfinished_erasure(tenant) and tenant.warehouse.exists(tenant.code):
            with tenant.lock():
                record_after_erasures(tenant, run_id)


def refresh_custom(tenant: Tenant, request: Request, on_progress: Callable[[str], None]) -> CustomOutcome:
    outcome = CustomOutcome()
    try:
        if is_in_use(tenant):
            folder_of(tenant.home, tenant.code).mkdir(parents=True, exist_ok=True)
            if request.feeds is not None:
                _read_tables(tenant, outcome, on_progress)
            with tenant.lock():
                _build(tenant, request, outcome, on_progress)
    except (XoDataError, OSError, duckdb.Error) as error:
        outcome.built.clear()
        outcome.errors.append(f"{tenant.code}: your models were not published: {error}")
    return outcome


def _read_tables(tenant: Tenant, outcome: CustomOutcome, on_progress: Callable[[str], None]) -> None:
    extraction = Extraction(tenant.reading_tables, on_progress)
    extraction.read(tenant.tables, None, only_missing=False)
    for feed, fault in extraction.faults.items():
        accept = f" If it is right as it is, run `xo-data accept --client {tenant.code} --feed {feed.name}`."
        told = f"{tenant.code}, {feed.name}: {fault} That table is as it was."
        outcome.errors.append(told + (accept if isinstance(fault, HeldBackError) else ""))
        outcome.unread.add(feed.name)


def _build(tenant: Tenant, request: Request, outcome: CustomOutcome, on_progress: Callable[[str], None]) -> None:
    code = tenant.code
    if not (gold := read_published(tenant, code)):
        if request.is_custom_only:
            raise XoDataError(f"they read Gold, which is not built yet. Run `xo-data run --client {code}`.")
        return
    before = record_after_erasures(tenant, request.run_id)
    if gold.decision_count < last_erasure(tenant):
        raise XoDataError(f"Gold has not been rebuilt since the last erasure. Run `xo-data rebuild --client {code}`.")
    graph: Graph | None
    try:
        graph, files = parse(tenant)
    except ConfigError as error:
        graph, files = None, {}
        outcome.errors.append(f"{code}: dbt could not parse your models, so all stay as they were. {error}")
    outcome.errors += [f"{code}: {error}" for error in graph.errors] if graph else []
    for warning in graph.warnings if graph else ():
        on_progress(warning)
    CustomBuild(tenant, request, gold, before, outcome, on_progress).run(graph, files)
    if outcome.built:
        on_progress("Published CUSTOM")
    elif not outcome.problems:
        on_progress("Your models and tables are up to date")
    if not (files or tenant.tables or outcome.errors):
        shutil.rmtree(folder_of(tenant.home, code))
