import pytest

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.interface import Views
from xo_data_dagster.warehouse.snowflake.listing import list_relations
from xo_data_dagster_tests.homes import tenant_of, xo_data_here
from xo_data_dagster_tests.vendors.small_home import calls, small_home

pytestmark = pytest.mark.xdist_group("snowflake")

# As an earlier release left them, with no inventory.
EARLIER = ["table gold.dim_wbp_agent", "view gold.dim_agent", "table silver.csat"]
THEIRS = ["table gold.fct_wbp_bonuses", "table silver.notes", "view gold.rpt_mine"]


def publish(warehouse, *tables, views=(), is_rebuild=True):
    with warehouse.workspace("wbp", "test") as workspace:
        if is_rebuild:
            workspace.start_over()
        for table in tables:
            workspace.write_table("gold", table, {"score": "bigint"}, [{"score": 1}])
        workspace.publish(Views(dict.fromkeys(views, "select 1 as n")))


def test_publishing_drops_only_what_a_run_made(account, tmp_path):
    root = small_home(tmp_path / "home", **calls())
    account.use_for(root, "theirs")
    xo_data_here(root, "provision", "--apply")
    warehouse = tenant_of(root).warehouse
    names = warehouse.names("wbp")
    with warehouse.session(names, names.loader, names.database) as session:
        for made in (*EARLIER, *THEIRS):
            session.run(f"create {made} as select 7 as n")
        publish(warehouse, "fct_a", "fct_old", views=["gold.rpt_old"])
        publish(warehouse, "fct_a", "fct_old", views=["gold.rpt_old"], is_rebuild=False)
        publish(warehouse, "fct_a")
        with pytest.raises(WarehouseError, match=r"gold\.fct_wbp_bonuses, which no run made"):
            publish(warehouse, "fct_a", "fct_wbp_bonuses")
        [left] = list_relations(session, names.database)
        theirs = [made.split()[1] for made in THEIRS]
        assert set(left) == {"control.inventory", "control.contents", "gold.fct_a", *theirs}
        assert [session.run(f"select n from {name}").rows for name in theirs] == [[(7,)]] * 3
