"""From a sheet of any shape to typed rows. Nothing here builds."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from openpyxl import Workbook

from xo_data_dagster.config.home import Home
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.errors import HeldBackError, SourceError
from xo_data_dagster.run.custom.tables import typed_table
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import configure, small_home, stored, write


def read(root, *lines, file="t.csv", **settings):
    small_home(root, tables={"qa": {"file": file, **settings}})
    if lines:
        write(root, file, *lines)
    tenant = tenant_of(root).reading_tables
    extract(tenant, feed := tenant.feed("qa"), None)
    return typed_table(tenant, feed, tenant.landing(feed).manifests())


def cells(table):
    """Each row by column, without its origin."""
    names = [name for name in table.contents.types if not name.startswith("_")]
    return [dict(zip(names, row, strict=False)) for row in table.contents.rows]


@pytest.mark.parametrize(
    ("type_", "typed", "meant"),
    [
        ("number", "$1 200.50", Decimal("1200.5")),
        ("percent", "-2.5%", Decimal("-2.5")),
        ("percent", "19/20", 95),
        ("boolean", "Yes", True),
        ("date", "3 March 2026", date(2026, 3, 3)),
        ("timestamp", "2026-03-03 09:00", datetime(2026, 3, 3, 15)),  # noqa: DTZ001
        ("duration", "1:30:00", 5400),
        ("email", "One@XO.example", "one@xo.example"),
        ("text", "007", "007"),
    ],
)
def test_a_cell_is_typed_as_in_our_own_sheets(tmp_path, type_, typed, meant):
    table = read(tmp_path, "Start,Agent's  Note (%)", f"{typed}, 01 ", ",x", types={"start": type_})
    assert cells(table) == [{"start": meant, "agent_s_note": "01"}, {"start": None, "agent_s_note": "x"}]
    assert table.warning is None


def test_a_cell_that_does_not_fit_its_type_is_null_and_is_named(tmp_path):
    table = read(tmp_path, "Rate,Who", "tbd,a", "2,b", types={"Rate": "number"})
    assert table.contents.rows == [(None, "a", "t.csv", 2, 'rate is "tbd"'), (2, "b", "t.csv", 3, None)]
    assert 't.csv, row 2: rate is "tbd"' in table.warning


@pytest.mark.parametrize("types", [{}, {"Bonus": "text"}])
def test_titles_and_totals_are_left_out_but_not_rows_that_only_look_like_totals(tmp_path, types):
    lines = ("Bands for 2026", "", "Band;Bonus", "Average;1,5", ";1,5", "Band;Bonus", "Overall;3", "Total;6")
    found = [tuple(row.values()) for row in cells(read(tmp_path, *lines, types=types))]
    assert found == [("Average", "1,5"), (None, "1,5"), ("Overall", "3")]


def test_a_workbook_and_the_reading_settings_apply(tmp_path):
    book = Workbook()
    for row in (["Day", "Pay %", "State"], [date(2026, 3, 4), 0.03, "Final"], [date(2026, 3, 5), 0.04, "Draft"]):
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    book.save(tmp_path / "t.xlsx")
    settings = {"columns": {"bonus": "Pay %"}, "where": {"State": "Final"}, "constants": {"site": "Leeds"}}
    table = read(tmp_path, file="t.xlsx", types={"Day": "date", "bonus": "percent"}, **settings)
    assert cells(table) == [{"day": date(2026, 3, 4), "bonus": 3, "state": "Final", "site": "Leeds"}]


def test_each_edit_is_a_version_and_a_new_type_reaches_an_unchanged_file(tmp_path):
    read(tmp_path, "Day,Rate", "03/04/2026,1", types={"Day": "text"})
    read(tmp_path, "Day,Rate", "03/04/2026,1", "25/04/2026,2", types={"Day": "text"})
    assert [row["day"] for row in cells(read(tmp_path, types={"Day": "date"}))] == [date(2026, 4, 3), date(2026, 4, 25)]
    tenant = tenant_of(tmp_path)
    assert len(tenant.landing(tenant.feed("tables.qa")).manifests()) == 3
    with pytest.raises(HeldBackError, match="all of the 2 rows that it had are gone"):
        read(tmp_path, "Day,Rate", types={"Day": "date"})


@pytest.mark.parametrize(
    ("lines", "types", "said"),
    [
        (["Day,Rate", "03/04/2026,1"], {"Day": "date"}, "Set `date_order`"),
        (["Day,Pay", "x,1"], {"Day": "text", "Rate": "number"}, 'no column is headed "Rate"'),
        (["Pay Rate,pay_rate", "1,2"], {}, "two columns would both be called pay_rate"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(tmp_path, lines, types, said):
    with pytest.raises(SourceError, match=said):
        read(tmp_path, *lines, types=types)


@pytest.mark.parametrize(
    ("tables", "said"),
    [
        ({"Rate Card": {"file": "t.csv"}}, "`tables.Rate Card` needs a name"),
        ({"t": {"file": "t.csv", "types": {"Rate": "money"}}}, "`tables.t.types.Rate` should be 'text', 'email'"),
        ({"t": {"file": "t.csv", "types": {"Id": "number"}, "roles": {"Id": "customer_id"}}}, "given to a number"),
        ({"t": {"file": "sources/roster.csv"}}, "`tables.t` names the roster"),
        ({"t": {"file": "theirs.csv"}}, "names the same source as `sheets.qa` in kiw.yaml"),
    ],
)
def test_a_mistake_in_a_declaration_is_named(tmp_path, tables, said):
    small_home(tmp_path, tables=tables)
    other = ("name: Kiwi", "timezone: UTC", "start_date: 2026-03-01", "sheets: {qa: {file: theirs.csv}}")
    write(tmp_path, "clients/kiw.yaml", *other)
    assert said in Home.load(tmp_path).mistakes["wbp"]


def test_an_erasure_reaches_a_table_that_the_clients_file_has_dropped(tmp_path):
    roles = {"Customer": "customer_id", "Comment": "customer_text"}
    read(
        tmp_path,
        "Customer,Comment,Agent",
        "OOrlNMXeS72gs,mine,E1",
        "other,kept,E2",
        types={"Agent": "text"},
        roles=roles,
    )
    configure(tmp_path)
    tenant = tenant_of(tmp_path)
    tenant.decisions.add(plan_erasure(tenant, "OOrlNMXeS72gs").erasure)
    finish_erasures(tenant)
    erased, other = stored(tmp_path, "tables.qa")
    assert ([cell[:7] for cell in erased], other) == (["erased-", "erased-", "E1"], ["other", "kept", "E2"])
