from datetime import date, datetime, time, timedelta

import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.feed import Column, Feed
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster.vendors.sheets.grid import grid_table
from xo_data_dagster.warehouse.time_formats import snowflake_iso
from xo_data_dagster_tests.readers.tables import records, write_workbook
from xo_data_dagster_tests.vendors.small_home import bronze, calls, configure, land, loaded, small_home, stored, write

AWKWARD = "it's \\' or true; -- %s {{ 1/0 }}"


def log_of(root, lines, **settings):
    write(small_home(root, **calls(**settings)), "calls/export.txt", *lines)
    land(root)
    return root


def test_a_log_is_mapped_as_bronze_is_loaded_and_landing_keeps_its_own_text(tmp_path):
    rows = [["L1", "7", "260302", "9:05:00", "NONE", " Hang "], ["L1", "8", "260302", "23:59:59", "a1", ""]]
    log_of(
        tmp_path,
        ["line\tcall\tdate\ttime\tserver\tresult", *map("\t".join, rows)],
        columns={
            "contact_id": ["line", "call", "date"],
            "queued_at": ["date", "time"],
            "agent": "Server",
            "outcome": "result",
        },
        time_format="%y%m%d %H:%M:%S",
        constants={"channel": AWKWARD},
        values={"outcome": {"HANG": "abandoned", "": "answered"}, "agent": {"none": "", AWKWARD: AWKWARD}},
    )
    assert bronze(tmp_path, "contact_id, cast(queued_at as timestamp), agent, outcome, channel") == [
        ("L1 7 260302", datetime.fromisoformat("2026-03-02 09:05"), None, "abandoned", AWKWARD),
        ("L1 8 260302", datetime.fromisoformat("2026-03-02 23:59:59"), "a1", "answered", AWKWARD),
    ]
    assert set(bronze(tmp_path, "feed, column_names")) == {("calls", "agent channel contact_id outcome queued_at")}
    assert [[cell.strip() for cell in row] for row in stored(tmp_path)] == [
        [cell.strip() for cell in row] for row in rows
    ]


def test_corrected_settings_reach_rows_whose_file_is_gone(tmp_path):
    log_of(
        tmp_path,
        [
            "contact_id,queued_at,Kind,Talk",
            "Id,When,What,How long",
            "1,02.03.2026 10:00,Test,1",
            "2,02.03.2026 11:00,real,2",
        ],
        time_format="%m.%d.%Y %H:%M",
        skip_rows=2,
    )
    columns = "left(queued_at, 16), is_filtered, handle_time, duration_unit, time_zone"
    assert bronze(tmp_path, columns)[1:] == [
        ("2026-02-03 10:00", "true", None, None, None),
        ("2026-02-03 11:00", None, None, None, None),
    ]
    (tmp_path / "calls/export.txt").unlink()
    corrected = {"time_format": "%d.%m.%Y %H:%M", "columns": {"handle_time": "Talk"}, "duration_unit": "minutes"}
    configure(tmp_path, **calls(**corrected, skip_rows=1, where={"kind": ["TEST", "what"]}, timezone="Asia/Manila"))
    assert bronze(tmp_path, columns) == [
        ("When", "true", "How long", "minutes", "Asia/Manila"),
        ("2026-03-02 10:00", None, "1", "minutes", "Asia/Manila"),
        ("2026-03-02 11:00", "true", "2", "minutes", "Asia/Manila"),
    ]


def test_files_from_before_an_export_changed_are_read_as_they_were(tmp_path):
    old = {"columns": {"queued_at": ["Day", "At"], "handle_time": "Secs"}, "time_format": "%d.%m.%Y %H:%M"}
    log_of(tmp_path, ["contact_id,Day,At,Secs,Kind", "1,02.03.2026,10:00,60,test"], **old, where={"Kind": "real"})
    new = {"columns": {"queued_at": "Start", "handle_time": "Millis"}, "time_format": "%m.%d.%Y %H:%M"}
    configure(tmp_path, **calls(**new, duration_unit="ms", where={"Type": "real"}))
    write(tmp_path, "calls/new.csv", "contact_id,Start,Millis,Type", "2,03.04.2026 10:00,5000,real")
    land(tmp_path)
    assert bronze(tmp_path, "left(queued_at, 16), handle_time, duration_unit, is_filtered") == [
        ("2026-03-02 10:00", "60", None, "true"),
        ("2026-03-04 10:00", "5000", "ms", None),
    ]


@pytest.mark.parametrize(
    ("pattern", "typed", "in_bronze"),
    [
        ("%d %b %Y %I:%M %p", "2 mar 2026 3:05 PM", "2026-03-02 15:05:00.000000"),
        ("%Y%m%dT%H%M%S.%f%z", "20260302T100000.25+0530", "2026-03-02 04:30:00.250000Z"),
        ("%-d/%-m/%Y", "2/3/2026", "2026-03-02 00:00:00.000000"),
        ("%s", "1772445600", "2026-03-02 10:00:00.000000Z"),
        ("%s", "1772445600.25", "2026-03-02 10:00:00.250000Z"),
        ("%s", "1772445600250", "2026-03-02 10:00:00.250000Z"),
        ("%s", "1.77245E+12", "1.77245E+12"),
        ("%s", "0", "0"),
        ("%d/%m/%Y %H:%M", "02/03/26 10:00", "02/03/26 10:00"),
        ("%d/%m/%Y %H:%M", "31/02/2026 10:00", "31/02/2026 10:00"),
    ],
)
def test_what_a_time_format_reads_becomes_iso_and_the_rest_keeps_its_text(tmp_path, pattern, typed, in_bronze):
    log_of(tmp_path, ["contact_id,queued_at", f"1,{typed}"], time_format=pattern, constants={"outcome": "ignored"})
    assert bronze(tmp_path, "queued_at, time_format") == [(in_bronze, pattern)]


def test_a_time_that_has_only_the_date_which_it_shares_is_blank(tmp_path):
    lines = ["contact_id,Date,In,Answer", "1,2026-03-02,10:00,10:01", "2,2026-03-02,11:00,"]
    log_of(tmp_path, lines, columns={"queued_at": ["Date", "In"], "answered_at": ["Date", "Answer"]})
    assert bronze(tmp_path, "queued_at, answered_at") == [
        ("2026-03-02 10:00", "2026-03-02 10:01"),
        ("2026-03-02 11:00", None),
    ]


def test_snowflake_is_given_its_own_codes_with_other_letters_quoted():
    assert """try_to_timestamp_ntz(c0, 'DD MON YY "at" HH12:MI AM')""" in snowflake_iso("c0", "%d %b %y at %I:%M %p")


def test_a_mapped_header_is_not_also_read_as_the_column_of_that_name(tmp_path):
    columns = {"handle_time": "Talk Time", "contact_id": "#", "conversation_id": "#"}
    log_of(
        tmp_path,
        ["#,queued_at,Talk Time,Channel", "1,2026-03-02 10:00,5,Chat"],
        columns=columns,
        constants={"channel": "Phone"},
    )
    assert bronze(tmp_path, "contact_id, conversation_id, handle_time, talk_time, channel") == [
        ("1", "1", "5", None, "Chat")
    ]


def test_minutes_and_seconds_are_refused_until_the_unit_says_which(tmp_path):
    with pytest.raises(SourceError, match=r'row 2, column C: "7:30" could be .* Set `duration_unit`'):
        log_of(tmp_path, ["contact_id,queued_at,wait_time", "1,2026-03-02 10:00,7:30"], duration_unit="seconds")
    configure(tmp_path, **calls(duration_unit="minutes"))
    assert [batch.rows for batch in land(tmp_path)] == [1]


@pytest.mark.parametrize(
    "settings",
    [
        {"where": {"Kind": "real"}},
        {"skip_rows": 1},
        {"values": {"queued_at": {"03/04/2026 10:00": ""}, "wait_time": {"7:30": "450"}, "hold_time": {"1,234": "1"}}},
    ],
)
def test_cells_that_are_left_out_or_mapped_raise_no_doubt(tmp_path, settings):
    lines = [
        "contact_id,queued_at,wait_time,hold_time,Kind",
        '1,03/04/2026 10:00,7:30,"1,234",test',
        "2,2026-03-02 10:00,5,5,real",
    ]
    assert len(stored(log_of(tmp_path, lines, **settings))) == 2


@pytest.mark.parametrize(
    ("settings", "missing"),
    [
        ({"columns": {"contact_id": "Call", "queued_at": "Start", "agent": "Agnet"}}, '"Agnet"'),
        ({"columns": {"contact_id": "Call", "queued_at": ["Start", "Time"]}}, '"Time"'),
        ({"columns": {"contact_id": "Call", "queued_at": "Start"}, "where": {"State": "x"}}, '"State".*`where`'),
        ({}, "contact_id, queued_at"),
    ],
)
def test_a_missing_header_is_named_with_those_that_the_file_has(tmp_path, settings, missing):
    with pytest.raises(SourceError, match=rf'{missing}.*Its headers are: "Call", "Start", "Who"\.'):
        log_of(tmp_path, ["Call;Start;Who", "1;2026-03-02 10:00;a1"], **settings)


def test_a_file_with_no_header_does_not_have_a_row_quoted(tmp_path):
    with pytest.raises(SourceError) as refusal:
        log_of(tmp_path, ["1,2026-03-02 10:00,someone@example.com"])
    assert "someone" not in str(refusal.value)


def test_a_header_that_no_landed_file_has_is_a_mistake_even_with_nothing_new(tmp_path):
    log_of(tmp_path, ["contact_id,queued_at,Who", "1,2026-03-02 10:00,a1"], columns={"agent": "Who"})
    configure(tmp_path, **calls(columns={"agent": "Whom"}))
    with pytest.raises(SourceError, match=r'"Whom".*"contact_id", "queued_at", "Who"'):
        land(tmp_path)
    assert bronze(tmp_path, "agent") == [("a1",)]


def test_only_titles_headers_and_labelled_totals_are_not_a_logs_rows(tmp_path):
    rows = ["Sum,1,260302,5", "Mean,2,,5", ",,,15", "Total,3,260302,", "a1,4,260302,5"]
    header = "agent,contact_id,queued_at,handle_time"
    log_of(tmp_path, [",Exported,2026-03-03 08:00,", header, *rows, header, "Total,,,25"], time_format="%y%m%d")
    assert list(map(",".join, stored(tmp_path))) == rows


@pytest.mark.parametrize(
    ("footer", "kept"),
    [("Total", []), ("Total,,660", []), ("Total,660", ["Total,660,,"]), ("Average:,3:20,-", ["Average:,3:20,-,"])],
)
@pytest.mark.parametrize("is_padded", [False, True])
def test_a_logs_total_is_read_alike_with_or_without_its_last_commas(tmp_path, footer, kept, is_padded):
    row, padding = "1,2026-03-02 09:00,5,a1", "," * (3 - footer.count(",")) * is_padded
    log_of(tmp_path, ["contact_id,queued_at,handle_time,agent", row, footer + padding])
    assert list(map(",".join, stored(tmp_path))) == [row, *kept]


@pytest.mark.parametrize(
    ("header", "last"),
    [
        ("contact_id,queued_at,agent", "2,2026"),
        ("contact_id,queued_at,agent", "2"),
        ("contact_id,queued_at,agent", "Report generated today"),
        ("contact_id,queued_at,agent", "Total,2026-03-02 09"),
        ("agent,contact_id,queued_at", "Sum,2"),
    ],
)
def test_a_short_row_that_may_be_part_of_a_record_is_refused_with_both_causes(tmp_path, header, last):
    with pytest.raises(SourceError, match=r"row 2: .* footer, delete it\. .* cut short: export it again"):
        log_of(tmp_path, [header, last])


def test_a_workbooks_date_time_and_duration_cells_are_read_as_what_they_hold(tmp_path):
    columns = {"contact_id": ["No", "Day"], "queued_at": ["Day", "At"]}
    small_home(tmp_path, **calls(columns=columns, time_format="%y%m%d %H:%M:%S", duration_unit="minutes"))
    (tmp_path / "calls").mkdir()
    rows = [
        [1, (date(2026, 3, 2), "yyyy-mm-dd h:mm:ss"), time(0, 0), timedelta(hours=26, seconds=1.5)],
        [2, 260302, time(9, 5, 7), (time(7, 30), "h:mm")],
    ]
    write_workbook(tmp_path / "calls/export.xlsx", calls=[["No", "Day", "At", "handle_time"], *rows])
    land(tmp_path)
    assert bronze(tmp_path, "queued_at, handle_time") == [
        ("2026-03-02 0:00:00", "26:00:01.500"),
        ("2026-03-02 09:05:07.000000", "7:30"),
    ]


def test_a_google_tab_takes_a_date_in_parts_and_a_constant():
    layout = Layout({"date": ["Day", "At"]}, constants={"channel": "Chat"}, time_format="%y%m%d %H:%M")
    header = [{"formattedValue": text} for text in ("Day", "At", "Agent Email", "Link", "Score")]
    rows = [
        [{"formattedValue": shown, "effectiveValue": {"numberValue": value}} for shown, value in cells]
        for cells in ([("3 Apr", 46115), ("6 PM", 0.75)], [("260403", 260403), ("6:00 PM", 0.75)])
    ]
    table = grid_table("tab", QA, layout, [header, *rows])
    assert [cells[:2] for _, cells in table.rows] == [["2026-04-03", "18:00:00"], ["260403", "18:00:00"]]


def test_a_sheets_settings_take_effect_once_it_is_read_with_them(tmp_path):
    sheet = {"file": "csat.csv", "constants": {"channel": "Chat"}, "time_format": "%d.%m.%Y", "skip_rows": 1}
    small_home(
        tmp_path, sheets={"csat": sheet | {"values": {"score": {"good": "5"}}, "where": {"State": ["final", ""]}}}
    )
    rows = [
        "When,Who,Which,How was it,Done",
        "02.03.2026,one@xo.example,1,GOOD,",
        "03.03.2026,one@xo.example,2,3,Draft",
    ]
    write(tmp_path, "csat.csv", "Date,Agent Email,Interaction ID,Score,State", *rows)
    land(tmp_path, "csat")
    latest = (
        "select date, channel, score, is_filtered from bronze.gsheet_csat "
        "qualify batch_id = max(batch_id) over () order by source_row"
    )
    first = [
        ("When", "Chat", "How was it", "true"),
        ("2026-03-02", "Chat", "5", None),
        ("2026-03-03", "Chat", "3", "true"),
    ]
    assert loaded(tmp_path, latest) == first
    configure(tmp_path, sheets={"csat": sheet | {"values": {"score": {"good": "4"}}}})
    assert loaded(tmp_path, latest) == first
    land(tmp_path, "csat")
    assert loaded(tmp_path, latest)[1:] == [("2026-03-02", "Chat", "4", None), ("2026-03-03", "Chat", "3", None)]

    # The row that moves up is skipped now, and so cannot be kept from the snapshot before.
    write(tmp_path, "csat.csv", "Date,Agent Email,Interaction ID,Score,State", *rows[1:])
    land(tmp_path, "csat")
    assert [is_filtered for *_, is_filtered in loaded(tmp_path, latest)] == ["true", None]


@pytest.mark.parametrize("is_required", [True, False])
def test_a_sheet_needs_no_text_column(tmp_path, is_required):
    holidays = Feed("gsheet", "holidays", "Days off.", (Column("Date", "The day.", "day", is_required=is_required),))
    path = write(tmp_path, "holidays.csv", "Date", "2026-12-25", "1 Jan 2027")
    assert records(path, holidays) == [{"date": "2026-12-25"}, {"date": "1 Jan 2027"}]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (calls(time_format="%d.%m.%Y %Z"), "`contact_logs.calls.time_format` has %Z"),
        (calls(time_format="%H:%M"), "needs the year once"),
        (calls(time_format="%d/%M/%Y"), "needs the month once"),
        (calls(time_format="%d/%m/%Y %I:%M"), "%I and %p together"),
        (calls(timezone="EST"), "`contact_logs.calls.timezone` is not a region's"),
        (calls(columns={"agnet": "A"}), "`contact_logs.calls.columns.agnet` is not known. Did you mean `agent`?"),
        (calls(values={"outcome": {"Done": "anwsered"}}), '"anwsered", which is no outcome'),
        (calls(values={"queue": {"a": "x", "A": "y"}}), "differs only in case"),
        (calls(constants={"contact_id": "1"}), "cannot be the same for every row"),
        (calls(duration_unit="days"), "`contact_logs.calls.duration_unit`"),
        ({"contact_logs": {"calls": {"columns": {}}}}, "`contact_logs.calls.folder` is missing"),
        ({"contact_logs": {"My Calls": {"folder": "x"}}}, "lower-case letters"),
        *(
            ({"contact_logs": {name: {"folder": "x"}}}, "is taken")
            for name in ("qa", "roster", "gold", "sprout", "cases")
        ),
        ({"contact_logs": {"a": {"folder": "x"}, "b": {"folder": "x/b"}}}, "names the same source"),
        (calls() | {"sheets": {"qa": {"file": "calls/qa.csv"}}}, "names the same source"),
        ({"contact_logs": {"calls": {"folder": "sources"}}}, "names the roster"),
        (calls() | {"freshness": {"quiet_days": {"call": 5}}}, "Did you mean `calls`?"),
        (
            {"sheets": {"qa": {"file": "qa.csv", "constants": {"chanel": "x"}}}},
            "`sheets.qa.constants.chanel` is not known",
        ),
    ],
)
def test_a_mistaken_setting_is_named_with_its_fix(tmp_path, settings, message):
    assert message in Home.load(small_home(tmp_path, **settings)).mistakes["wbp"]


@pytest.mark.parametrize("time", ["02.03.2026 09:00", "260302 0900", "2.3.26"])
def test_a_dated_record_that_is_cut_short_is_no_footer_though_its_line_is_called_total(tmp_path, time):
    lines = ["line,call,queued_at,handle_time,agent", f"Total,7,{time},4"]
    with pytest.raises(SourceError, match="cut short"):
        log_of(tmp_path, lines, columns={"contact_id": ["line", "call"]})
