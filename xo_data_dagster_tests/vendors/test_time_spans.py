"""The rules for time, on the models' compiled SQL and from landed files, with no dbt run."""

from collections import Counter
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import dagster as dg
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError, HeldBackError
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.load.bronze_plan import plan_batches
from xo_data_dagster.run.trial.database import open_trial
from xo_data_dagster.vendors.gladly.feeds import AGENT_DURATIONS
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster_tests.homes import read_csv, tenant_of, xo_data_here
from xo_data_dagster_tests.live import backdate, set_client
from xo_data_dagster_tests.vendors.small_home import land, small_home, write
from xo_data_dagster_tests.vendors.test_hours import AMOUNTS, SPANS, STATUSES

# Each changes its clocks on these days: at two, by half an hour, or so that midnight comes twice or never.
CHANGES = {
    "America/Chicago": ("2026-03-08", "2026-11-01"),
    "Australia/Lord_Howe": ("2026-04-05", "2026-10-04"),
    "America/Havana": ("2026-03-08", "2026-11-01"),
    "America/Santiago": ("2026-04-05", "2026-09-06"),
}
MINUTE = timedelta(minutes=1)
HOURS = "select eid, day(kpi_date) as day, status, sum(seconds) / 3600 as hours from {fct_time_spans} group by all"


@contextmanager
def tried(root, name="time_log"):
    land(root, "roster", "core")
    tenant, core = tenant_of(root), tenant_of(root, "core")
    feeds = ((tenant, tenant.feed(name)), (core, ROSTER))
    batches = {feed: plan_batches(owner, feed, owner.landing(feed).manifests()) for owner, feed in feeds}
    with open_trial(tenant, batches, root) as trial:
        yield trial


def hours(trial):
    return {(row["eid"], row["day"], row["status"]): row["hours"] for row in trial.read(HOURS)}


def random_spans(random):
    """Around each change of clocks, on a grid so coarse that many share a start or an end. Each has its own status."""
    spans = set()
    for day in sorted({day for days in CHANGES.values() for day in days}):
        for agent, count, grid in (("a1", 6, 30), ("a2", 25, 60), ("a3", 120, 1)):
            for _ in range(count):
                start = datetime.fromisoformat(f"{day}T00:00Z") + random.randrange(-1800, 1800, grid) * MINUTE
                minutes = random.choice([random.randrange(grid, longest + 1, grid) for longest in (60, 600)] + [1440])
                spans.add((agent, start, start + minutes * MINUTE))
    return random.sample(sorted(spans), len(spans))


def test_each_minute_goes_to_the_span_that_started_last_on_its_own_local_day(tmp_path):
    spans = random_spans(Random(15))
    holders = {}
    for number, (agent, start, end) in sorted(enumerate(spans), key=lambda each: (each[1][1], each[1][1] - each[1][2])):
        holders |= {(agent, start + at * MINUTE): str(number) for at in range((end - start) // MINUTE)}
    rows = [
        f"{agent},{number},{start.isoformat()},{end.isoformat()}" for number, (agent, start, end) in enumerate(spans)
    ]
    write(small_home(tmp_path, time_log={"folder": "time"}), "time/spans.csv", SPANS, *rows, *rows[::7])
    land(tmp_path, "time_log")
    with tried(tmp_path) as trial:
        assert len(trial.read("select 1 from {stg_time_log__time_spans}")) > len(spans)
        for zone in CHANGES:
            trial.read(f"update control.settings set timezone = '{zone}'")
            trial.replace("stg_time_log__time_spans", "from intermediate.stg_time_log__time_spans")
            found = Counter()
            for piece in trial.read("from {fct_time_spans}"):
                start, minutes = piece["started_at"].replace(tzinfo=UTC), int(piece["seconds"] / 60)
                assert piece["ended_at"] - piece["started_at"] == minutes * MINUTE
                held = (piece["agent_as_given"], piece["status"], piece["kpi_date"])
                found.update((*held, start + at * MINUTE) for at in range(minutes))
            local = ZoneInfo(zone)
            expected = [(agent, status, at.astimezone(local).date(), at) for (agent, at), status in holders.items()]
            assert dict(found) == dict.fromkeys(expected, 1), zone


def test_corrections_replace_what_they_correct_and_nothing_else(tmp_path):
    time_log = {"folder": "time", "duration_unit": "hours", "where": {"approved": ["yes"]}}
    small_home(tmp_path, time_log=time_log)
    roster = "EID,Full Name,Email,Client,Agent ID,Start Date,End Date"
    people = (
        "E1,One,1@xo.example,wbp,a1,,",
        "E2,Two,2@xo.example,wbp,a2,,2026-03-02",
        "E3,Three,3@xo.example,wbp,a2,2026-03-03,",
    )
    write(tmp_path, "sources/roster.csv", roster, *people)

    def span(day, first, last, status="Ready", agent="a1", approved="yes"):
        times = (f"2026-03-{day:02} {hour:02}:00" if hour else "" for hour in (first, last))
        return ",".join((agent, status, *times, "", "", approved))

    def amount(day, duration):
        return f"a1,Sheet,,,2026-03-{day:02},{duration},yes"

    night = "a2,Ready,2026-03-02 22:00,2026-03-03 06:00,,,yes"
    days = [span(day, 9, 17) for day in (2, 3, 4, 5, 6, 9)]
    for name, rows in (
        ("a", [*days, span(7, 9, None), span(8, 9, 8), night, amount(10, 8), amount(11, "x"), amount(12, 8)]),
        ("a", [span(2, 9, 16), span(3, 10, 17), span(4, 9, 17, approved="no"), span(8, 9, 10), amount(11, 3)]),
        ("b", [span(5, 9, 17, "Renamed", "E1"), span(7, 9, 11), amount(9, 2), span(10, 9, 10), amount(12, 0)]),
    ):
        write(tmp_path, f"time/{name}.csv", f"{SPANS},date,duration,approved", *rows)
        land(tmp_path, "time_log")
    with tried(tmp_path) as trial:
        assert hours(trial) == {
            ("E1", 2, "Ready"): 7,
            ("E1", 3, "Ready"): 7,
            ("E1", 5, "Renamed"): 8,
            # A file that is saved again keeps the records that it no longer holds.
            ("E1", 6, "Ready"): 8,
            ("E1", 7, "Ready"): 2,
            ("E1", 8, "Ready"): 1,
            ("E1", 9, "Sheet"): 2,
            ("E1", 10, "Ready"): 1,
            ("E1", 11, "Sheet"): 3,
            # The account changed hands at midnight.
            ("E2", 2, "Ready"): 2,
            ("E3", 3, "Ready"): 6,
        }
        listed = (
            "select exclusion_reason from {int_time_rows} where exclusion_reason is not null and not is_older_version"
        )
        assert trial.read(listed) == [{"exclusion_reason": "filtered"}]


def test_a_file_that_is_saved_again_replaces_the_time_that_it_still_tells_of_and_doubts_are_named(tmp_path):
    small_home(tmp_path, time_log={"folder": "time"}, statuses={"productive": ["Ready"]})
    # For each day of March: its spans as first saved, and as saved again.
    days = {
        2: ([(8, 10, "Ready"), (10, 12, "Ready")], [(10, 12, "Ready")]),
        3: ([(9, 17, "Ready")], [(10, 16, "Ready")]),
        4: ([(9, 17, "Ready"), (12, 13, "Lunch")], [(9, 17, "Ready"), (14, 15, "Lunch")]),
        5: ([(9, 17, "Ready"), (12, 13, "Lunch")], [(9, 17, "Ready")]),
        6: ([(9, 17, "Ready")], [(12, 13, "Lunch")]),
        7: ([(9, 17, "Ready"), (17, 18, "Training")], [(9, 17, "Ready")]),
        8: ([(9, 17, "Ready"), (17, 18, "Training")], [(9, 17, "Ready"), (17, 17, "Training")]),
    }
    for saving in (0, 1):
        rows = [
            f"a1,{status},2026-03-0{day} {first}:00,2026-03-0{day} {last}:00"
            for day, savings in days.items()
            for first, last, status in savings[saving]
        ]
        write(tmp_path, "time/export.csv", SPANS, *rows)
        land(tmp_path, "time_log")
    with tried(tmp_path) as trial:
        assert {at[1:]: total for at, total in hours(trial).items()} == {
            (2, "Ready"): 4,
            (3, "Ready"): 6,
            **{(day, status): total for day in (4, 6) for status, total in (("Ready", 7), ("Lunch", 1))},
            **{(day, "Ready"): 8 for day in (5, 7, 8)},
            (7, "Training"): 1,
        }
        trial.read("create or replace table control.run as select current_date as today")
        # Gone, cut, cut and put back, raised, and cut long ago.
        trial.replace(
            "int_reported_figures",
            """
            select
                date '2026-03-10' as kpi_date, 'agent' as subject_kind, 'billable_hours' as metric,
                true as is_restatement, current_date - age as published_at, *
            from (values
                ('gone', 0, 28800, null, null), ('cut', 1, 28800, 27000, null), ('back', 2, 28800, 0, 3),
                ('back', 1, 0, 28800, null), ('raised', 1, 3600, 7200, null), ('old', 30, 7200, 3600, null)
            ) as entries (subject_id, age, previous_total, total, next_publication)
            """,
        )
        doubts = trial.read("select day(kpi_date), eid, problem from {int_changed_hours} order by all")
        assert [tuple(row.values()) for row in doubts] == [
            *((day, "E1", "a span that time/export.csv no longer holds still counts") for day in (6, 7)),
            (10, "cut", "billable hours fell by 0.50"),
            (10, "gone", "billable hours fell by 8.00"),
        ]
        assert trial.read("select distinct occupancy from {agg_agent_time_daily}") == [{"occupancy": None}]


def test_an_open_span_of_gladlys_is_read_again_and_counts_once_it_has_ended(vendors):
    root, header = vendors.root, "Agent ID,Agent,Start time,End time,Duration (mins),Type,Context"
    assert AGENT_DURATIONS not in tenant_of(root).sources
    set_client(root, "wbp", "gladly", agent_durations=True, restated_days=1)
    set_client(root, "wbp", "statuses", productive=["ACTIVE/idle"], unbilled=["Idle"])
    agent = read_csv(root / "sources/roster.csv")[0]["Agent ID"]
    ended = f"{agent},,2026-03-08T14:00:00.250Z,2026-03-08T15:00:00Z,60,ACTIVE,IDLE"
    for day, end, context in ((8, "", "Lunch"), (9, "2026-03-08T15:30:00Z", "IDLE")):
        last = f"{agent},,2026-03-08T15:00:00Z,{end},,AWAY,{context}"
        write(root, "sources/wbp/gladly/agent_durations/march.csv", header, ended, last)
        extraction = Extraction(tenant_of(root), lambda _: None)
        extraction.read([AGENT_DURATIONS], Window(date(2026, 3, day), date(2026, 3, day)), only_missing=True)
        assert extraction.faults == {}
        # Over a day after the 8th had ended.
        backdate(root, "2026-03-10T05:00:00Z")
    with tried(root, "agent_durations") as trial:
        assert trial.read(
            "select status_class, seconds::double as seconds from {fct_time_spans} order by started_at"
        ) == [
            {"status_class": "productive", "seconds": 3599.75},
            {"status_class": "unbilled", "seconds": 1800},
        ]
        assert trial.read("select context from {agent_durations} where end_time is null") == [{"context": "Lunch"}]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (
            (AMOUNTS, "a1,Available,2026-03-02,7.5"),
            r'row 2, column D \("duration"\): duration is "7.5".*`duration_unit`',
        ),
        (("agent,status,started_at", "a1,Available,2026-03-02 09:00"), "started_at and ended_at, or date and duration"),
    ],
)
def test_a_file_that_gives_no_lengths_is_held_back_with_the_cause(tmp_path, lines, told):
    write(small_home(tmp_path, time_log={"folder": "time"}), "time/march.csv", *lines)
    with pytest.raises(HeldBackError, match=told):
        land(tmp_path, "time_log")


def test_a_status_in_two_lists_is_named_with_its_file_and_key(tmp_path):
    small_home(tmp_path, statuses={"productive": ["On Call"], "billable": ["on  call"]})
    with pytest.raises(ConfigError, match=r"wbp.yaml.*statuses.billable.*under `productive` too"):
        tenant_of(tmp_path)


def test_doctor_says_what_each_status_means_and_how_many_rows_would_count(tmp_path):
    small_home(tmp_path, time_log={"folder": "time", "columns": {"agent": "Who"}}, statuses=STATUSES)
    rows = [
        f"{agent},{status},2026-03-02,1:00:00" for agent, status in (("a1", "lunch"), ("a1", "Nap"), ("a7", "lunch"))
    ]
    write(tmp_path, "time/march.csv", "Who,Status,Date,Duration", *rows)
    said = " ".join(xo_data_here(tmp_path, "doctor").output.split())
    for words in ("time_log: 3 rows in 1 new file; 2 would count", "Nap 1 NOT KNOWN", "lunch 2 unbilled", "a7 1"):
        assert words in said
    assert "not known under `statuses`" in said


def test_only_a_client_that_names_a_source_of_time_has_its_asset(tmp_path):
    def sources_of_time(**settings):
        graph = build_definitions(Home.load(small_home(tmp_path, **settings))).resolve_asset_graph()
        names = ("bronze/time_log", "silver/time_logs", "bronze/gladly_agent_durations", "silver/agent_durations")
        return [graph.has(dg.AssetKey(["wbp", *name.split("/")])) for name in names]

    assert sources_of_time(gladly={"folder": "gladly"}) == [False] * 4
    assert (
        sources_of_time(gladly={"folder": "gladly", "agent_durations": True}, time_log={"folder": "time"}) == [True] * 4
    )
