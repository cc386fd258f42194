"""Any value and any title make a sound file, which is written whole or not at all."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.workbook.sheet import Sheet
from xo_data_dagster.review.workbook.xlsx import write_xlsx
from xo_data_dagster_tests.review.workbook.reading import Book

TEXTS = {
    "=1+1": "=1+1",
    "#N/A": "#N/A",
    "007": "007",
    "a\x00b\x1b\uffff\r\nc": "a\N{SYMBOL FOR NULL}b\N{SYMBOL FOR ESCAPE}\N{REPLACEMENT CHARACTER}\nc",
    "_x0041_": "_x005F_x0041_",
    12345678901234567: "12345678901234567",
    float("inf"): "inf",
    date(1, 1, 1): "0001-01-01",
}


def test_a_cell_holds_its_value_or_else_that_values_text(tmp_path):
    noon = datetime(2026, 3, 2, 12, tzinfo=ZoneInfo("America/Chicago"))
    others = [Decimal("184.88"), True, timedelta(hours=30), noon, "\N{GRINNING FACE}" * 20_000]
    write_xlsx([Sheet("=A1", ["=A2"], ["=A3"], [[value] for value in (*TEXTS, *others)])], "\x07", tmp_path / "a.xlsx")
    book = Book(tmp_path / "a.xlsx")
    *texts, amount, flag, duration, moment, long = (row["=A3"] for row in book.cells("=A1"))
    assert [(cell.value, cell.data_type) for cell in texts] == [(text, "s") for text in TEXTS.values()]
    assert (amount.value, amount.number_format, flag.value) == (184.88, "#,##0.00", True)
    assert (duration.value, moment.value.replace(tzinfo=UTC)) == (timedelta(hours=30), noon)
    assert len(long.value.encode("utf-16-le")) <= 2 * 32_767 and "cut here" in long.value
    assert "<f>" not in book.text


def test_any_title_makes_a_tab_of_its_own(tmp_path):
    titles = ["Hours", "hours", "'Q1/Q2: [pay]?'", "History", "*", "x" * 40, "x" * 41]
    write_xlsx([Sheet(title, [], ["a"], []) for title in titles], "March", tmp_path / "a.xlsx")
    tabs = ["Hours", "hours 2", "Q1 Q2 pay", "History 2", "Sheet", "x" * 31, "x" * 29 + " 2"]
    assert Book(tmp_path / "a.xlsx").tabs.sheetnames == tabs


def test_a_failure_leaves_the_earlier_file_and_nothing_else(tmp_path, monkeypatch):
    def fill_the_disk(_, file):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.xlsx").write_bytes(b"earlier")
    with pytest.raises(XoDataError, match="16,385 columns"):
        write_xlsx([Sheet("Wide", [], ["a"] * 16_385, [])], "March", path)
    monkeypatch.setattr("openpyxl.Workbook.save", fill_the_disk)
    with pytest.raises(XoDataError, match="No space left"):
        write_xlsx([], "March", path)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == {path: b"earlier"}
