"""What is held back until someone accepts it, and what is not."""

from datetime import date

import pytest

from xo_data_dagster.decisions.withdraw import withdraw
from xo_data_dagster.errors import HeldBackError, SourceError
from xo_data_dagster.landing.decisions import Decisions
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.vendors.gladly.feeds import REPORTS, WORK_SESSIONS
from xo_data_dagster.vendors.sheets.feeds import QA, ROSTER
from xo_data_dagster_tests.homes import edit_text, read_csv, tenant_of, write_csv
from xo_data_dagster_tests.live import batches


def audits(count, month=5):
    return [
        {
            "Date": str(date(2026, month, 1 + number % 28)),
            "Agent Email": f"agent{number % 9}@xo.example",
            "Channel": "Chat",
            "Link": f"https://wbp.gladly.example/conversation/{month}-{number}",
            "Score": str(50 + number % 50),
        }
        for number in range(count)
    ]


@pytest.fixture
def land(unbuilt_home):
    def land(rows, **options):
        write_csv(unbuilt_home / "sources/wbp/qa.csv", rows, list((rows or audits(1))[0]))
        return extract(tenant_of(unbuilt_home), QA, None, **options)

    return land


def test_a_sheet_may_never_have_had_channels_but_may_not_lose_them(land):
    without = [{header: cell for header, cell in row.items() if header != "Channel"} for row in audits(3)]
    assert land(without) and land(audits(3))
    with pytest.raises(SourceError, match='its "Channel" column has gone'):
        land(without)


def test_later_rows_cannot_change_how_earlier_dates_are_read(unbuilt_home, land):
    first, second = audits(2)
    land([first | {"Date": "03/04/2026"}, second | {"Date": "03/15/2026"}])
    rows = [first | {"Date": "03/04/2026"}, second | {"Date": "13/04/2026"}]
    with pytest.raises(SourceError, match="row 2: its date was read as month_first, and newer rows would make it day"):
        land(rows)
    edit_text(unbuilt_home / "clients/wbp.yaml", "qa.csv}", "qa.csv, date_order: day_first}")
    assert land(rows)[0].parts[0].date_order == "day_first"


def test_withdrawing_a_snapshot_keeps_the_later_ones_and_does_not_take_it_in_again(unbuilt_home, land):
    for count in (30, 40, 50):
        land(audits(count))
    withdraw(tenant_of(unbuilt_home), QA, 2, "")
    assert [(batch.batch_id, batch.rows, batch.stored_rows) for batch in batches(unbuilt_home, QA)] == [
        (1, 30, 30),
        (4, 50, 20),
    ]
    assert land(audits(50)) == []
    withdraw(tenant_of(unbuilt_home), QA, 4, "")
    with pytest.raises(HeldBackError, match="which was withdrawn"):
        land(audits(50))


def test_a_withdrawal_that_stops_half_way_changes_nothing_and_can_be_repeated(unbuilt_home, land, monkeypatch):
    for count in (30, 40, 50, 60):
        land(audits(count))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Decisions, "add", lambda *_: 1 / 0)
        withdraw(tenant_of(unbuilt_home), QA, 2, "")
    assert [batch.rows for batch in batches(unbuilt_home, QA)] == [30, 40, 50, 60]
    withdraw(tenant_of(unbuilt_home), QA, 2, "")
    assert [batch.rows for batch in batches(unbuilt_home, QA)] == [30, 50, 60]


def test_what_a_damaged_batch_held_lands_again_once_it_is_withdrawn(unbuilt_home, land):
    for rows in (audits(30), audits(40), audits(45), [row | {"Coach": ""} for row in audits(50)]):
        land(rows)
    extract(tenant_of(unbuilt_home), WORK_SESSIONS, None)
    for feed in (QA, WORK_SESSIONS):
        (unbuilt_home / f"landing/wbp/{feed.name}/000002/part-1.csv.gz").write_bytes(b"x")
        withdraw(tenant_of(unbuilt_home), feed, 2, "")
    assert [batch.rows for batch in batches(unbuilt_home, QA)] == [30, 50]
    assert len(extract(tenant_of(unbuilt_home), WORK_SESSIONS, None)) == 1


def test_a_report_at_the_row_cap_waits_while_the_other_files_land(unbuilt_home):
    reports = unbuilt_home / "sources/wbp/gladly/work_sessions"
    edit_text(unbuilt_home / "clients/wbp.yaml", "/gladly}", "/gladly, row_cap: 10}")
    write_csv(reports / "cut.csv", read_csv(reports / "2026-03-02.csv")[:10])
    with pytest.raises(HeldBackError, match=r"cut\.csv: has exactly 10 rows"):
        extract(tenant_of(unbuilt_home), WORK_SESSIONS, None)
    assert len(batches(unbuilt_home, WORK_SESSIONS)) == 2
    (reports / "cut.csv").unlink()
    assert extract(tenant_of(unbuilt_home), WORK_SESSIONS, None) == []


@pytest.mark.parametrize("report", REPORTS, ids=lambda report: report.name)
def test_another_clients_report_never_lands_even_on_the_first_run(built, unbuilt_home, report):
    folder = f"gladly/{report.name}"
    theirs = [row for file in (built.root / "sources/kiw" / folder).iterdir() for row in read_csv(file)]
    write_csv(unbuilt_home / "sources/wbp" / folder / "0 theirs.csv", theirs)
    extract(tenant_of(unbuilt_home, "core"), ROSTER, None)
    with pytest.raises(HeldBackError, match=r"0 theirs\.csv: none of its \d+ agents and inboxes is on wbp's roster"):
        extract(tenant_of(unbuilt_home), report, None)
    assert [batch.parts[0].source[-14:] for batch in batches(unbuilt_home, report)] == [
        "2026-03-02.csv",
        "2026-03-03.csv",
    ]
