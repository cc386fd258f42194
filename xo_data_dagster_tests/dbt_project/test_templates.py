import pytest

from xo_data_dagster.run.dbt.invocation import compiled_sql, parsed
from xo_data_dagster.warehouse.interface import DbtTarget


@pytest.mark.parametrize(("code", "selector"), [("abc", "client_table_checks"), ("core", "core_table_checks")])
def test_the_shared_parse_names_only_the_database_that_it_is_for(code, selector):
    target = DbtTarget("duckdb", {"client": code})
    project, checks = parsed(target), compiled_sql(target, selector)
    assert {node.database for node in project.nodes.values()} == {f"{code.upper()}_DB", "CORE_DB"}
    assert project.nodes["model.xo_data.fct_csat"].alias == f"fct_{code}_csat"
    assert checks and all(f'"{code.upper()}_DB".' in sql for sql in checks.values())
    assert "__client__" not in repr([project.to_dict(), checks]).lower()
