import os
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.files import read_file
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.sheets.feeds import INBOX_GLOSSARY
from xo_data_dagster_tests.homes import bronze_rows
from xo_data_dagster_tests.readers.tables import edit_part, records, share_texts, write_rows, write_workbook

HEADER = ["Inbox ID", "Inbox Name", "Line Of Business"]
LINE = ",".join(HEADER) + "\n"
MB = 1_000_000


def refusal(path):
    """The message, which must come before much memory has gone."""
    tracemalloc.start()
    try:
        with pytest.raises(SourceError) as raised:
            sum(1 for _ in read_file(path, path.name, INBOX_GLOSSARY, Layout()).rows)
        assert tracemalloc.get_traced_memory()[1] < 50 * MB
    finally:
        tracemalloc.stop()
    return str(raised.value)


@pytest.fixture
def workbook(tmp_path):
    return write_workbook(tmp_path / "t.xlsx", tab=[HEADER, ["i1", "Orders", 7]])


@pytest.mark.parametrize(
    ("start", "repeated", "times", "message"),
    [
        (LINE + "a,", "x", 131_073, "t.csv, row 2, column B: is longer than the limit of 131,072 characters"),
        (LINE + "a,", "x", 60 * MB, "row 2, column B: is longer"),
        (LINE + 'a,b,"', "never closed\n", MB, "row 2, column C: is longer"),
        (LINE + "\n" * 30, "x" * 100_000 + ",", 5, "row 32, column E: is longer"),
        (LINE + "\n" * 30, '"\n",', MB, "row 32, column ALM: is past the limit of 1,000 columns"),
        (LINE.strip(), ",x", 998, "row 1, column ALM: is past the limit of 1,000 columns"),
        ("", ",", 60 * MB, "row 1, column ALM: is past the limit of 1,000 columns"),
        ("", "\0", 60 * MB, "row 1: holds NUL bytes"),
    ],
    ids=lambda value: repr(value)[-20:],
)
def test_a_csv_file_past_a_limit_is_refused_by_row_and_column(tmp_path, start, repeated, times, message):
    (tmp_path / "t.csv").write_text(start + repeated * times)
    assert message in refusal(tmp_path / "t.csv")


def test_too_many_rows_are_refused(tmp_path):
    (tmp_path / "t.csv").write_text(LINE + "\n" * 2_000_000)
    with pytest.raises(SourceError, match="row 2000001: is past the limit of 2,000,000 rows"):
        records(tmp_path / "t.csv", INBOX_GLOSSARY)


def test_too_large_a_file_is_refused_unread(tmp_path):
    os.truncate(write_rows(tmp_path / "t.csv", [HEADER]), 2_001 * MB)
    assert "t.csv: holds more than the limit of 2,000 MB" in refusal(tmp_path / "t.csv")


def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "t.csv")
    assert "it is not a file" in refusal(tmp_path / "t.csv")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('<row r="3"><c r="XFD3"><v>1</v></c></row>', "t.xlsx, row 3, column XFD: is past the limit of 1,000 columns"),
        ('<row r="999999999"><c><v>1</v></c></row>', "row 999999999: is past the limit of 2,000,000 rows"),
        (f'<row><c r="B3" t="str"><v>{"x" * 131_073}</v></c></row>', "row 3, column B: is longer"),
        (f'<row><c r="B3" t="str"><v>{"x" * 5 * MB}</v></c></row>', "row 3, column B: is longer"),
    ],
    ids=["far column", "far row", "long cell", "endless cell"],
)
def test_a_worksheet_past_a_limit_is_refused_by_row_and_column(workbook, row, message):
    assert message in refusal(edit_part(workbook, "</sheetData>", row + "</sheetData>"))


def test_an_endless_worksheet_row_is_refused(workbook):
    edit_part(workbook, "</sheetData>", f"<row>{'<c/>' * MB}</row></sheetData>")
    with pytest.raises(SourceError, match="in one of its texts or rows: is longer"):
        records(workbook, INBOX_GLOSSARY)


def test_a_far_away_cell_that_is_only_formatted_is_nothing(workbook):
    edit_part(workbook, "</sheetData>", '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>')
    assert len(records(workbook, INBOX_GLOSSARY)) == 1


@pytest.mark.parametrize("top", [[["x"] * 1_200], [["x" * 32_000] * 20]], ids=["wide", "long"])
def test_the_limits_do_not_hold_for_a_tab_that_is_not_read(tmp_path, top):
    path = write_workbook(tmp_path / "t.xlsx", Shifts=top, Inboxes=[HEADER, ["i1", "Orders", "Care"]])
    assert len(records(path, INBOX_GLOSSARY)) == 1


def test_an_endless_shared_text_is_refused(workbook):
    assert "in one of its texts or rows: is longer" in refusal(
        share_texts(workbook, f"<si><t>{'x' * 60 * MB}</t></si>")
    )


def test_a_zip_bomb_is_refused_before_it_is_unpacked(workbook, tmp_path):
    with ZipFile(workbook) as source, ZipFile(tmp_path / "bomb.xlsx", "w", ZIP_DEFLATED) as bomb:
        for name in source.namelist():
            bomb.writestr(name, source.read(name).replace(b"<sheetData>", b"<sheetData>" + b"<row/>" * 10 * MB))
    assert "more than the limit of 200 times its size" in refusal(tmp_path / "bomb.xlsx")


def test_the_longest_row_allowed_still_loads(unbuilt_home):
    longest = "\N{GRINNING FACE}" * 131_072
    rest = "\0" + longest[: 400_000 - 3 * 131_072 - 1]
    write_rows(unbuilt_home / "sources/wbp/inbox_glossary.csv", [[*HEADER, "Note"], [longest, longest, longest, rest]])
    assert bronze_rows(unbuilt_home, "select inbox_name from bronze.gsheet_inbox_glossary") == [(longest,)]
