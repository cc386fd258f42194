"""The teams' pages as an asset. They are written in the refresh's own step, once Gold is published."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import dagster as dg

from xo_data_dagster.config.automation import GOLD
from xo_data_dagster.orchestration.assets.reporting import Event
from xo_data_dagster.orchestration.tags import TEAM_PAGES
from xo_data_dagster.review.teams.writing import file_team_pages, teams_folder
from xo_data_dagster.run.outcome import Cause
from xo_data_dagster.tenants.tenant import Tenant

VIEWS = ("agent_figures", "metric_records", "adjustments")


def team_pages_specs(tenant: Tenant) -> list[dg.AssetSpec]:
    code = tenant.code
    spec = dg.AssetSpec(
        _key(tenant),
        description="A page for each team: yesterday, the week and the month to date, and new low scores.",
        group_name=f"{code}_review",
        kinds={"python"},
        deps=[dg.AssetKey([code, GOLD, f"rpt_{code}_{view}"]) for view in VIEWS],
        skippable=True,
    )
    return [spec] if tenant.client else []


def with_team_pages(
    events: Iterator[Event], context: dg.AssetExecutionContext, tenant: Tenant, causes: list[Cause]
) -> Iterator[Event]:
    """Writes the pages while Dagster stores the events. A failure joins the causes, to be raised with the others."""
    if _key(tenant) not in context.selected_asset_keys:
        yield from events
        return
    with ThreadPoolExecutor(1) as writer:
        writing = writer.submit(file_team_pages, tenant)
        yield from events
    try:
        paths = writing.result()
    except Exception as error:
        context.log.exception("The teams' pages were not written.")
        text = f"The teams' pages were not written, which does not affect Gold. {error}"
        causes.append(Cause(tenant.code, TEAM_PAGES, text, [TEAM_PAGES]))
        return
    files = dg.MetadataValue.json({team: path.name for team, path in paths.items()})
    folder = dg.MetadataValue.path(teams_folder(tenant))
    yield dg.MaterializeResult(asset_key=_key(tenant), metadata={"folder": folder, "pages": files})


def _key(tenant: Tenant) -> dg.AssetKey:
    return dg.AssetKey([tenant.code, "review", TEAM_PAGES])
