"""xo-data query: read-only SQL on one published database."""

import csv
import re
import sys
from typing import Any

from xo_data_dagster.commands.terminal import as_text, print_table
from xo_data_dagster.config.home import Home
from xo_data_dagster.pipeline.owner import Owner

MOST_TABLE_ROWS = 1000
# An id may start with a hyphen and must stay exact; with nothing but letters and digits after it, it can do no harm.
FORMULA = re.compile(r"(?!-[\w-]*\Z)\s*[=+\-@]|[\t\r]")


def query(home: Home, code: str, sql: str, as_csv: bool) -> None:
    owner = Owner.of(home, code)
    result = owner.warehouse.query(owner.code, sql)
    if as_csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows(map(_cell, row) for row in [result.columns, *result.rows])
        return
    print_table(result.columns, result.rows[:MOST_TABLE_ROWS])
    if len(result.rows) > MOST_TABLE_ROWS:
        print(f"The first {MOST_TABLE_ROWS:,} of {len(result.rows):,} rows. --csv gives them all.")


def _cell(value: Any) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else as_text(value)
