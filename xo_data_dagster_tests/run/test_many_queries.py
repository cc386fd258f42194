import duckdb
import pytest

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster_tests.run.test_users_tables import publish


def test_a_snapshot_blocks_no_run_keeps_clients_apart_and_ends_with_the_file_let_go(tmp_path):
    warehouse = DuckDbWarehouse(tmp_path / "warehouse", "1GB")

    def score(owner):
        return warehouse.query(owner, "from gold.fct_a").rows[0][0]

    publish(warehouse, 1)
    publish(warehouse, 7, owner="kiw")
    with warehouse.snapshot():
        assert (score("wbp"), score("kiw")) == (1, 7)
        with pytest.raises(WarehouseError):
            warehouse.query("wbp", "from KIW_DB.gold.fct_a")
        publish(warehouse, 2, is_rebuild=False)
        assert score("wbp") == 1
    assert score("wbp") == 2
    with duckdb.connect(warehouse.path("kiw")) as shell:
        shell.execute("update gold.fct_a set score = 8")
    assert score("kiw") == 8
