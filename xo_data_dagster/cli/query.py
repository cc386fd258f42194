"""xo-data query: read-only SQL on one published database."""

import click

from xo_data_dagster.cli.options import client_option, csv_option, load_home
from xo_data_dagster.cli.results import print_result
from xo_data_dagster.tenants.tenant import Tenant


@click.command(epilog='Example: xo-data query --client wbp "select * from gold.dim_agent"')
@client_option
@csv_option
@click.argument("sql")
def query(code: str, sql: str, as_csv: bool) -> None:
    print_result(Tenant.of(load_home(), code).warehouse.query(code, sql), as_csv)
