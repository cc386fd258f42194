"""What the page says, and keeps to itself, when the sources are not as they should be."""

from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.findings.caveats import caveat
from xo_data_dagster.review.gold import ALL, UNTAGGED, Row
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.vendors.sheets.feeds import CSAT
from xo_data_dagster_tests.homes import read_csv, run_pipeline, tenant_of, write_csv
from xo_data_dagster_tests.review.weeks import SURGE_WEEK, changed, page_of, read_week

MONDAY = date(2026, 3, 2)


def test_a_faulty_sheet_is_named_until_it_is_put_back(home):
    path, tenant = home / "sources/wbp/csat.csv", tenant_of(home)
    rows = read_csv(path)
    write_csv(path, [{"Date": "2026-03-02"}])
    with pytest.raises(SourceError):
        extract(tenant, CSAT, None)
    assert "lack the latest data from: csat." in page_of(read_week(tenant, MONDAY, True))
    write_csv(path, rows)
    extract(tenant, CSAT, None)
    assert caveat(read_week(tenant, MONDAY, True)) is None


def test_a_name_pasted_as_a_channel_stays_out_of_the_clients_form_and_its_score_counts(home):
    qa = read_csv(home / "sources/wbp/qa.csv")
    write_csv(home / "sources/wbp/qa.csv", [row | {"Channel": "Agent 003"} for row in qa])
    run_pipeline(home)
    ours, theirs = (read_week(tenant_of(home), MONDAY, is_for_client) for is_for_client in (False, True))
    assert "AGENT 003" in page_of(ours)
    assert "AGENT 003" not in page_of(theirs)
    assert theirs.totals == ours.totals
    assert set(theirs.scopes) == {(channel.replace("AGENT 003", "(Other 1)"), line) for channel, line in ours.scopes}


@pytest.fixture(scope="module")
def week(planted):
    return read_week(tenant_of(planted), SURGE_WEEK, True)


@pytest.mark.xdist_group("review")
def test_lost_tagging_is_not_told_as_a_change_of_topics(week):
    shares = {"previous_share": Decimal("0.06"), "share": Decimal("0.5")}
    [first, *_] = findings(replace(week, changes=changed(week.changes, lambda row: row.topic_id == UNTAGGED, **shares)))
    assert first.detail.startswith("Tagging changed")
    assert "(Untagged) went from 6.0% to 50.0%" in first.detail


@pytest.mark.xdist_group("review")
def test_a_shift_of_channel_is_named_beside_a_change_within_topics(week):
    before = SURGE_WEEK - timedelta(weeks=1)
    scorecard = changed(week.scorecard, lambda row: row.channel != ALL, record_count=0)
    for monday, channel, count in [
        *((before, ALL, 100), (before, "Email", 20), (before, "Phone", 80)),
        *((SURGE_WEEK, ALL, 100), (SURGE_WEEK, "Email", 70), (SURGE_WEEK, "Phone", 30)),
    ]:
        place = (monday, channel)
        scorecard = changed(
            scorecard, lambda row, place=place: (row.period_start_date, row.channel) == place, record_count=count
        )
    changes = [Row(**vars(row) | {"mix_effect": Decimal(), "within_effect": row.total_effect}) for row in week.changes]
    [first, *_] = findings(replace(week, scorecard=scorecard, changes=changes))
    assert first.detail.startswith("Mostly within topics")
    assert "Email went from 20.0% to 70.0%" in first.detail
