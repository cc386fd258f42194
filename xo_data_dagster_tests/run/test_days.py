from datetime import UTC, date, datetime, timedelta

import pytest

from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.extract.days import day_states, improvable_days
from xo_data_dagster.vendors.gladly.feeds import CONVERSATIONS, WORK_SESSIONS
from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster_tests.homes import read_csv, tenant_of, write_csv
from xo_data_dagster_tests.live import DAYS, backdate, batches, land, set_client

THREE_WEEKS = Window(date(2026, 3, 7), date(2026, 3, 27))
# The 9th ends at 04:00 UTC on the 10th.
END = datetime(2026, 3, 10, 4, tzinfo=UTC)


def read(root, window=THREE_WEEKS, only_missing=False, progress=print):
    """The first days of the windows that it lands."""
    before = len(batches(root, WORK_SESSIONS))
    Extraction(tenant_of(root), progress).read([WORK_SESSIONS], window, only_missing)
    return [batch.window[0].day for batch in batches(root, WORK_SESSIONS)[before:]]


def reports_asked(vendors):
    return sum(request.path.endswith("/reports") for request in vendors.gladly.requests)


@pytest.mark.parametrize(
    ("hours_after", "state"), [(-1, (False, False)), (1, (False, False)), (2, (True, False)), (168, (True, True))]
)
def test_a_day_is_complete_after_the_vendors_delay_and_final_after_its_restating(vendors, hours_after, state):
    land(vendors.root, WORK_SESSIONS)
    backdate(vendors.root, END + timedelta(hours=hours_after))
    day = day_states(tenant_of(vendors.root), WORK_SESSIONS)[DAYS.last_day]
    assert (day.is_complete, day.is_final) == state


def test_a_day_is_due_only_when_reading_it_again_would_advance_it(vendors):
    land(vendors.root, WORK_SESSIONS)
    backdate(vendors.root, END - timedelta(hours=12))
    days = Window(DAYS.first_day, date(2026, 3, 10)).days()
    due = [
        improvable_days(tenant_of(vendors.root), WORK_SESSIONS, days, END + timedelta(hours=hours))
        for hours in (1, 3, 130)
    ]
    assert [sorted(day.day for day in each) for each in due] == [[10], [9, 10], [7, 9, 10]]


def test_a_backfill_lands_newest_first_and_resumes_without_fetching_finished_days(vendors):
    progress = []
    vendors.gladly.fail(400, skip=2)
    assert read(vendors.root, progress=progress.append) == [21, 14]
    assert progress[0] == "Reading work_sessions: 7 of 21 days, about 1 min left"
    assert read(vendors.root) == [7]
    # The refused week was asked for in both forms.
    assert reports_asked(vendors) == 5


def test_one_bad_week_keeps_no_older_week_out(vendors):
    vendors.gladly.fail(400)
    assert read(vendors.root) == [14, 7]


def test_another_feeds_fault_does_not_make_the_next_run_a_resumption(vendors):
    vendors.sheets.unshared.add("wbp")
    for _ in range(2):
        Extraction(tenant_of(vendors.root), print).read([WORK_SESSIONS, QA], DAYS, only_missing=False)
    assert reports_asked(vendors) == 2


def test_days_that_are_asked_for_are_read_afresh_unless_only_the_missing_ones_are(vendors):
    assert read(vendors.root) == [21, 14, 7]
    path = vendors.root / "sources/wbp/gladly/work_sessions/2026-03-08.csv"
    write_csv(path, read_csv(path)[1:])
    assert (read(vendors.root, only_missing=True), reports_asked(vendors)) == ([], 3)
    # Only the week that has changed lands again.
    assert (read(vendors.root), reports_asked(vendors)) == ([7], 6)


def test_any_run_reads_the_days_that_may_have_been_restated(vendors):
    land(vendors.root, WORK_SESSIONS)
    backdate(vendors.root, END + timedelta(days=6))
    assert read(vendors.root, Window(date(2026, 3, 20), date(2026, 3, 20))) == [20, 9]


def test_a_stale_conversations_day_is_read_once_per_change_and_within_the_budget(vendors):
    set_client(vendors.root, "wbp", "gladly", stale_days_per_run=2)
    tenant = tenant_of(vendors.root)
    [rereading] = filter(None, (vendor.rereading(settings) for vendor, settings in tenant.vendors))
    # These stand for what a build would have found.
    changes = [(date(2026, 2, day), END.replace(tzinfo=None) + timedelta(days=day)) for day in (1, 10, 20)]
    landed = [Extraction(tenant_of(vendors.root), print).read_again(rereading, changes) for _ in range(3)]
    assert landed == [True, True, False]
    assert [batch.window[0].day for batch in batches(vendors.root, CONVERSATIONS)] == [10, 1, 20]
