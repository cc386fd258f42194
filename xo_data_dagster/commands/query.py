"""xo-data query: read-only SQL on one published database."""

import sys

from xo_data_dagster.commands.spreadsheet import csv_line
from xo_data_dagster.commands.terminal import MOST_TABLE_ROWS, print_table
from xo_data_dagster.config.home import Home
from xo_data_dagster.tenants.tenant import Tenant


def query(home: Home, code: str, sql: str, as_csv: bool) -> None:
    tenant = Tenant.of(home, code)
    result = tenant.warehouse.query(tenant.code, sql)
    if as_csv:
        sys.stdout.writelines(map(csv_line, [result.columns, *result.rows]))
        return
    print_table(result.columns, result.rows[:MOST_TABLE_ROWS])
    if len(result.rows) > MOST_TABLE_ROWS:
        print(f"The first {MOST_TABLE_ROWS:,} of {len(result.rows):,} rows. --csv gives them all.")
