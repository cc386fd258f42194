"""What doctor says of rows and mappings, before any run."""

from datetime import date

import openpyxl
import pytest

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import LOG_MAPPING, Scenario
from xo_data_dagster_tests.homes import read_csv, write_csv, xo_data

pytestmark = pytest.mark.xdist_group("mapping_help")

COLUMNS = {"contact_id": "Call", "queued_at": "Start"}
CALLS = "Call,Start,Result,Media,Who,Talk\n1,2026-03-02 09:00,{},{},{},{}\n"
AGENT = "agent001.lgs@xo.example"


def sections(output):
    """Each subject's lines, with single spaces."""
    found = {}
    for line in filter(str.strip, output.splitlines()):
        if not line.startswith(" "):
            lines = found[line[6:].partition(":")[0].split(" ", 1)[1].removeprefix("contact_log_")] = []
        lines.append(" ".join(line.split()))
    return found


@pytest.fixture(scope="module")
def examined(tmp_path_factory, isolated_environment):
    """One client with a log for each case."""
    root = tmp_path_factory.mktemp("mapping")
    scenario = Scenario("lgs", "UTC", date(2026, 1, 1), 40, 10)
    truth = write_simulated_home(root, {}, logs={"Larkfield": scenario})["lgs"].truth
    logs = {"calls": {"folder": "sources/lgs/calls", **LOG_MAPPING}}

    def add(name, text, **settings):
        (root / name).mkdir()
        (root / name / "a.csv").write_text(text, encoding="utf-8")
        logs[name] = {"folder": name, **settings}

    whole = COLUMNS | {"outcome": "Result", "channel": "Media", "agent": "Who", "handle_time": "Talk"}
    add("bare", "Daily calls\n\nRef;Began;Handled By\n17;2026-03-02 09:00;\x1b[2JAgent\n")
    add("wrong", CALLS.format("answered", "voice", AGENT, 60), columns=COLUMNS | {"queued_at": "Strat"})
    words = CALLS.format("answered", "Fax", AGENT, "long") + "2,2026-03-02 10:00,Call {back},voice,,\n"
    add("words", words, columns=whole)
    add("stranger", CALLS.format("answered", "voice", "nobody", 60), columns=whole)
    add("agentless", CALLS.format("answered", "voice", AGENT, 60), columns=COLUMNS)
    add("quiet", CALLS.format("abandoned", "voice", "", ""), columns=whole)
    add("unusable", CALLS.format("Done", "voice", AGENT, 60), columns=whole)
    sound = CALLS.format("answered", "voice", AGENT, 60)
    add("unmatched", sound, columns=whole, where={"Media": "vioce"})
    add("skipped", sound, columns=whole, skip_rows=1000)
    add("ignored", sound, columns=whole, values={"outcome": {"answered": "ignored"}})
    add("keyless", f"{sound}1,2026-03-02 10:00,answered,voice,{AGENT},70\n", columns=whole)
    add("updated", f"{sound}1,2026-03-02 09:00,answered,voice,{AGENT},70\n", columns=whole)
    rows = [f"{call},2026-03-02 {at},answered,voice,{AGENT},60\n" for call, at in (("", "10:00"), (" ", "11:00"))]
    add("partial", sound + "".join(rows), columns=whole | {"contact_id": ["Media", "Call"]})
    (root / "book").mkdir()
    book = openpyxl.Workbook()
    for row in (["Report"], ["Ref", "Began"], [17, "2026-03-02 09:00"]):
        book.active.append(row)
    book.save(root / "book/a.xlsx")
    update_settings(root / "clients/lgs.yaml", contact_logs=logs | {"book": {"folder": "book"}})
    qa = root / "sources/lgs/qa.csv"
    write_csv(qa, [row | {"Score": "great"} for row in read_csv(qa)])
    survey = {"Date": "2026-01-05", "Agent Email": AGENT, "Interaction ID": ""}
    write_csv(root / "csat.csv", [survey | {"Score": score} for score in ("5", "n/a", "4", "good")])
    update_settings(
        root / "clients/lgs.yaml", sheets={"qa": {"file": "sources/lgs/qa.csv"}, "csat": {"file": "csat.csv"}}
    )
    output = xo_data(root, "doctor", status=1).stdout
    assert "\x1b" not in output and not list(root.rglob("manifest.json"))
    return sections(output), truth


def test_a_sound_log_of_many_files_is_shown_once_with_the_rows_that_would_count(examined):
    (first, *lines), truth = examined[0]["calls"], examined[1]
    counted = sum(day.contact_count for day in truth.agent_days.values())
    assert first.startswith("ok ") and first.endswith(f"in 40 new files; {counted} would count")
    assert "The headers of sources/lgs/calls/2026-01-01.csv and 39 more:" in lines
    assert f"Test Call {truth.rows_left_out['ignored']} ignored" in lines
    assert f"agent007@lgs.example {truth.rows_left_out['not_on_roster']}" in lines
    for reason, count in truth.rows_left_out.items():
        assert [reason, str(count)] in [line.split()[:2] for line in lines]
    assert len(lines) < 60


@pytest.mark.parametrize("log", ["bare", "book"])
def test_a_log_with_only_a_folder_gets_its_headers_and_the_lines_to_add(examined, log):
    first, *lines = examined[0][log]
    assert first.startswith("FAIL ")
    assert {"Ref - 17", "Began - 2026-03-02 09:00", "contact_id: ... # Required. The contact."} <= set(lines)


def test_a_mapping_that_names_a_missing_header_is_shown_beside_those_that_exist(examined):
    first, *lines = examined[0]["wrong"]
    assert first.startswith("FAIL ")
    assert {"Call contact_id 1", 'Named, but not among these headers: "Strat" (queued_at)'} <= set(lines)


def test_unknown_words_and_unreadable_values_warn_with_their_remedy(examined):
    first, *lines = examined[0]["words"]
    assert first.startswith("warn ") and first.endswith("1 would count")
    assert {"Call {back} 1 NOT KNOWN", '"Call {back}": ...', "Fax 1 NOT KNOWN", "voice 1 Phone"} <= set(lines)
    assert any('column F ("Talk"): handle_time is "long"' in line and "h:mm:ss" in line for line in lines)


@pytest.mark.parametrize(
    ("subject", "label"),
    [("stranger", "warn"), ("agentless", "warn"), ("quiet", "ok"), ("unusable", "FAIL"), ("gsheet_qa", "FAIL")],
)
def test_a_source_of_which_nothing_would_count_is_ok_only_if_it_is_just_quiet(examined, subject, label):
    assert examined[0][subject][0].split()[0] == label


@pytest.mark.parametrize(
    ("log", "setting"),
    [("unmatched", "`where`"), ("skipped", "`skip_rows`"), ("ignored", "`values`"), ("keyless", "`contact_id`")],
)
def test_a_setting_that_loses_the_rows_is_named_in_a_warning(examined, log, setting):
    first = examined[0][log][0]
    assert first.startswith("warn ") and setting in first


def test_a_sheets_rows_that_are_left_out_are_counted_with_the_place_of_the_first(examined):
    [line] = examined[0]["gsheet_csat"]
    assert line.startswith("ok ") and "bad_score 2 (the first is row 3 of csat.csv)" in line


def test_a_later_version_of_a_call_is_no_reused_id(examined):
    assert examined[0]["updated"][0].startswith("ok ")


def test_rows_that_lack_a_part_of_their_id_are_each_unreadable(examined):
    first, *lines = examined[0]["partial"]
    assert first.startswith("warn ") and first.endswith("1 would count")
    assert ["unreadable", "2"] in [line.split()[:2] for line in lines]


def test_an_unusable_report_or_roster_fails(unbuilt_home):
    report, roster = (
        unbuilt_home / "sources/wbp/gladly/work_sessions/2026-03-02.csv",
        unbuilt_home / "sources/roster.csv",
    )
    write_csv(report, [row | {"contact_session_ended_at": "soon"} for row in read_csv(report)])
    write_csv(roster, [row | {"Start Date": "2026-02-30"} for row in read_csv(roster)])
    found = sections(xo_data(unbuilt_home, "doctor", status=1).stdout)
    assert found["gladly_work_sessions"][0].startswith("FAIL ") and '"soon"' in found["gladly_work_sessions"][0]
    assert found["gsheet_roster"][0].startswith("FAIL ") and '"2026-02-30"' in found["gsheet_roster"][0]
    assert found["gsheet_csat"][0].startswith("warn ")
