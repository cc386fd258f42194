"""Writes the teams' pages. The command and each day's run both come through here."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.review.document import document, save
from xo_data_dagster.review.gold import of_one_publication
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.period import Period
from xo_data_dagster.review.teams.audience import FILE_PATTERN
from xo_data_dagster.review.teams.reading import Page, read_pages
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.filed_pages import pages_folder, remove_customers, write_whole
from xo_data_dagster.run.published import Published, read_published
from xo_data_dagster.tenants.tenant import Tenant


def teams_folder(tenant: Tenant) -> Path:
    return pages_folder(tenant) / "teams"


def write_page(
    tenant: Tenant, kind: Literal["team", "agent"], wanted: str, period: Period | None = None, out: Path | None = None
) -> tuple[Page, Path]:
    """As of yesterday, or of the period's last day if that is past."""
    yesterday = tenant.today - timedelta(days=1)
    as_of = min(period.last_day, max(yesterday, period.first_day)) if period else yesterday
    [page] = of_one_publication(tenant, lambda: read_pages(tenant, kind, as_of, wanted))
    folder = pages_folder(tenant) / (period.key if period else "") / f"{kind}s"
    path = out or folder / page.audience.file_name
    save(_render(tenant, page), path)
    return page, path


def file_team_pages(tenant: Tenant, as_of: date | None = None) -> dict[str, Path]:
    """Each team's path, with its page up to date. A team that is gone loses its page."""
    assert tenant.client is not None
    as_of, folder = as_of or tenant.today - timedelta(days=1), teams_folder(tenant)
    note = tenant.home.state / "team_pages" / tenant.code / "filed.json"
    # Under the lock nothing is published or erased between reading and writing.
    with tenant.lock(), tenant.warehouse.snapshot():
        published = read_published(tenant, tenant.code)
        basis = repr((published, as_of, fault_notice(tenant), tenant.client.name))
        last = json.loads(note.read_bytes()) if note.exists() else {"basis": None, "files": {}}
        files: dict[str, str] = last["files"]
        if last["basis"] != basis or not all((folder / name).exists() for name in files.values()):
            pages = read_pages(tenant, "team", as_of)
            files = {page.audience.key: page.audience.file_name for page in pages}
            for page in pages:
                write_whole(folder / page.audience.file_name, _render(tenant, page).encode())
            if _predates_an_erasure(tenant, published):
                remove_customers(tenant)
            write_whole(note, json.dumps({"basis": basis, "files": files}).encode())
        for path in folder.glob(FILE_PATTERN):
            if path.name not in files.values():
                path.unlink()
    return {team: folder / name for team, name in sorted(files.items())}


def _predates_an_erasure(tenant: Tenant, published: Published | None) -> bool:
    """Until the build after one succeeds, Gold still has the customer."""
    later = tenant.decisions.all()[published.decision_count if published else 0 :]
    return any(isinstance(decision.act, Erasure) for decision in later)


def _render(tenant: Tenant, page: Page) -> str:
    now = datetime.now(ZoneInfo(tenant.timezone))
    is_yesterday = page.as_of == now.date() - timedelta(days=1)
    return document(
        "team.html", Notation(page.metrics), now, page=page, client=tenant.client, is_yesterday=is_yesterday
    )
