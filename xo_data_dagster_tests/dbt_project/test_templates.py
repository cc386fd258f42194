import pytest

from xo_data_dagster.run.dbt.invocation import compiled_sql, parsed
from xo_data_dagster.run.dbt.scope import nodes_in
from xo_data_dagster.warehouse.interface import DbtTarget


@pytest.mark.parametrize("code", ["abc", "core"])
def test_the_shared_parse_names_only_the_database_that_it_is_for(code):
    target = DbtTarget("duckdb", {"client": code})
    nodes = nodes_in(code)
    project, checks = parsed(target), compiled_sql(target, sorted(at for at in nodes if "_grain" in at)[:2], nodes, [])
    assert {node.database for node in project.nodes.values()} == {f"{code.upper()}_DB", "CORE_DB"}
    assert project.nodes["model.xo_data.fct_csat"].alias == f"fct_{code}_csat"
    assert checks and all(f'"{code.upper()}_DB".' in sql for sql in checks.values())
    assert "__client__" not in repr([project.to_dict(), checks]).lower()
