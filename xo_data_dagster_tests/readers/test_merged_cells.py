import pytest

from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster_tests.live import land
from xo_data_dagster_tests.readers.tables import records, write_workbook

ROWS = [
    ["Date", "Agent Email", "Channel", "Link", "Score", "Auditor"],
    ["", "", "", "", "", ""],
    ["2026-04-03", "a@xo.example", "Chat", "/item/1", "90", "A1"],
    ["", "", "", "/item/2", "80", "A1"],
    ["", "", "Average", "", "85", ""],
    ["", "b@xo.example", "Email", "/item/3", "70", "A1"],
    ["", "", "", "", "", "A2"],
    ["", "b@xo.example", "", "/item/4", "60", "A1"],
]
# Column, first row and last row, each counted from 1.
MERGES = [(1, 1, 2), (1, 3, 7), (2, 3, 5), (3, 3, 4), (2, 6, 7), (5, 6, 7)]
READ = [
    ["2026-04-03", "a@xo.example", "Chat", "/item/1", "90", "A1"],
    ["2026-04-03", "a@xo.example", "Chat", "/item/2", "80", "A1"],
    ["2026-04-03", "b@xo.example", "Email", "/item/3", "70", "A1"],
    ["2026-04-03", "b@xo.example", "", "", "", "A2"],
    ["", "b@xo.example", "", "/item/4", "60", "A1"],
]


def test_a_workbooks_merged_cell_reaches_its_records_but_repeats_no_score_and_hides_no_subtotal(tmp_path):
    def merge(book):
        for column, first, last in MERGES:
            book["May"].merge_cells(start_row=first, end_row=last, start_column=column, end_column=column)

    read = records(write_workbook(tmp_path / "qa.xlsx", merge, May=ROWS), QA)
    assert [list(record.values()) for record in read] == READ


def test_a_google_tabs_merged_cells_are_read_alike(vendors):
    vendors.sheets.spreadsheets["wbp"]["qa"] = [[{"formattedValue": cell} for cell in row] for row in ROWS]
    ranges = [
        {"startColumnIndex": column - 1, "endColumnIndex": column, "startRowIndex": first - 1, "endRowIndex": last}
        for column, first, last in MERGES
    ]
    vendors.sheets.merges["qa"] = [{key: index for key, index in each.items() if index} for each in ranges]
    assert [[row[header] for header in ROWS[0]] for row in land(vendors.root, QA)] == READ


@pytest.mark.parametrize(
    ("line", "is_filled"),
    [
        (",,,,90,", False),
        (",,,,55,", False),
        (",,,Agent average,55,", False),
        (",,Week's total,,55,A1", False),
        (",,Chat,,55,A1", True),
        (",,,/item/2,90,Total Care", True),
    ],
)
def test_what_may_be_a_subtotal_under_merged_cells_is_kept_without_their_date_and_agent(tmp_path, line, is_filled):
    def merge(book):
        for cells in ("A2:A3", "B2:B3"):
            book["May"].merge_cells(cells)

    rows = [ROWS[0], ROWS[2], line.split(",")]
    _, record = records(write_workbook(tmp_path / "qa.xlsx", merge, May=rows), QA)
    assert list(record.values()) == [*(ROWS[2][:2] if is_filled else ["", ""]), *rows[2][2:]]
