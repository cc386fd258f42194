"""A query's result, as a table or as CSV."""

import sys

from xo_data_dagster.cli.spreadsheet import csv_line
from xo_data_dagster.cli.terminal import MOST_TABLE_ROWS, print_table
from xo_data_dagster.warehouse.interface import QueryResult


def print_result(result: QueryResult, as_csv: bool) -> None:
    if as_csv:
        sys.stdout.writelines(map(csv_line, [result.columns, *result.rows]))
        return
    print_table(result.columns, result.rows[:MOST_TABLE_ROWS])
    if len(result.rows) > MOST_TABLE_ROWS:
        print(f"The first {MOST_TABLE_ROWS:,} of {len(result.rows):,} rows. --csv gives them all.")
