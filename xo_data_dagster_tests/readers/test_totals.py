import pytest

from xo_data_dagster.readers.files import read_file
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.gladly.feeds import CONVERSATIONS
from xo_data_dagster.vendors.sheets.feeds import CSAT, INBOX_GLOSSARY, QA, ROSTER, TARGETS
from xo_data_dagster.vendors.sheets.grid import grid_table
from xo_data_dagster_tests.readers.tables import write_rows, write_workbook

RECORDS = {
    QA: ["2026-03-02;a@xo.example;chat;link;90;Ann", "3/15/26;b@xo.example;chat;link;62,5;Ann"],
    CSAT: ["2026-03-02;a@xo.example;chat;link;5;", "2026-03-02;a@xo.example;chat;link;4;"],
    TARGETS: ["aht;500;", "qa;90;2026-03-02"],
    INBOX_GLOSSARY: ["i1;Orders;Care", "i2;Returns;Care"],
    ROSTER: ["1;Ann;a@xo.example;wbp;g1;;;;", "2;Bo;b@xo.example;wbp;g2;;;;"],
    CONVERSATIONS: [f"v{n};c1;2026-03-02T10:00:00Z;OPEN;;;CHAT;true;true;1;0;1;12.50;UTC" for n in (1, 2)],
}


@pytest.fixture(params=["csv", "workbook", "google"])
def numbers_read(request, tmp_path):
    def read(feed, lines):
        rows = [[column.header for column in feed.columns], *(line.split(";") for line in lines)]
        if request.param == "google":
            table = grid_table("tab", feed, Layout(), [[{"formattedValue": cell} for cell in row] for row in rows])
        elif request.param == "csv":
            table = read_file(write_rows(tmp_path / "t.csv", rows), "t.csv", feed, Layout())
        else:
            table = read_file(write_workbook(tmp_path / "t.xlsx", tab=rows), "t.xlsx", feed, Layout())
        return [number for number, _ in table.rows]

    return read


@pytest.mark.parametrize(
    ("feed", "line"),
    [
        (QA, "Total;;;;152,5;"),
        (QA, ";;;AVERAGE:;76.25%;"),
        (QA, "March grand total;2;-;-;#DIV/0!;"),
        (QA, ";Avg score;;;76;2 audits"),
        (QA, ";;;;152.5;"),
        (QA, ";;;;76,3;"),
        (QA, ";;;;76.25;average"),
        (QA, ";;;;=SUM(E2:E3);"),
        (CSAT, ";;;;4.5;"),
        (TARGETS, "TOTALS;590;"),
        (TARGETS, ";590;"),
        (INBOX_GLOSSARY, "Grand Total;2;"),
        (ROSTER, "Total"),
        (ROSTER, ";Total agents;2"),
        (CONVERSATIONS, "Total"),
        (CONVERSATIONS, ";;;;;;;;;2;0;2;25.00;"),
    ],
)
def test_a_totals_row_is_no_record_even_once_rows_are_typed_below_it(numbers_read, feed, line):
    assert numbers_read(feed, [*RECORDS[feed], line]) == [2, 3]
    assert numbers_read(feed, [*RECORDS[feed], line, RECORDS[feed][0]]) == [2, 3, 5]


@pytest.mark.parametrize(
    ("feed", "line"),
    [
        (CSAT, "2026-03-02;a@xo.example;chat;link;5;total"),
        (CSAT, "46083;;;;5;Average"),
        (CSAT, ";;;;3;total"),
        (QA, ";;;;95;"),
        (QA, ";a@xo.example;;;152.5;"),
        (QA, "total;a@xo.example;chat;link;90;"),
        (TARGETS, "Average CSAT;4.2;"),
        (INBOX_GLOSSARY, "i3;Total Care;Care"),
        (INBOX_GLOSSARY, ";Total Care;"),
        (INBOX_GLOSSARY, "3;Total;"),
        (ROSTER, "3;Sum;;;33"),
    ],
)
def test_a_record_is_never_taken_for_a_total(numbers_read, feed, line):
    assert numbers_read(feed, [*RECORDS[feed], line]) == [2, 3, 4]
