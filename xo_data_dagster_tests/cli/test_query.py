import pytest

from xo_data_dagster_tests.homes import xo_data


def test_a_table_shows_whole_values_as_text(built):
    sql = "select '[red]x[/red]' || chr(27) || repeat('y', 300) as name, 10.500::decimal(24, 6) as score, 100 as n"
    lines = xo_data(built.root, "query", "--client", "wbp", sql).stdout.splitlines()
    assert lines[-1].split() == ["[red]x[/red]", "y" * 300, "10.5", "100"]


def test_csv_keeps_formulas_as_text_and_ids_and_numbers_exact(built):
    sql = "select '=1+1' as a, '-2+3' as b, '-Ab_c' as c, -5 as d, null as e"
    assert xo_data(built.root, "query", "--client", "wbp", "--csv", sql).stdout == "a,b,c,d,e\n'=1+1,'-2+3,-Ab_c,-5,\n"


@pytest.mark.parametrize(
    "sql",
    [
        "delete from silver.qa",
        "attach '{home}/warehouse/KIW_DB.duckdb' (read_only)",
        "from '{home}/sources/roster.csv'",
    ],
)
def test_a_query_can_neither_write_nor_read_beyond_its_client(home, sql):
    refused = xo_data(home, "query", "--client", "wbp", sql.format(home=home), status=1).stderr
    assert "read-only" in refused or "disabled by configuration" in refused
