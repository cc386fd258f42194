"""A Gladly account that lacks a report or a column."""

import re
import shutil
from datetime import date

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.errors import ConfigError, SourceError
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.readers.source import Window
from xo_data_dagster.vendors.gladly.feeds import (
    AGENTS,
    CONTACT_TIMESTAMPS,
    CONVERSATION_TIMESTAMPS,
    CONVERSATIONS,
    WORK_SESSIONS,
)
from xo_data_dagster_tests.homes import land_files, query, read_csv, run_pipeline, tenant_of, write_csv
from xo_data_dagster_tests.live import DAYS, land, set_client

FIRST_DAY = date(2026, 3, 7)
UNKNOWN = [
    *("phone_count", "total_hold_time", "avg_hold_time", "ivr_entry_count", "fcr_eligible_count", "fcr_count"),
    *("fcr_rate", "payment_count", "total_payment_amount", "total_after_contact_time", "avg_aht"),
    "avg_first_response_time",
]


def drop_columns(root, feed, *headers):
    for path in (root / "sources/wbp/gladly" / feed.name).iterdir():
        if rows := read_csv(path):
            write_csv(path, [{key: cell for key, cell in row.items() if key not in headers} for row in rows])


def advised(read, *arguments):
    """The settings that the error says to add."""
    with pytest.raises(SourceError) as raised:
        read(*arguments)
    return YAML(typ="safe").load(re.search("add `(.*?)` under `gladly:`", str(raised.value))[1])


def test_following_the_errors_gives_complete_days_with_null_for_what_is_not_known(vendors):
    root = vendors.root
    land(root, CONVERSATION_TIMESTAMPS, Window(FIRST_DAY, FIRST_DAY))
    vendors.gladly.unserved = {"contact_timestamps", "conversation_timestamps"}
    drop_columns(root, CONVERSATIONS, "Is FCR Success", "Times Closed", "Payment Amount - Completed USD")
    drop_columns(root, WORK_SESSIONS, "inbox_id", "status", "work_session_after_contact_time_sec")
    vendors.gladly.fail(403, when=lambda request: request.path.endswith("/agents"))
    feeds = (CONTACT_TIMESTAMPS, CONVERSATION_TIMESTAMPS, AGENTS)
    without = [advised(land, root, feed)["without"][0] for feed in feeds]
    columns = [advised(land, root, feed)["optional_columns"] for feed in (CONVERSATIONS, WORK_SESSIONS)]
    set_client(root, "wbp", "gladly", without=without, optional_columns=columns[0] | columns[1])

    outcome = run_pipeline(root, window=DAYS)

    days = f"kpi_date between '{FIRST_DAY}' and '{DAYS.last_day}'"
    calls = f"gold.agg_wbp_agent_channel_daily where channel = 'Phone' and contact_count > 0 and {days}"
    counts = ", ".join(f"count({column})" for column in UNKNOWN)
    assert query(root, f"select count(avg_handle_time) > 0, {counts} from {calls}") == [(True, *[0] * len(UNKNOWN))]
    assert query(root, f"select is_complete from gold.dim_date where {days}") == [(True,)] * 3
    # The one day of topics that had landed stays.
    tagged = "select kpi_date, sum(contact_count - untagged_contact_count) > 0 from gold.agg_wbp_agent_daily"
    assert [known for _, known in query(root, f"{tagged} where {days} group by all order by all")] == [True, None, None]
    warnings = {check.name for check in outcome.build.checks if not check.passed}
    assert not warnings & {"join_match_rates", "stale_conversations", "untagged_share"}


def test_a_folder_that_is_empty_or_missing_says_how_to_leave_its_report_out(unbuilt_home):
    folder = unbuilt_home / "sources/wbp/gladly/conversations"
    shutil.rmtree(folder)
    advice = advised(land_files, unbuilt_home)
    folder.mkdir()
    assert advised(land_files, unbuilt_home) == advice == {"without": ["conversations"]}
    set_client(unbuilt_home, "wbp", "gladly", **advice)
    land_files(unbuilt_home)
    assert CONVERSATIONS not in tenant_of(unbuilt_home).landed_feeds


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"without": ["work_sessions"]}, "cannot name work_sessions. What can be left out is: conversations, "),
        ({"optional_columns": {"conversations": ["Conversation ID"]}}, "What can be missing is: last_channel, "),
        ({"optional_columns": {"conversation": ["Times Closed"]}}, "conversations"),
    ],
)
def test_what_every_figure_needs_cannot_be_left_out(unbuilt_home, settings, message):
    set_client(unbuilt_home, "wbp", "gladly", **settings)
    with pytest.raises(ConfigError, match=message):
        tenant_of(unbuilt_home)


def test_a_report_that_is_left_out_has_no_asset(unbuilt_home):
    set_client(unbuilt_home, "wbp", "gladly", without=["contact_timestamps"])
    specs = Specs(tenant_of(unbuilt_home))
    shown = {
        key.path[-1] for spec in (*specs.bronze, *specs.models) for key in (spec.key, *(d.asset_key for d in spec.deps))
    }
    assert {"gladly_conversations", "conversations"} <= shown
    assert not {"gladly_contact_timestamps", "contact_timestamps"} & shown
