import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.csv_table import read_csv_table
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.gladly.feeds import CONTACT_TIMESTAMPS
from xo_data_dagster.vendors.sheets.feeds import INBOX_GLOSSARY, QA
from xo_data_dagster_tests.readers.tables import records, write_rows

HEADER = "Inbox ID,Inbox Name,Line Of Business\n"


def read(folder, content, feed=INBOX_GLOSSARY, **layout):
    path = folder / "sheet.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    table = read_csv_table(path, "sheet.csv", feed, Layout(**layout))
    return [(number, *(cells[at] for at in table.positions.values())) for number, cells in table.rows]


@pytest.mark.parametrize(
    ("content", "row"),
    [
        (HEADER + "007,Café,Care\n", 2),
        ("\ufeff" + HEADER + "007,Café,Care", 2),
        (HEADER + "007,Café,Care\r\n\x1a", 2),
        (HEADER + '007,Café,"Care"\x1a', 2),
        (HEADER + "007,Cafe\u0301,Care\n", 2),
        ((HEADER + "007,Café,Care\n").replace("\n", "\r"), 2),
        ((HEADER + "007,Café,Care\n").replace(",", ";"), 2),
        ((HEADER + "007,Café,Care\n").replace(",", "\t"), 2),
        ('"LINE_OF_BUSINESS ", inbox id, Notes, "Inbox  name",\nCare, 007, x, "Café",\n,,,,\n', 2),
        ("Inboxes, March\n\n" + HEADER + "007,Café,Care\n", 4),
        (HEADER + "\n  \n" + HEADER + "007,Café,Care\n", 5),
        (HEADER + "INBOX_ID, inbox  name ,LineOfBusiness\n007,Café,Care\n", 3),
        ("Inbox ID,,Inbox Name,,Line Of Business\n007,,Café,,Care\n", 2),
        ("sep=;\r\n" + (HEADER + "007,Café,Care\n").replace(",", ";"), 2),
        ("\ufeffsep=|\n" + (HEADER + "007,Café,Care\n").replace(",", "|"), 2),
        (("\ufeff" + HEADER + "007,Café,Care\n").replace(",", "\t").encode("utf-16-le"), 2),
        (("\ufeff" + HEADER + "007,Café,Care\n").encode("utf-16-be"), 2),
        ((HEADER + "007,Café,Care\n").replace("\n", "," * 16_000 + "\n"), 2),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content, row):
    assert read(tmp_path, content) == [(row, "007", "Café", "Care")]


def test_rows_are_numbered_as_a_spreadsheet_numbers_them(tmp_path):
    assert read(tmp_path, HEADER + 'a,"two\nlines",x\nb\n') == [(2, "a", "two\nlines", "x"), (3, "b", "", "")]


def test_rows_that_a_sort_has_put_above_the_header_still_count(tmp_path):
    assert read(tmp_path, "a,b,c\n" + HEADER + "x,y,z\n") == [(1, "a", "b", "c"), (3, "x", "y", "z")]


def test_another_encoding_is_read_once_it_is_named(tmp_path):
    assert read(tmp_path, (HEADER + "a,Café,x").encode("cp1252"), encoding="cp1252") == [(2, "a", "Café", "x")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "sheet.csv: the file is empty"),
        ("<html><body>Sign in</body></html>", "this is not a CSV file of inbox_glossary"),
        ("Unexpected error occurred", "this is not a CSV file"),
        (b"PK\x03\x04\x14\x00\xff\xfe", "this is not a CSV file"),
        (HEADER.encode("utf-16-le"), "UTF-16 with no byte-order mark"),
        (HEADER + "a,b\0,c\n", "sheet.csv, row 2, column B: holds a NUL byte"),
        (HEADER + "a,b,c\n" + "\0" * 4096, "row 3, column A: holds a NUL byte"),
        (HEADER + "a,b,c\nInbox Name,Inbox ID,Line Of Business\n", "row 3, column B: this row repeats the header with"),
        ("Inbox ID,Inbox Name\n", 'sheet.csv, row 1: no column is headed "Line Of Business"'),
        ("Inbox ID,Inbox Name,Line Of Business,inbox name\n", 'columns B and D are both headed "Inbox Name"'),
        (HEADER + 'a,b,c\nd,"never closed,e\nf,g,h\n', "sheet.csv, row 3: this is not valid CSV"),
        (HEADER + "a,Sales, new,Care\n", "row 2: has 4 cells where the header has 3"),
        ((HEADER + "a,Café,x").encode("cp1252"), "sheet.csv, row 2, column B: this is not utf-8 text"),
    ],
    ids=lambda value: repr(value)[:60],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(SourceError) as raised:
        read(tmp_path, content)
    assert message in str(raised.value)


def test_a_report_cut_off_in_a_row_is_refused(tmp_path):
    with pytest.raises(SourceError, match=r"row 2: .* cut short"):
        read(tmp_path, "Timestamp,Event Type,Initiator Type,Initiator ID,Contact ID\n2026-03", CONTACT_TIMESTAMPS)


def test_a_mapped_header_never_falls_back_to_the_default_in_a_sheet(tmp_path):
    with pytest.raises(SourceError, match='no column is headed "Nmae"'):
        read(tmp_path, HEADER, headers={"inbox_name": "Nmae"})


@given(
    st.lists(st.lists(st.text("a,;\t\"'\n\r=\\", min_size=1).map("x".__add__), min_size=3, max_size=3)),
    st.sampled_from(",;\t"),
)
def test_any_text_survives_any_separator(tmp_path_factory, rows, separator):
    folder = tmp_path_factory.mktemp("sheet")
    with (folder / "written.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([HEADER.strip().split(","), *rows])
    assert [list(row[1:]) for row in read(folder, (folder / "written.csv").read_bytes())] == rows


def test_a_mapping_chooses_between_headers_that_differ_only_in_punctuation(tmp_path):
    rows = [["Date", "Agent Email", "Channel", "Link", "Score", "Score %"], ["2026-05-04", "a", "", "", "19", "95"]]
    path = write_rows(tmp_path / "qa.csv", rows)
    with pytest.raises(SourceError, match="name the right one under `columns`"):
        records(path, QA)
    assert [records(path, QA, headers={"score": header})[0]["score"] for header in ("score", "Score %")] == ["19", "95"]
