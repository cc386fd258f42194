"""What a user makes in a DuckDB database outlives every publication. What we made does not."""

import shutil
from pathlib import Path

import duckdb
import pytest

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.duckdb_carrying import log_of
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import Views
from xo_data_dagster_tests.homes import unpack

THEIRS = """
    create schema finance; create schema "Not Yet Used";
    create type finance.band as enum ('low', 'high');
    create sequence finance.numbers start 7;
    create table finance.rates (id int primary key default nextval('finance.numbers'), band finance.band);
    create table finance.bills (rate int references finance.rates (id));
    create index by_rate on finance.bills (rate);
    insert into finance.rates (band) values ('high'); insert into finance.bills values (7);
    create trigger billing after insert on finance.rates for each statement insert into finance.bills values (7);
    create table gold."Bonus Rates" as select 3 as bonus;
    create macro finance.doubled(n) as 2 * n;
    create macro finance.all_rates() as table from finance.rates;
    create view gold.rpt_mine as select finance.doubled(score) + bonus as pay from gold.fct_a, gold."Bonus Rates";
"""
SEEN = """
    select
        (from gold.rpt_mine), (select band from finance.all_rates() join finance.bills on id = rate),
        (select index_name from duckdb_indexes()),
        (select count(*) from duckdb_schemas() where schema_name = 'Not Yet Used')
"""


@pytest.fixture
def warehouse(tmp_path):
    return DuckDbWarehouse(tmp_path / "warehouse", "1GB")


def publish(warehouse, score, tables=("fct_a",), is_rebuild=True, meanwhile=None, owner="wbp"):
    with warehouse.workspace(owner, "") as workspace:
        if is_rebuild:
            workspace.start_over()
        for table in tables:
            workspace.write_table("gold", table, {"score": "bigint"}, [{"score": score}])
        if meanwhile:
            by_hand(warehouse, meanwhile)
        workspace.publish(Views())


def by_hand(warehouse, sql, owner="wbp"):
    with duckdb.connect(warehouse.path(owner)) as shell:
        return shell.execute(sql).fetchall()


def names(warehouse, owner="wbp"):
    listed = by_hand(warehouse, "select table_schema || '.' || table_name from information_schema.tables", owner)
    return {name for (name,) in listed} - {"control.inventory", "control.contents"}


def test_a_users_objects_survive_runs_and_rebuilds_while_our_obsolete_tables_go(warehouse):
    publish(warehouse, 1)
    by_hand(warehouse, THEIRS)
    publish(warehouse, 2, ["fct_a", "fct_dropped"], is_rebuild=False)
    assert warehouse.query("wbp", SEEN).rows == [(7, "high", "by_rate", 1)]
    for score in (3, 4):
        publish(warehouse, score)
        assert warehouse.query("wbp", SEEN).rows == [(2 * score + 3, "high", "by_rate", 1)]
    assert "gold.fct_dropped" not in names(warehouse)
    assert by_hand(warehouse, "insert into finance.rates (band) values ('low') returning id") == [(8,)]
    assert by_hand(warehouse, "select count(*) from finance.bills") == [(2,)]


@pytest.mark.parametrize("is_rebuild", [False, True])
def test_what_a_user_changes_during_a_build_is_kept(warehouse, is_rebuild):
    publish(warehouse, 1)
    by_hand(warehouse, THEIRS)
    publish(warehouse, 2, is_rebuild=is_rebuild, meanwhile='update gold."Bonus Rates" set bonus = 10')
    assert warehouse.query("wbp", SEEN).rows == [(14, "high", "by_rate", 1)]


def test_a_table_that_a_killed_shell_left_in_its_log_is_kept(warehouse, tmp_path):
    publish(warehouse, 1)
    files = (warehouse.path("wbp"), log_of(warehouse.path("wbp")))
    with duckdb.connect(files[0]) as shell:
        shell.execute("create table gold.mine as select 5 as n")
        as_killed = [shutil.copy(file, tmp_path) for file in files]
    for copy in as_killed:
        shutil.copy(copy, warehouse.folder)
    publish(warehouse, 2, is_rebuild=False)
    assert warehouse.query("wbp", "select n, score from gold.mine, gold.fct_a").rows == [(5, 2)]


def test_a_new_model_does_not_take_the_name_of_a_users_table(warehouse):
    publish(warehouse, 1)
    by_hand(warehouse, "create table gold.FCT_B as select 'mine' as note")
    with pytest.raises(WarehouseError, match=r"has gold\.fct_b, which no run made"):
        publish(warehouse, 2, ["fct_a", "fct_b"])
    assert warehouse.query("wbp", "from gold.fct_a, gold.fct_b").rows == [(1, "mine")]


@pytest.mark.parametrize("owner", ["wbp", "core"])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_an_upgrade_keeps_a_users_tables_and_none_of_the_earlier_releases(warehouse, tmp_path, number, owner):
    database = str(warehouse.path(owner).relative_to(tmp_path))
    unpack(Path(__file__).parents[1] / f"stored/format-{number}.tar.xz", tmp_path, [database])
    theirs = {f"gold.fct_{owner}_bonuses", "silver.notes"}
    by_hand(warehouse, "".join(f"create table {name} as select 1 as n;" for name in theirs), owner)
    publish(warehouse, 1, owner=owner)
    assert names(warehouse, owner) == {"gold.fct_a", *theirs}


def test_a_file_that_cannot_be_read_is_set_aside_and_not_overwritten(warehouse):
    publish(warehouse, 1)
    warehouse.path("wbp").write_bytes(b"what is left of it")
    publish(warehouse, 2)
    assert [Path(path).read_bytes() for path in warehouse.set_aside("wbp")] == [b"what is left of it"]
    assert warehouse.query("wbp", "from gold.fct_a").rows == [(2,)]
