import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.pace import Pace
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.vendors.gladly.feeds import AGENTS, WORK_SESSIONS
from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster.vendors.sprout.feeds import CASES, MESSAGES, TAGS
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.live import DAYS, MARKER, batches, land

EVERY_KIND = [("gladly", WORK_SESSIONS), ("gladly", AGENTS), ("sheets", QA), ("sprout", MESSAGES), ("sprout", CASES)]
by_source = pytest.mark.parametrize(("vendor", "feed"), EVERY_KIND, ids=[feed.table for _, feed in EVERY_KIND])


@by_source
def test_a_brief_fault_on_every_page_loses_no_row(vendors, vendor, feed):
    stand_in = getattr(vendors, vendor)
    # Signing in to Google and reading the tab share their tries.
    update_settings(vendors.root / "platform.yaml", retries={"attempts": 5, "first_wait_seconds": 0})
    land(vendors.root, feed)
    [undisturbed], pages = batches(vendors.root, feed), len(stand_in.requests)
    for fault in ({"status": 429}, {"status": 500}, {"cut_off": True}):
        # Each page fails twice, once the one before it has got through.
        for page in range(pages):
            stand_in.fail(skip=page, times=2, **fault)
        asked_before = len(stand_in.requests)
        land(vendors.root, feed)
        assert len(stand_in.requests) - asked_before == 3 * pages
        assert batches(vendors.root, feed)[-1].checksum == undisturbed.checksum


@by_source
@pytest.mark.parametrize("status", [200, 302, 400, 401, 403, 500])
def test_a_lasting_fault_lands_nothing_and_repeats_no_secret(vendors, vendor, feed, status):
    stand_in = getattr(vendors, vendor)
    elsewhere = {"Location": f"{vendors.slack.url}/{MARKER}"}
    stand_in.fail(
        status, "oops", elsewhere, times=None, when=lambda request: request.path != "/token", echo_credentials=True
    )
    with pytest.raises(SourceError, match=f"answered {status}") as raised:
        land(vendors.root, feed)
    asked = [request for request in stand_in.requests if request.path != "/token"]
    forms = 2 if (feed, status) == (WORK_SESSIONS, 400) else 1
    assert len(asked) == (3 if status in (200, 500) else forms)
    assert MARKER not in str(raised.value)
    assert asked[0].headers["Authorization"].split()[1][:40] not in str(raised.value)
    assert (vendors.slack.requests, batches(vendors.root, feed)) == ([], [])


def test_retry_after_is_honoured_and_an_endless_one_is_not_waited_for(vendors):
    vendors.sprout.fail(429, headers={"Retry-After": "1"})
    land(vendors.root, TAGS)
    refused, accepted = vendors.sprout.requests
    assert accepted.time - refused.time >= 1
    vendors.sprout.fail(429, headers={"Retry-After": "86400"})
    with pytest.raises(SourceError, match="on the last of 1 tries"):
        land(vendors.root, TAGS)


def test_a_refused_credential_is_tried_once_and_holds_back_no_other_vendor(vendors, monkeypatch):
    monkeypatch.setenv("DEMO_GLADLY_TOKEN", "wrong")
    tenant = tenant_of(vendors.root)
    extraction = Extraction(tenant, print)
    extraction.read(tenant.feeds, DAYS, only_missing=False)
    assert len(vendors.gladly.requests) == 1
    assert {feed.vendor for feed in extraction.faults} == {"gladly"}
    assert "Replace DEMO_GLADLY_TOKEN" in str(extraction.faults[AGENTS])
    assert batches(vendors.root, QA)


def take_turn(pace):
    with pace.turn():
        return time.time()


def test_processes_share_one_pace(tmp_path):
    pace = Pace(tmp_path, "vendor", requests=2, period_seconds=0.5)
    with ProcessPoolExecutor(2, mp_context=get_context("fork")) as processes:
        started = time.time()
        turns = sorted(processes.map(take_turn, [pace] * 6))
    assert all(turn - started >= number // 2 * 0.5 for number, turn in enumerate(turns))
