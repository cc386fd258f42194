"""The compiled queue models, on generated schedules and contacts, against a count of every minute."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate
from zoneinfo import ZoneInfo

import duckdb
import pytest

from xo_data_dagster.config.client import Client
from xo_data_dagster.run.load.control import SQL_TYPES
from xo_data_dagster.run.load.queue_settings import queue_settings
from xo_data_dagster.run.trial.compiled import compiled_models

# A week and a half before each change of clocks. Santiago's are at midnight, and Lord Howe's are of half an hour.
FIRST_DAYS = [
    ("America/New_York", date(2026, 2, 26)),
    ("America/New_York", date(2026, 10, 22)),
    ("America/Santiago", date(2026, 3, 26)),
    ("America/Santiago", date(2026, 8, 27)),
    ("Australia/Lord_Howe", date(2026, 3, 26)),
    ("Pacific/Chatham", date(2026, 9, 17)),
]
DAYS, DAY = 21, 24 * 60
WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WITHIN = {"Email": 4 * 60, "Chat": 30 * 60}
MODELS = [
    "int_channel_spellings",
    "int_queued_contacts",
    "int_queue_days",
    "int_business_clock",
    "int_inbox_months",
    "fct_queued_contacts",
    "agg_queue_half_hourly",
    "agg_backlog_daily",
    "int_backlog_days",
]
EMPTY = {
    "int_merges": "id_kind text, absorbed_id text, survivor_id text",
    "int_roster_matches": "match_on text, match_value text, from_date date, to_date date, eid text",
    "int_work_sessions": "feed text, kpi_date date",
    "dim_inbox": "inbox_id text, line_of_business text, staffed_by text",
}


@dataclass(frozen=True)
class Contact:
    """Its times are minutes since the first UTC midnight. One that still waits has no answer."""

    channel: str
    inbox: str | None
    queued: int
    answered: int | None


class Case:
    def __init__(self, zone, first_day):
        chance = random.Random(f"{zone} {first_day}")
        self.zone, self.first_day = zone, first_day
        self.start = datetime.combine(first_day, datetime.min.time(), ZoneInfo("UTC"))
        self.walls = [(self.start + timedelta(minutes=at)).astimezone(ZoneInfo(zone)) for at in range((DAYS + 2) * DAY)]
        [change] = [at for at in range(1, DAYS * DAY) if self.walls[at].utcoffset() != self.walls[at - 1].utcoffset()]
        # Each day's end, by the minute that follows it.
        self.day_ends = {wall.date(): at + 1 for at, wall in enumerate(self.walls)}

        self.schedules = {first_day + timedelta(days): self._week(chance) for days in (0, 5, 14)}
        # Hours that begin and end inside the time that the clocks skip or repeat.
        for wall in self.walls[change - 1 : change + 1]:
            night = [(20, 70), (100, 140), (170, 200), (225, 600), (1390, 1420), (1430, DAY)]
            self.schedules[first_day + timedelta(5)][wall.weekday()] = night
        self.holidays = [first_day + timedelta(days) for days in (4, 15, 16)]
        self.open_minutes = list(accumulate(map(self._is_open, self.walls), initial=0))

        edges = [at for at in self.day_ends.values() if at < DAYS * DAY]

        def minute():
            near_change, near_midnight = change + chance.randint(-90, 90), chance.choice(edges) - chance.randint(0, 1)
            return chance.choice([chance.randrange(DAYS * DAY), near_change, near_midnight])

        self.contacts = [Contact("Email", "rare", DAY, 3 * DAY), Contact("Email", "rare", 9 * DAY, 9 * DAY)]
        for _ in range(400):
            queued, answered = sorted([minute(), minute()])
            queue = chance.choice(["Email", "Email", "Chat", "SMS"]), chance.choice([None, *"abcdefgh"])
            self.contacts.append(Contact(*queue, queued, answered if chance.random() < 0.95 else None))

    @staticmethod
    def _week(chance):
        """Each weekday's spans, in minutes. Sunday is closed, and Wednesday never closes."""
        edges = [sorted(chance.sample(range(DAY + 1), 2 * chance.randint(1, 3))) for _ in WEEK]
        week = [list(zip(day[::2], day[1::2], strict=True)) for day in edges]
        week[2], week[6] = [(0, DAY)], []
        return week

    def _is_open(self, wall):
        week = self.schedules[max((day for day in self.schedules if day <= wall.date()), default=self.first_day)]
        spans = () if wall.date() in self.holidays else week[wall.weekday()]
        return any(opens <= wall.hour * 60 + wall.minute < closes for opens, closes in spans)

    def waited(self, contact, until):
        """Minutes, on its rule's clock."""
        if contact.channel == "Email":
            return self.open_minutes[until] - self.open_minutes[contact.queued]
        return until - contact.queued

    def client(self):
        def typed(spans):
            return [
                "{:02}:{:02}-{:02}:{:02}".format(*divmod(opens, 60), *divmod(closes, 60)) for opens, closes in spans
            ]

        return Client.model_validate(
            {
                "name": "Acme",
                "timezone": self.zone,
                "start_date": self.first_day,
                "service_levels": [
                    {"channel": "Email", "within": "4h", "clock": "business"},
                    {"channel": "Chat", "within": "1d 6h"},
                ],
                "business_hours": [
                    {"from": day, "holidays": self.holidays, **dict(zip(WEEK, map(typed, week), strict=True))}
                    for day, week in self.schedules.items()
                ],
            }
        )


def build(case):
    models = compiled_models()
    database = duckdb.connect(config={"threads": 1})
    database.execute("create schema control; create schema intermediate; create schema gold")
    for name, (columns, rows) in queue_settings(case.client()).items():
        types = ", ".join(f"{column} {SQL_TYPES[kind]}" for column, kind in columns.items())
        database.execute(f"create table control.{name} ({types})")
        database.execute(f"insert into control.{name} select unnest(?, recursive := true)", [rows])
    database.execute("create table control.settings as select ? as timezone", [case.zone])
    database.execute("create table control.channel_spellings (spelling text, channel text)")
    database.execute("create table control.feed_days (feed text, kpi_date date)")
    for name, columns in EMPTY.items():
        database.execute(f"create table {models[name].relation} ({columns})")
    first, *others = (name for name in models["int_queued_contacts"].parents if name.startswith("stg_"))
    for name in others:
        database.execute(f"create table {models[name].relation} (feed text)")
    database.execute(
        f"""
        create table {models[first].relation} as
        select
            'calls' as feed, contact_id, channel as channel_as_typed, inbox as inbox_id,
            $start + to_minutes(queued) as queued_at, $start + to_minutes(answered) as waited_until,
            if(answered is null, 'waiting', 'answered') as outcome
        from (select unnest($contacts, recursive := true))
        """,
        {
            "start": case.start.replace(tzinfo=None),
            "contacts": [{"contact_id": str(at), **vars(contact)} for at, contact in enumerate(case.contacts)],
        },
    )
    for name in MODELS:
        database.execute(f"create table {models[name].relation} as {models[name].sql}")
    return lambda name, columns: database.execute(f"select {columns} from {models[name].relation}").fetchall()


@pytest.fixture(scope="module", params=FIRST_DAYS, ids=lambda param: "{} {}".format(*param))
def case_and_gold(request):
    case = Case(*request.param)
    return case, build(case)


def test_a_business_wait_equals_a_count_of_its_open_minutes(case_and_gold):
    case, gold = case_and_gold
    latest = max(contact.queued for contact in case.contacts)
    expected = {}
    for at, contact in enumerate(case.contacts):
        until = latest if contact.answered is None else contact.answered
        on_its_clock = case.waited(contact, until) * 60 if contact.channel in WITHIN else None
        expected[str(at)] = ((until - contact.queued) * 60, on_its_clock)
    found = gold("fct_queued_contacts", "contact_id, wait_time, clock_wait_time")
    assert {contact_id: tuple(waits) for contact_id, *waits in found} == expected


def test_a_contact_counts_in_the_half_hour_that_the_wall_clock_showed(case_and_gold):
    case, gold = case_and_gold
    walls = [case.walls[contact.queued] for contact in case.contacts]
    found = Counter()
    for day, half_hour, offered in gold("agg_queue_half_hourly", "kpi_date, half_hour, offered_count"):
        found[day, half_hour] += offered
    assert found == Counter((wall.date(), f"{wall.hour:02}:{wall.minute // 30 * 30:02}") for wall in walls)


def test_each_days_backlog_is_what_still_waited_at_its_last_minute(case_and_gold):
    case, gold = case_and_gold
    last_day = max(case.walls[contact.answered or contact.queued].date() for contact in case.contacts)
    waiting, listed = defaultdict(list), Counter()
    for at, contact in enumerate(case.contacts):
        for day, end in case.day_ends.items():
            if day <= last_day and contact.queued < end and (contact.answered is None or contact.answered >= end):
                is_overdue = contact.channel in WITHIN and case.waited(contact, end) > WITHIN[contact.channel]
                waiting[day, contact.channel, contact.inbox].append((end - contact.queued, is_overdue))
                listed[str(at), day] += 1
    expected = {
        queue_day: (
            len(waits),
            sum(is_overdue for _, is_overdue in waits),
            max(age for age, _ in waits) * 60,
            sum(age < DAY for age, _ in waits),
            sum(DAY <= age <= 3 * DAY for age, _ in waits),
            sum(age > 3 * DAY for age, _ in waits),
        )
        for queue_day, waits in waiting.items()
    }
    levels = "backlog_count, overdue_count, oldest_wait_time"
    ages = "under_one_day_count, one_to_three_days_count, over_three_days_count"
    found = gold("agg_backlog_daily", f"kpi_date, channel, inbox_id, {levels}, {ages}")
    assert {row[:3]: row[3:] for row in found if row[3:] != (0, 0, None, 0, 0, 0)} == expected
    assert Counter(gold("int_backlog_days", "contact_id, kpi_date")) == listed
