"""What is stored of a sheet that is read on every day that it grows."""

import csv
from dataclasses import dataclass

from benchmarks.history import CLIENT, History
from benchmarks.measure import run
from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.simulator.writing import write_csv
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.tenants.tenant import Tenant

SHEET = "csat"


@dataclass(frozen=True)
class Stored:
    sheet_rows: int
    sheet_bytes: int
    landed_rows: int
    landed_bytes: int
    silver_rows: int


def grow(history: History, days: int) -> Stored:
    """Lets the history's sheet reach its present size in equal steps, landing each, then builds Silver."""
    path = history.sources / f"{SHEET}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    tenant = Tenant.of(Home.load(history.root), CLIENT)
    feed = tenant.feed(SHEET)
    for day in range(1, days + 1):
        write_csv(path, header, rows[: len(rows) * day // days])
        extract(tenant, feed, None)
    run(history.root)
    landed = (history.root / "landing" / CLIENT / SHEET).rglob("*.*")
    return Stored(
        sheet_rows=len(rows),
        sheet_bytes=path.stat().st_size,
        landed_rows=sum(manifest.stored_rows for manifest in tenant.landing(feed).manifests()),
        landed_bytes=sum(file.stat().st_size for file in landed),
        silver_rows=tenant.warehouse.query(CLIENT, f"select count(*) from silver.{SHEET}").rows[0][0],
    )
