from xo_data_dagster.warehouse import duckdb_compacting
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import Views


def test_the_space_that_a_large_load_left_is_given_back_with_nothing_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(duckdb_compacting, "FEWEST_UNUSED_BYTES", 0)
    warehouse, sizes, modes = DuckDbWarehouse(tmp_path, "1GB"), [], []
    for sql in (
        """
        create schema bronze; create table bronze.load as select hash(n) as cell from range(1000000) as rows (n);
        checkpoint; create schema gold;
        create table gold.kept (id bigint primary key); insert into gold.kept values (7);
        create view gold.shown as from WBP_DB.gold.kept
        """,
        "drop table bronze.load",
    ):
        with warehouse.workspace("wbp", "run") as workspace:
            workspace.query(sql)
            workspace.publish(Views())
        sizes.append(warehouse.path("wbp").stat().st_size)
        modes.append(warehouse.path("wbp").stat().st_mode & 0o777)
        warehouse.path("wbp").chmod(0o640)
    assert modes[1] == 0o640
    assert sizes[0] - sizes[1] > 7_000_000
    assert warehouse.query("wbp", "from gold.shown").rows == [(7,)]
    assert ("PRIMARY KEY",) in warehouse.query("wbp", "select constraint_type from duckdb_constraints()").rows
