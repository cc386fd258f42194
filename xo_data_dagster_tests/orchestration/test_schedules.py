from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import dagster as dg
import pytest
from dagster._utils.schedules import schedule_execution_time_iterator

from xo_data_dagster.orchestration.automation.catch_up import catch_up_sensor, newest_month
from xo_data_dagster.orchestration.automation.schedules import schedules
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.tags import FIRST_DAY_TAG, LAST_DAY_TAG
from xo_data_dagster.readers.source import Window
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.live import ZONE, set_client


def ticks(schedule, start, count):
    times = schedule_execution_time_iterator(start.timestamp(), schedule.cron_schedule, schedule.execution_timezone)
    return list(islice(times, count))


def days_asked(request):
    return request.tags[FIRST_DAY_TAG], request.tags[LAST_DAY_TAG]


@pytest.mark.parametrize("at", ["1:30", "02:30", "06:00"])
@pytest.mark.parametrize("day", [date(2026, 3, 8), date(2026, 11, 1)])
def test_a_clock_change_day_runs_once(vendors, day, at):
    set_client(vendors.root, "wbp", "schedule", daily=at)
    [daily] = schedules(tenant_of(vendors.root))
    eve = datetime.combine(day - timedelta(days=1), datetime.min.time(), ZoneInfo(ZONE))
    assert [(tick.date() - day).days for tick in ticks(daily, eve, 3)] == [-1, 0, 1]


def test_the_daily_run_reaches_back_over_the_restated_days_and_intraday_runs_over_yesterday(vendors):
    set_client(vendors.root, "cnd", "schedule", intraday=["08:00", "17:00"])
    daily, intraday = schedules(tenant_of(vendors.root, "cnd"))
    midnight = datetime(2026, 5, 20, tzinfo=ZoneInfo(ZONE))
    assert [tick.hour for tick in ticks(intraday, midnight, 3)] == [8, 17, 8]
    for schedule, first_day in ((daily, "2026-05-12"), (intraday, "2026-05-19")):
        context = dg.build_schedule_context(scheduled_execution_time=ticks(schedule, midnight, 1)[0])
        [request] = schedule.evaluate_tick(context).run_requests
        assert days_asked(request) == (first_day, "2026-05-20")
        assert schedule.default_status == dg.DefaultScheduleStatus.RUNNING


def test_a_backfill_takes_the_newest_month_at_most():
    assert newest_month({date(2026, 1, 1), date(2026, 3, 1), date(2026, 3, 2), date(2026, 4, 1)}) == Window(
        date(2026, 3, 2), date(2026, 4, 1)
    )


def test_days_that_were_just_tried_make_way_for_older_ones(vendors):
    sensor = catch_up_sensor(tenant_of(vendors.root).home, "wbp")
    assert sensor.default_status == dg.DefaultSensorStatus.RUNNING
    with open_instance(vendors.root) as instance:
        context = dg.build_sensor_context(instance)
        newer, older = (days_asked(sensor(context)) for _ in range(2))
    assert date.fromisoformat(newer[0]) - date.fromisoformat(older[1]) == timedelta(days=1)
