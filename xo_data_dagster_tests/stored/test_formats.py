"""A home stored by an earlier release opens whole. The archives never change; a new format adds one."""

from collections import Counter
from pathlib import Path

import duckdb
import pytest

from xo_data_dagster_tests.homes import attempt, query, unpack

HOMES = sorted(Path(__file__).parent.glob("format-*.tar.xz"))
# Hashes and when a row was loaded belong to the release that loads it, as does the list of metrics.
OWN_COLUMNS = ("record_key", "record_hash", "version_key", "row_key", "other_cells", "date_to_warehouse")
# Before format 4, the last day in a client's files passed for complete.
COMPLETENESS = ("is_complete", "complete_day_count")
COMPLETE_DAYS = "select kpi_date from gold.dim_wbp_date where is_complete order by 1"


def contents(database, columns=None):
    """The tables of Silver, Gold and the user's models, and the journal's views: in these columns, or in all."""
    with duckdb.connect(":memory:") as shell:
        shell.execute(f"attach '{database}' as stored (read_only); use stored")
        listing = """
            select schema_name || '.' || table_name, list(column_name) from duckdb_columns()
            where schema_name in ('silver', 'gold', 'custom') and column_name not in ?
                and table_name not in ('figures', 'dim_wbp_metric')
                and (
                    table_oid in (select table_oid from duckdb_tables())
                    or table_name in ('rpt_restatements', 'rpt_closed_months', 'rpt_closed_scorecard')
                )
            group by all
        """
        columns = columns or dict(shell.execute(listing, [[*OWN_COLUMNS, *COMPLETENESS]]).fetchall())
        return columns, {
            table: Counter(shell.table(table).select(*names).fetchall()) for table, names in columns.items()
        }


@pytest.mark.parametrize("archive", HOMES, ids=lambda path: path.name)
def test_a_stored_home_gives_the_silver_and_gold_that_it_had(tmp_path, archive):
    unpack(archive, tmp_path)
    landed = {path: path.read_bytes() for path in (tmp_path / "landing").rglob("*.*")}
    complete_days = query(tmp_path, COMPLETE_DAYS)
    for code in ("core", "wbp"):
        database = tmp_path / f"warehouse/{code.upper()}_DB.duckdb"
        columns, before = contents(database)
        # The newest may have been stored by this very code, which would find nothing to build.
        outcome = attempt(tmp_path, code, feeds=None, rebuild="rebuild" if archive == HOMES[-1] else None)
        assert (outcome.problems, outcome.is_unchanged) == ([], False)
        assert any(before.values())
        assert contents(database, columns)[1] == before
    assert query(tmp_path, COMPLETE_DAYS) == complete_days[: -1 if archive in HOMES[:3] else None]
    assert landed == {path: path.read_bytes() for path in landed}
