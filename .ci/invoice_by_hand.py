"""Has the installed package build the example in a demo's home, on hours and a score that can be priced by hand.

They are put straight into that home's Gold, since the demo has shown that the package can build it.
"""

import sys
from decimal import Decimal
from pathlib import Path

import duckdb

from xo_data_dagster.config.home import Home
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Tenant

GOLD = """
    create or replace view gold.agg_agent_time_daily as
    select cast(day as date) as kpi_date, hours * 3600 as billable_time
    from (values ('2026-03-02', 8), ('2026-03-15', 1.5), ('2026-03-16', 7.25)) as worked (day, hours);

    create or replace view gold.rpt_scorecard as
    select
        'month' as period, date '2026-03-01' as period_start_date, '(All)' as channel, '(All)' as line_of_business,
        'qa' as metric, 93.5 as metric_value;

    drop table custom.invoice_lines
"""
# The rate rises on 16 March: 9.5 x 24 = 228, and 7.25 x 25.50 = 184.875. QA earns 3% of 412.88, or 12.3864.
BY_HAND = [
    ("hours from 2020-01-01", Decimal("228.00")),
    ("hours from 2026-03-16", Decimal("184.88")),
    ("qa", Decimal("12.39")),
]

root = Path(sys.argv[1])
with duckdb.connect(root / "warehouse/LGS_DB.duckdb") as database:
    database.execute(GOLD)
tenant = Tenant.of(Home.load(root), "lgs")
problems = refresh(tenant, Request(None, is_custom_only=True)).problems
lines = tenant.warehouse.query("lgs", "select item, amount from custom.invoice_lines order by item").rows
if problems or lines != BY_HAND:
    sys.exit(f"The example's invoice lines are not those worked by hand: {lines} {problems}")
