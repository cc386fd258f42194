"""Which days a change reaches. run/test_any_history.py holds the tables against a rebuild."""

from functools import partial

import duckdb
import pytest

from xo_data_dagster.run.dbt.by_day import inputs_by_table, is_of_conversations
from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.warehouse.duckdb_days import EVERY_DAY, hashes_by_day
from xo_data_dagster.warehouse.duckdb_reading import fetch

TABLES = """
    create table work as from (values
        (date '2026-03-01', 'c1', 10), ('2026-03-01', 'c1', 10), ('2026-03-01', 'c2', 20), ('2026-03-02', 'c2', null),
        ('2026-03-03', null, 30)
    ) as rows (kpi_date, conversation_id, seconds);
    create table topics as from (values ('c1', 't1'), ('c2', 't2')) as rows (conversation_id, topic_id);
    create table agents as select 'e1' as eid, 'Manila' as site;
"""


@pytest.mark.parametrize(
    ("change", "reached"),
    [
        ("create or replace table work as from work order by seconds desc", set()),
        ("insert into topics values ('c9', 't1')", set()),
        ("update work set seconds = 0 where seconds is null", {"2026-03-02"}),
        ("delete from work where conversation_id = 'c1'", {"2026-03-01"}),
        ("update work set seconds = 30 - seconds where kpi_date = '2026-03-01'", {"2026-03-01"}),
        ("update work set kpi_date = '2026-03-04' where seconds = 30", {"2026-03-03", "2026-03-04"}),
        ("insert into topics values ('c2', 't1')", {"2026-03-01", "2026-03-02"}),
        ("delete from topics where conversation_id = 'c1'", {"2026-03-01"}),
        ("update topics set topic_id = if(topic_id = 't1', 't2', 't1')", {"2026-03-01", "2026-03-02"}),
        ("update agents set site = 'Cebu'", {EVERY_DAY}),
        ("delete from agents", {EVERY_DAY}),
    ],
)
def test_a_change_reaches_its_own_days_and_those_of_its_conversation(change, reached):
    def hashes():
        found = hashes_by_day(partial(fetch, database), ["work", "agents"], ["topics"])
        return {*found["work"].items(), *found["agents"].items()}

    with duckdb.connect() as database:
        database.execute(TABLES)
        before = hashes()
        database.execute(change)
        assert {day for day, _ in before ^ hashes()} == reached


def test_what_is_known_of_conversations_is_built_before_any_table_that_keeps_days():
    nodes = manifest()["nodes"]
    above = {at for inputs in inputs_by_table().values() for at in inputs if is_of_conversations(at)}
    assert above
    while further := {parent for at in above & nodes.keys() for parent in nodes[at]["depends_on"]["nodes"]} - above:
        above |= further
    assert above.isdisjoint(inputs_by_table())
    assert all("kpi_date" in nodes[at]["columns"] for at in inputs_by_table())
