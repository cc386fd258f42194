"""Ids, auto-fails, questions, dated scales and unread flags, on sheets written by hand."""

from contextlib import contextmanager
from datetime import date
from decimal import Decimal

import pytest
from openpyxl import Workbook

from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.errors import ConfigError, MissingColumnError
from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster.run.trial.database import open_trial, plan_trial
from xo_data_dagster.run.trial.findings import Finding, Health
from xo_data_dagster.run.trial.forms import with_form_advice
from xo_data_dagster.vendors.sheets.feeds import ADJUSTMENTS, CSAT, QA, QA_PARTNER
from xo_data_dagster.vendors.sheets.grid import grid_table
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import calls, configure, land, small_home, stored, write

HEADER = "Date,Agent Email,Link,Score"
FORM = {
    "file": "qa.csv",
    "columns": {"id": "Ref"},
    "date_order": "month_first",
    "where": {"Status": ["Final"]},
    "auto_fail": {"column": "Score", "values": ["Auto-fail"]},
    "scale": [{"max": 20, "from": "2026-03-09"}, {"max": 100}],
}
# A row's date, score, id and status; then what it should score, or why it should not.
VERSIONS = [
    # In Chicago, both are on the 2nd, and the first is the later.
    ("2026-03-03T02:00:00Z,90,a,Final", 90),
    ("2026-03-02T23:00:00Z,40,a,Final", "superseded"),
    ("2026-03-02,50,b,Final", "superseded"),
    ("2026-03-02,60,b,Final", 60),
    ("2026-03-02,70,c,Final", "superseded"),
    ("2026-03-03,70,c,Void", "filtered"),
    ("2026-03-02,,d,Draft", "superseded"),
    ("2026-03-09,17,d,Final", 85),
    ("2026-03-08,17,B,Final", 17),
    ("2026-03-09,21,e,Final", "bad_score"),
    ("2026-03-09,AUTO-FAIL,f,Final", 0),
    ("2026-03-02,80,g,Final", "superseded"),
    ("2026-03-02,80,g,Final", 80),
    ("soon,85,g,Final", "bad_date"),
    ("2026-03-02,86,h,Final", "superseded"),
    # The only date that needs `date_order`.
    ("3/4/2026,86,h,Void", "filtered"),
    ("2026-03-02,81,,Final", 81),
    ("2026-03-02,82,,Final", 82),
    ("2026-03-02,83,TBD,Final", "unreadable"),
    ("2026-03-02,84,TBD,Final", "unreadable"),
]


def write_versions(root, rows):
    lines = (row.replace(",", ",one@xo.example,/item/k1,", 1) for row in rows)
    write(root, "qa.csv", f"{HEADER},Ref,Status", *lines)
    land(root, "qa")


@contextmanager
def trial_of(root):
    tenant = tenant_of(root)
    with open_trial(tenant, {feed: plan_trial(tenant, feed, []) for feed in tenant.sources}, root) as trial:
        yield trial


def erase(root, customer):
    tenant = tenant_of(root)
    tenant.decisions.add(plan_erasure(tenant, customer).erasure)
    finish_erasures(tenant)


def verdicts(trial, feed):
    rows = trial.read(f"select * from {{stg_sheets__scores}} where feed = '{feed}' order by is_carried, source_row")
    return [row["exclusion_reason"] or row["score"] for row in rows]


@pytest.fixture(scope="module")
def tried(tmp_path_factory):
    root = tmp_path_factory.mktemp("forms")
    questions = ["Greeted", "Empathy", {"column": "Tone", "max": 5}, {"column": "Tone", "max": 2, "from": "2026-03-09"}]
    partner = {"file": "partner.csv", "questions": questions, "ignore": ["Ticket status"]}
    surveys = {"file": "csat.csv", "ignore": "Remarks", "scale": [{"max": 5, "satisfied": 4}]}
    surveys["scale"].append({"min": 0, "max": 10, "satisfied": 9, "from": "2026-03-09"})
    small_home(root, sheets={"qa": FORM | {"where": {"Status": ["Draft"]}}, "qa_partner": partner, "csat": surveys})
    write_versions(root, [row for row, _ in VERSIONS])
    # A corrected setting reaches the rows that have landed.
    configure(root, sheets={"qa": FORM, "qa_partner": partner, "csat": surveys})
    write(
        root,
        "partner.csv",
        f"{HEADER},Greeted,Empathy,Tone,ID,Auto-fail?,Kind,Review Status,Ticket status,"
        "Calibration?,Fatal error,State,Type",
        "2026-03-02,one@xo.example,l1,90,yes,4,4,7,No,Regular,Signed off,Open,,No,Ohio,Live",
        "2026-03-02,one@xo.example,l2,91,No ,1,3/4,7,Yes,Calibration,signed off,Closed,x,,Utah,Practice",
        "2026-03-09,one@xo.example,l3,92,N/A,5,1,7,no,Regular,Void,Closed,,No,Iowa,Live",
        "2026-03-09,one@xo.example,l4,93,maybe\u241e,,3,7,,Regular,Signed off,Closed,,No,Ohio,Live",
    )
    write(
        root,
        "csat.csv",
        "Date,Agent Email,Interaction ID,Score,Comment,Status,Order status,Remarks",
        "2026-03-08,one@xo.example,/customer/kept-customer-1,4,Kind,IP Address,Sam is rude",
        "2026-03-08,one@xo.example,/customer/kept-customer-2,0,,IP Address,Late",
        "2026-03-09,one@xo.example,/customer/gone-customer-3,8,My name is Sam,IP Address,Late,My name is Sam",
        "2026-03-09,one@xo.example,/customer/kept-customer-4,0,,Survey Preview,Late",
    )
    for feed in ("qa", "qa_partner", "csat"):
        land(root, feed)
    erase(root, "gone-customer-3")
    with trial_of(root) as trial:
        yield trial


def test_the_latest_version_of_an_id_is_the_record_and_is_then_judged_on_its_days_scale(tried):
    assert verdicts(tried, "qa") == [verdict for _, verdict in VERSIONS]
    told = tried.read(
        "select source_row from {stg_sheets__scores} where feed = 'qa' and "
        "(unreadable_values is not null or (is_repeat and exclusion_reason is null)) order by 1"
    )
    assert [VERSIONS[row["source_row"] - 2][1] for row in told] == ["bad_score", "bad_date", *["unreadable"] * 2]


def test_a_column_headed_id_is_no_id_until_the_mapping_says_so(tried):
    assert verdicts(tried, "qa_partner") == [90, 91, 92, 93]


def test_a_survey_stays_as_typed_is_satisfied_on_its_own_scale_and_loses_its_comment_when_erased(tried):
    assert verdicts(tried, "csat") == [4, "bad_score", 8, 0]
    rows = tried.read("select * from {stg_sheets__scores} where feed = 'csat' order by source_row")
    assert [row["is_satisfied"] for row in rows] == [True, False, False, False]
    assert rows[0]["comment"] == "Kind"
    assert "My name is" not in repr(tried.read("select * from {csat}"))


def test_an_answer_is_a_share_of_its_questions_maximum_on_that_day_or_is_reported(tried):
    answers = tried.read("select * from {stg_sheets__answers} order by row_key")
    read = {"Greeted": [], "Empathy": [], "Tone": []}
    for answer in answers:
        read[answer["question"]].append(answer["fault"] or answer["score"])
    assert read == {
        "Greeted": [1, 0, "is not Yes, No, N/A or a number"],
        "Empathy": ["is a number, and the question has no `max`"] * 3,
        "Tone": [Decimal("0.8"), Decimal("0.75"), Decimal("0.5"), "is off the scale"],
    }


def test_an_unread_status_or_auto_fail_flag_is_told_with_its_counts_and_no_customers_words(tried):
    flags = tried.read("select feed, header, counts, line_to_read from {int_unread_flags} order by all")
    assert [tuple(flag.values()) for flag in flags] == [
        ("csat", "Order status", "(other values) 4", "where: {Order status: [...]}"),
        ("csat", "Status", "(other values) 1, IP Address 2, Survey Preview 1", "where: {Status: [IP Address]}"),
        ("qa_partner", "Auto-fail?", "(blank) 1, No 2, Yes 1", "auto_fail: {column: Auto-fail?, values: [Yes]}"),
        ("qa_partner", "Calibration?", "(blank) 3, x 1", "where: {Calibration?: ['']}"),
        ("qa_partner", "Kind", "Calibration 1, Regular 3", "where: {Kind: [Regular]}"),
        ("qa_partner", "Review Status", "Signed off 3, Void 1", "where: {Review Status: [Signed off]}"),
        ("qa_partner", "Type", "Live 3, Practice 1", "where: {Type: [Live]}"),
    ]


def test_doctor_warns_of_flags_and_answers_and_gives_the_lines_to_add(tried):
    fine = Finding(Health.OK, "4 rows")
    assert with_form_advice(tried, QA, fine) == fine
    surveys, partner = (with_form_advice(tried, feed, fine) for feed in (CSAT, QA_PARTNER))
    assert surveys.health is partner.health is Health.WARN
    assert (
        "`where: {Status: [IP Address]}` under `sheets.csat`; or, if it is none, `ignore: [Status]`" in surveys.summary
    )
    assert 'partner.csv, row 5: the answer to "Tone" is off the scale' in partner.summary


def test_an_archive_keeps_its_records_and_scales_whatever_is_resubmitted_or_restated(tmp_path):
    small_home(tmp_path, sheets={"qa": FORM})
    old = ["2026-03-02,90,a,Final", "2026-03-02,50,b,Final", "2026-03-02,,c,Draft", "2026-03-09,16,d,Final"]
    write_versions(tmp_path, [*old, "2026-03-10,12,b,Final"])
    tenant_of(tmp_path).decisions.add(Archive(kind="archive", feed="qa", before=date(2026, 3, 10), batch_id=1))
    flagged = {"scale": {"max": 50}, "auto_fail": {"column": "Fatal", "values": ["Yes"]}}
    configure(tmp_path, sheets={"qa": FORM | flagged})
    new = ["30,b,Final,No", "45,a,Final,No", "40,c,Final,TRUE", "35,e,Final,Yes"]
    write(tmp_path, "qa.csv", f"{HEADER},Ref,Status,Fatal", *(f"2026-03-10,one@xo.example,l,{row}" for row in new))
    land(tmp_path, "qa")
    with trial_of(tmp_path) as trial:
        assert verdicts(trial, "qa") == [60, "archived", 80, 0, 90, "superseded", "filtered", 80]
        [missed] = trial.read("select line_to_read from {int_unread_flags}")
    assert missed["line_to_read"] == "auto_fail: {column: Fatal, values: [TRUE, Yes]}"


def test_an_id_that_is_a_customers_address_is_erased_and_its_versions_stay_together(tmp_path):
    small_home(tmp_path, **calls(), sheets={"csat": {"file": "csat.csv", "columns": {"id": "Who"}}})
    write(tmp_path, "calls/a.csv", "contact_id,queued_at,customer_id", "1,2026-03-02 10:00,sam.doe@mail.example")
    answers = (f"2026-03-02,one@xo.example,,{score},sam.doe@mail.example" for score in (2, 5))
    write(tmp_path, "csat.csv", "Date,Agent Email,Interaction ID,Score,Who", *answers)
    land(tmp_path)
    land(tmp_path, "csat")
    erase(tmp_path, "sam.doe@mail.example")
    [erased_id] = {cells[4] for cells in stored(tmp_path, "csat")}
    assert erased_id.startswith("erased-")


@pytest.mark.parametrize(
    ("feed", "settings", "told"),
    [
        ("qa", {"scale": [{"max": 100}, {"max": 20}]}, "two scales with no `from`, which overlap"),
        ("qa", {"scale": [{"max": 9}, *[{"max": 5, "from": "2026-03-09"}] * 2]}, "from 2026-03-09, which overlap"),
        ("qa", {"scale": [{"max": 20, "from": "2026-03-09"}]}, "leaves a gap.*before 2026-03-09"),
        ("qa", {"scale": [{"max": 20, "from": "2026-03-01"}]}, "leaves a gap.*before 2026-03-01"),
        ("qa", {"scale": [{"max": 9, "from": "2026-03-02"}, {"max": 5, "from": "2026-03-09"}]}, "before 2026-03-02"),
        ("qa", {"questions": [{"column": "Tone", "from": "2026-03-09"}]}, "sheets.qa.questions. leaves a gap"),
        ("qa", {"scale": [{"max": 100}, {"max": 20, "from": "March"}]}, r"scale\[2\].from` is not a date"),
        ("csat", {"scale": [{"max": 5, "satisfied": 4}, {"max": 10, "from": "2026-03-09"}]}, "satisfied` needs"),
        ("qa", {"questions": ["Tone", "Tone"]}, 'two entries for "Tone"'),
        ("qa", {"questions": ["Tone", "tone"]}, "in two ways"),
        ("qa", {"auto_fail": {"column": "AF"}}, r"add it, as in `values: \[Yes\]`"),
        ("csat", {"auto_fail": {"column": "AF", "values": "Yes"}}, "applies to the qa and qa_partner sheets alone"),
    ],
)
def test_a_mistake_in_a_forms_settings_is_named(tmp_path, feed, settings, told):
    with pytest.raises(ConfigError, match=f"(?i){told}"):
        tenant_of(small_home(tmp_path, sheets={feed: {"file": "sheet.csv", **settings}}))


def test_the_first_scale_may_start_with_the_client(tmp_path):
    def layout(**first):
        scales = [{"max": 20, "from": "2026-03-09"}, {"max": 100, **first}]
        settings = {"file": "qa.csv", "scale": scales, "questions": [{"column": "Tone", **each} for each in scales]}
        tenant = tenant_of(small_home(tmp_path, sheets={"qa": settings}))
        return tenant.client.sheets.qa[0].layout(tenant.feed("qa"))

    assert layout(**{"from": "2026-03-01"}) == layout()


@pytest.mark.parametrize("setting", [{"questions": ["Tnoe"]}, {"auto_fail": {"column": "Tnoe", "values": ["Yes"]}}])
def test_a_setting_that_names_no_header_stops_its_sheet(tmp_path, setting):
    small_home(tmp_path, sheets={"qa": {"file": "qa.csv", **setting}})
    write(tmp_path, "qa.csv", f"{HEADER},Tone", "2026-03-02,one@xo.example,l,90,Yes")
    with pytest.raises(MissingColumnError, match=f'"Tnoe". Correct it under `{next(iter(setting))}`'):
        land(tmp_path, "qa")


def test_a_percentage_keeps_its_sign_as_an_answer_and_as_an_adjustments_value(tmp_path):
    small_home(tmp_path, sheets={"qa": {"file": "qa.xlsx", "questions": ["Tone"]}})
    book = Workbook()
    book.active.append([*HEADER.split(","), "Tone"])
    book.active.append(["2026-03-02", "one@xo.example", "l", 90, 0.8])
    book.active["E2"].number_format = "0%"
    book.save(tmp_path / "qa.xlsx")
    land(tmp_path, "qa")
    assert stored(tmp_path, "qa")[0][4] == "80%"

    headers = [{"formattedValue": column.header} for column in ADJUSTMENTS.columns]
    values = [
        {"formattedValue": shown, "effectiveValue": {"numberValue": n}} for shown, n in (("95%", 0.95), ("07", 7))
    ]
    grid = [headers, *([*[{"formattedValue": "qa"}] * 3, value] for value in values)]
    assert [cells[3] for _, cells in grid_table("tab", ADJUSTMENTS, Layout(), grid).rows] == ["95%", "07"]
