from datetime import date, datetime, timedelta

import pytest
from openpyxl import load_workbook
from openpyxl.utils.datetime import MAC_EPOCH

from xo_data_dagster.errors import ConfigError, SourceError
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.vendors.contact_log.feeds import CONTACT_LOGS
from xo_data_dagster.vendors.gladly.feeds import CONTACT_TIMESTAMPS
from xo_data_dagster.vendors.sheets.feeds import QA, ROSTER
from xo_data_dagster_tests.homes import edit_text, tenant_of
from xo_data_dagster_tests.readers.tables import edit_part, records, share_texts, write_rows, write_workbook

LINK = "https://wbp.gladly.example/customer/c1/conversation/v1"
HEADER = ["Date", "Agent Email", "Channel", "Link", "Score", "Auditor"]
PLAIN = {
    "date": "2026-04-03",
    "agent_email": "a@xo.example",
    "channel": "v1",
    "link": LINK,
    "score": "95",
    "auditor": "",
}


@pytest.fixture
def audit(tmp_path):
    def write(change=None, **cells):
        return write_workbook(tmp_path / "qa.xlsx", change, May=[HEADER, list((PLAIN | cells).values())])

    return write


@pytest.mark.parametrize(
    ("column", "cell", "landed"),
    [
        ("date", (date(2026, 4, 3), "mm/dd/yy"), "2026-04-03"),
        ("date", (datetime.fromisoformat("2026-04-03 18:00"), "d-mmm"), "2026-04-03 18:00:00"),
        ("date", 46115, "2026-04-03"),
        ("score", (0.925, "0%"), "92.5%"),
        ("score", (95, '0"%"'), "95"),
        ("score", (95, "0\\%"), "95"),
        ("score", (0.95, "# ??/??"), "95%"),
        ("score", (87.49999999999999, "[Red]0"), "87.5"),
        ("score", (95, "d mmm yyyy"), "95"),
        ("score", timedelta(seconds=500), "0:08:20"),
        ("score", "#N/A", "#N/A"),
        ("link", f'=HYPERLINK("{LINK}","ticket")', LINK),
        ("link", f'=hyperlink("{LINK[:-2]}" & $C2, "ticket")', LINK),
        ("auditor", True, "TRUE"),
        ("auditor", "=1+1", "=1+1"),
        ("auditor", "Cafe\u0301", "Café"),
    ],
)
def test_a_value_does_not_depend_on_how_it_is_shown(audit, column, cell, landed):
    assert records(audit(**{column: cell}), QA) == [PLAIN | {column: landed}]


def test_a_stored_number_is_never_taken_for_thousands(audit):
    assert records(audit(score=87.125), QA, decimal_mark=",")[0]["score"] == "87,1250"


def test_days_counted_from_1904_are_the_same_days(audit):
    assert records(audit(lambda book: setattr(book, "epoch", MAC_EPOCH), date=date(2026, 4, 3)), QA) == [PLAIN]


def test_a_reports_times_keep_their_milliseconds_and_their_midnight(tmp_path):
    times = ["2026-04-03 00:00:00", "2026-04-03 23:59:59.999"]
    header = ["Timestamp", "Event Type", "Initiator Type", "Initiator ID", "Contact ID"]
    path = write_workbook(
        tmp_path / "r.xlsx", report=[header, *([datetime.fromisoformat(time), "HOLD"] for time in times)]
    )
    assert [row["timestamp"] for row in records(path, CONTACT_TIMESTAMPS)] == times


def test_ids_stored_as_numbers_are_read_as_they_are_shown(tmp_path):
    ids = ["00417", 417, (418, "00000"), (123456789012, "0.00E+00"), (419.0, "#,##0.00")]
    rows = [["EID", "Full Name", "Email", "Client", "Agent ID"], *([eid] for eid in ids)]
    read = records(write_workbook(tmp_path / "roster.xlsx", roster=rows), ROSTER)
    assert [row["eid"] for row in read] == ["00417", "417", "00418", "123456789012", "419"]


@pytest.mark.parametrize(("shown", "behind"), [("ticket", LINK), (LINK, LINK.replace("v1", "old"))])
def test_a_link_behind_a_cell_is_read_unless_the_cell_shows_its_own(audit, shown, behind):
    assert records(audit(lambda book: setattr(book["May"]["D2"], "hyperlink", behind), link=shown), QA) == [PLAIN]


def test_a_link_formula_that_was_filled_down_gives_each_row_its_own(tmp_path):
    rows = [HEADER, *(["2026-04-03", "a@xo.example", f"v{n}", f"={n}", 95] for n in (1, 2))]
    path = write_workbook(tmp_path / "qa.xlsx", May=rows)
    first = f'<f t="shared" ref="D2:D3" si="0">HYPERLINK("{LINK[:-2]}"&amp;C2,"open")</f>'
    edit_part(path, '"D2"><f>1</f><v />', f'"D2" t="str">{first}<v>open</v>')
    edit_part(path, '"D3"><f>2</f><v />', '"D3" t="str"><f t="shared" si="0"/><v>open</v>')
    assert [row["link"] for row in records(path, QA)] == [LINK, LINK.replace("v1", "v2")]


@pytest.mark.parametrize(("stored", "landed"), [("><f>90+5</f><v>95</v>", "95"), (' t="str"><f>90+5</f><v></v>', "")])
def test_a_formula_gives_the_value_that_was_saved_with_it(audit, stored, landed):
    assert records(edit_part(audit(score="=90+5"), "><f>90+5</f><v />", stored), QA)[0]["score"] == landed


def test_the_zero_that_a_library_stores_for_every_formula_is_no_score(audit):
    with pytest.raises(SourceError, match="column E: this formula has never been calculated"):
        records(edit_part(audit(score="=90+5"), "<v />", "<v>0</v>"), QA)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"score": "=90+5"}, "qa.xlsx, row 2, column E: this formula has never been calculated"),
        ({"link": '=HYPERLINK(VLOOKUP(A2,X:Y,2),"open")'}, "row 2, column D: a workbook does not store the address"),
        ({"channel": 12345678901234567}, "row 2, column C: this id is stored as a number"),
    ],
)
def test_a_value_that_the_workbook_does_not_hold_is_never_guessed(audit, cells, message):
    with pytest.raises(SourceError, match=message):
        records(audit(**cells), QA)


@pytest.mark.parametrize("stated", ["A1", "A1:XFD1048576"])
def test_the_stated_dimensions_do_not_matter(audit, stated):
    assert records(edit_part(audit(), '<dimension ref="A1:F2"', f'<dimension ref="{stated}"'), QA) == [PLAIN]


def test_a_text_kept_in_the_shared_part_is_read(audit):
    path = edit_part(audit(auditor=7), 't="n"><v>7</v>', 't="s"><v>1</v>')
    share_texts(path, "<si><t>x</t></si><si><r><t>An</t></r><r><t>n</t></r></si>")
    assert records(path, QA)[0]["auditor"] == "Ann"


def test_a_workbook_saved_again_with_the_same_cells_lands_nothing_new(unbuilt_home):
    path = write_workbook(unbuilt_home / "sources/wbp/qa.xlsx", May=[HEADER, [*PLAIN.values(), None, "a note"]])
    edit_text(unbuilt_home / "clients/wbp.yaml", "qa.csv", "qa.xlsx")
    [batch] = extract(tenant_of(unbuilt_home), QA, None)
    assert batch.parts[0].headers == [*HEADER, "", ""]
    book = load_workbook(path)
    book["May"]["Z900"].number_format = "0%"
    book["May"].title = "Audits"
    book.save(path)
    assert extract(tenant_of(unbuilt_home), QA, None) == []


def test_the_worksheet_with_the_header_is_the_one_that_is_read(tmp_path):
    summary = [["Agent Email", "Score"], ["a@xo.example", 1]]
    path = write_workbook(tmp_path / "qa.xlsx", Empty=[], Summary=summary, May=[HEADER, list(PLAIN.values())])
    assert records(path, QA) == [PLAIN]


@pytest.mark.parametrize(
    ("renamed", "missing"),
    [({"Score": "Final Score"}, '"Score"'), ({"Score": "Total", "Date": "Day"}, '"Date", "Score"')],
)
def test_a_tab_whose_header_nearly_matches_is_never_skipped_unasked(tmp_path, renamed, missing):
    june = [["June's audits"], [renamed.get(header, header) for header in HEADER], list(PLAIN.values())]
    path = write_workbook(tmp_path / "qa.xlsx", May=[HEADER, list(PLAIN.values())], June=june)
    with pytest.raises(SourceError, match=f'"June" nearly has: in its row 2, no column is headed {missing}.* `tab`'):
        records(path, QA)
    assert records(path, QA, "May") == [PLAIN]


def test_a_logs_tab_that_lacks_only_its_id_is_never_skipped(tmp_path):
    header, call = ["contact_id", "queued_at", "agent"], ["1", "2026-03-02 10:00", "a1"]
    path = write_workbook(tmp_path / "calls.xlsx", Early=[header, call], Late=[["id", *header[1:]], call])
    with pytest.raises(SourceError, match=r'"Late" nearly has.* "contact_id".* a file of its own'):
        records(path, CONTACT_LOGS)


def test_of_several_worksheets_with_the_header_tab_chooses(unbuilt_home):
    tabs = {tab: [HEADER, list((PLAIN | {"auditor": tab}).values())] for tab in ("April", "May", "June")}
    path = write_workbook(unbuilt_home / "sources/wbp/qa.xlsx", **tabs)
    with pytest.raises(SourceError, match=r'the tabs "April", "May", "June" each have the header of qa.* `tab`'):
        records(path, QA)
    with pytest.raises(SourceError, match=r'no such tab\. Set `tab` to one of "April", "May", "June"'):
        records(path, QA, "July")
    edit_text(unbuilt_home / "clients/wbp.yaml", "qa.csv", "qa.xlsx, tab: [may, June]")
    read = tenant_of(unbuilt_home).sources[QA].read(None, ())
    assert {table.name: [cells[-1] for _, cells in table.rows] for table in read} == {
        'sources/wbp/qa.xlsx, tab "may"': ["May"],
        'sources/wbp/qa.xlsx, tab "June"': ["June"],
    }


def test_a_workbook_listed_with_and_without_its_tab_is_refused(unbuilt_home):
    twice = "[{file: qa.xlsx}, {file: qa.xlsx, tab: May}]"
    edit_text(unbuilt_home / "clients/wbp.yaml", "{file: sources/wbp/qa.csv}", twice)
    with pytest.raises(ConfigError, match="names one file or tab twice"):
        tenant_of(unbuilt_home)


def test_a_csv_file_has_no_tabs(tmp_path):
    with pytest.raises(SourceError, match="Remove `tab`"):
        records(write_rows(tmp_path / "qa.csv", [HEADER]), QA, "May")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("qa.xls", bytes.fromhex("d0cf11e0a1b11ae1"), "old .xls format. Save it as .xlsx"),
        ("qa.xlsx", bytes.fromhex("d0cf11e0a1b11ae1"), "has a password"),
        ("qa.xlsx", b"", "or it is damaged"),
        ("qa.xlsx", b"PK\x03\x04 and no more", "or it is damaged"),
    ],
)
def test_a_workbook_that_cannot_be_opened_is_refused_with_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SourceError, match=message):
        records(tmp_path / name, QA)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</sheetData>", ""),
        ("</worksheet>", ""),
        ('<row r="2"', '<row r="1"'),
        ("<worksheet", '<!DOCTYPE w [<!ENTITY a "b">]><worksheet'),
    ],
)
def test_a_damaged_worksheet_is_refused(audit, old, new):
    with pytest.raises(SourceError, match=r"qa\.xlsx: .* damaged"):
        records(edit_part(audit(), old, new), QA)
