"""Counted work does not vanish unasked."""

import shutil

import pytest

from xo_data_dagster.errors import HeldBackError
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster_tests.conftest import copy_home, made_once
from xo_data_dagster_tests.homes import (
    attempt,
    edit_text,
    query,
    read_csv,
    run_pipeline,
    tenant_of,
    write_csv,
    xo_data_here,
)
from xo_data_dagster_tests.manual import documented
from xo_data_dagster_tests.run.kept_tables import keeping_days_of_small_tables
from xo_data_dagster_tests.vendors.small_home import calls, configure, land, small_home, write

SHEETS = {name: {"file": f"{name}.csv"} for name in ("qa", "qa_partner", "csat", "targets")}
COUNTS = """
    select count(*) from gold.fct_work_sessions union all select count(*) from gold.fct_qa_internal
    union all select count(*) from gold.fct_qa_partner union all select count(*) from gold.fct_csat
"""


def scores(count, link="Link", month=3):
    """Every other one has no link."""
    return [
        {
            "Date": f"2026-{month:02d}-{2 + at // 2:02d}",
            "Agent Email": "one@xo.example",
            "Channel": "Phone",
            link: f"https://desk.example/conversation/{month}-{at}" if at % 2 else "",
            "Score": "5" if link != "Link" else str(95 - at % 3),
        }
        for at in range(count)
    ]


def answered(numbers, outcome="answered"):
    return [
        {"contact_id": at + 1, "queued_at": "2026-03-31 20:00", "agent": "a1", "handle_time": 60, "outcome": outcome}
        for at in numbers
    ]


def write_home(root):
    small_home(root, **calls(timezone="America/Chicago"), sheets=SHEETS)
    write(root, "targets.csv", "Metric,Target,Start Date", "qa,90,", "csat,4.5,")
    (root / "calls").mkdir()
    write_csv(root / "calls/march.csv", answered(range(30)))
    write_csv(root / "qa.csv", scores(45))
    write_csv(root / "qa_partner.csv", scores(3))
    write_csv(root / "csat.csv", scores(20, "Interaction ID"))
    return root


@pytest.fixture
def unbuilt(tmp_path):
    return write_home(tmp_path)


@pytest.fixture
def small(shared_folder, tmp_path, without_dagster):
    """A copy of that home, published as a large one is, so that its next build replaces only the changed days."""
    with keeping_days_of_small_tables():
        made_once(shared_folder / "losses", lambda root: run_pipeline(write_home(root)).is_published)
    return copy_home(shared_folder / "losses", tmp_path / "home")


def counts(root):
    return [count for (count,) in query(root, COUNTS)]


def lost(outcome):
    [check] = [check for check in outcome.build.checks if check.name == "lost_records"]
    assert check.passed == (not check.worst_cases)
    return {(case["records"], case["reason"]): case["lost_count"] for case in check.worst_cases}


def test_corrections_are_no_loss_a_small_one_warns_and_a_large_one_holds_its_sheet_until_it_is_settled(small):
    # Every contact moves to April, a third are restated, and the surveys are corrected in every way.
    configure(small, **calls(timezone="America/Chicago"), sheets=SHEETS, timezone="UTC")
    write_csv(small / "calls/march.csv", [*answered(range(10), "ignored"), *answered(range(10, 30))])
    csat = [
        row | ({"Date": "2026-04-01"} if row["Interaction ID"] else {"Agent Email": "two@xo.example"}) | {"Score": "4"}
        for row in reversed(scores(20, "Interaction ID"))
    ]
    write_csv(small / "csat.csv", csat)
    # Four of 45 are lost, and rows for later days do not hide it.
    qa = [scores(45)[0] | {"Score": "n/a"}, *scores(45)[4:], *scores(9, month=4)]
    write_csv(small / "qa.csv", qa)
    assert lost(run_pipeline(small)) == {("evaluations", "bad_score"): 1, ("evaluations", "gone"): 3}
    assert counts(small) == [20, 50, 3, 20]

    # Five of 41 are over a tenth. Three are all that the partner's sheet had, though it is longer now.
    write_csv(small / "qa.csv", [qa[0], *(row | {"Score": ""} for row in qa[1:6]), *qa[6:]])
    write_csv(small / "qa_partner.csv", scores(4, month=4))
    write_csv(small / "calls/more.csv", answered([30]))
    assert "2026-03 has 41 in Gold, and would have 36" in xo_data_here(small, "doctor").stdout
    outcome = attempt(small)
    assert outcome.problems == [
        "wbp, qa: 5 of the 41 evaluations published for March 2026 would stop counting: 5 now bad_score (the first is "
        "row 3 of qa.csv, where score is blank). It is held back, so that data is as it was. If it is right as it is, "
        "run `xo-data accept --client wbp --feed qa`. If it has moved on to a new tab, keep old rows with "
        "`xo-data archive --client wbp --feed qa --before DAY`.",
        outcome.problems[1],
    ]
    assert "wbp, qa_partner: 3 of the 3 evaluations published for March 2026" in outcome.problems[1]
    assert counts(small) == [21, 50, 3, 20]
    assert sum(lost(outcome).values()) == 4
    assert "qa, qa partner" in fault_notice(tenant_of(small))

    for folder in ("warehouse", ".state"):
        shutil.rmtree(small / folder)
    attempt(small, "core")
    assert ["held back" in problem for problem in attempt(small).problems] == [True, True]
    assert counts(small) == [21, 50, 3, 20]

    write_csv(small / "qa.csv", qa)
    land(small, "qa")
    xo_data_here(small, *documented("accept", feed="qa_partner"), "--yes")
    assert counts(small) == [21, 50, 4, 20]
    assert fault_notice(tenant_of(small)) is None


def test_a_loss_that_is_no_sheets_own_holds_the_publication_and_only_what_was_shown_is_accepted(small, monkeypatch):
    roster = small / "sources/roster.csv"
    write_csv(roster, [row | {"Agent ID": "N/A"} for row in read_csv(roster)])
    write_csv(small / "qa.csv", scores(46))
    attempt(small, "core")
    with keeping_days_of_small_tables() as rebuilt_days:
        held, stays = attempt(small).problems
    assert any(rebuilt_days)
    assert held.startswith("wbp: 30 of the 30 contacts published for March 2026 would stop counting: 30 now not_on_ros")
    assert "roster batch 2" in held
    assert held.endswith("run `xo-data accept --client wbp`.")
    assert (stays, counts(small)) == ("Nothing was published; WBP_DB is as it was.", [30, 45, 3, 20])
    assert "A loss is" in xo_data_here(small, *documented("accept", feed="calls"), "--yes", status=1).stderr
    assert "Erasing must publish" in xo_data_here(small, *documented("erase"), "--yes", status=1).stderr

    def spoil_a_sheet(*_):
        write_csv(small / "csat.csv", scores(10, "Interaction ID"))
        land(small, "csat")

    monkeypatch.setattr("xo_data_dagster.cli.accept.confirm", spoil_a_sheet)
    refused = xo_data_here(small, "accept", "--client", "wbp", status=1)
    assert "Still held back: 10 of the 20 responses" in refused.stderr
    assert counts(small) == [0, 46, 3, 20]


@pytest.mark.parametrize(
    ("rows", "told"),
    [([], "all of the 2 rows that it had are gone"), (["qa,N/A,", "csat,#REF!,"], 'row 2, column B .* "N/A"')],
)
def test_a_list_that_loses_every_row_does_not_land_until_that_very_snapshot_is_accepted(unbuilt, rows, told):
    land(unbuilt, "targets")
    write(unbuilt, "targets.csv", "Metric,Target,Start Date", *rows)
    with pytest.raises(HeldBackError, match=told) as held:
        land(unbuilt, "targets")
    assert land(unbuilt, "targets", accepted=held.value.holds)


@pytest.mark.parametrize(
    ("setting", "row"), [({"where": {"Client": ["Ours"]}}, "qa,90,,Ours Inc"), ({"skip_rows": 2}, "qa,N/A,,Ours")]
)
def test_a_list_is_held_when_the_few_rows_that_counted_no_longer_do(unbuilt, setting, row):
    configure(unbuilt, sheets={"targets": {"file": "targets.csv", **setting}})
    others = ("Metric,Target,Start Date,Client", "qa,80,,Theirs", "csat,4,,Theirs")
    write(unbuilt, "targets.csv", *others, "qa,90,,Ours")
    land(unbuilt, "targets")
    write(unbuilt, "targets.csv", *others, row)
    with pytest.raises(HeldBackError, match="would stop counting"):
        land(unbuilt, "targets")


def test_targets_that_are_all_for_the_clients_own_channels_and_lines_land(unbuilt):
    land(unbuilt, "targets")
    rows = ("aht,300,,Kiosk,", "aht,400,,,Sales")
    write(unbuilt, "targets.csv", "Metric,Target,Start Date,Channel,Line Of Business", *rows)
    assert land(unbuilt, "targets")


@pytest.mark.parametrize("wiped", [{"EID": "#N/A"}, {"Client": ""}])
def test_a_roster_that_names_nobody_any_more_does_not_land(unbuilt, wiped):
    land(unbuilt, "roster", "core")
    write_csv(unbuilt / "sources/roster.csv", [row | wiped for row in read_csv(unbuilt / "sources/roster.csv")])
    with pytest.raises(HeldBackError, match="all of the 4 rows that it had would stop counting"):
        land(unbuilt, "roster", "core")


def test_accepting_a_sheet_that_changes_at_the_prompt_fails(unbuilt, monkeypatch):
    land(unbuilt, "targets")
    write(unbuilt, "targets.csv", "Metric,Target,Start Date")
    monkeypatch.setattr("xo_data_dagster.cli.accept.build_from_landing", lambda *_: None)
    monkeypatch.setattr(
        "xo_data_dagster.cli.accept.confirm", lambda *_: edit_text(unbuilt / "targets.csv", "Date", "Date,Note")
    )
    assert "was not accepted" in xo_data_here(unbuilt, *documented("accept", feed="targets"), status=1).stderr
