from datetime import date
from decimal import Decimal

import pytest

from xo_data_dagster.errors import ConfigError
from xo_data_dagster.run.load.queue_settings import queue_settings
from xo_data_dagster_tests.config.test_home import CLIENT, load

HOURS = '\nbusiness_hours: {mon-fri: "09:00-17:00"}'


def rows(root, text):
    tables = queue_settings(load(root, acme=CLIENT + text).client("acme"))
    return {name: [tuple(row.values()) for row in table] for name, (_, table) in tables.items()}


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("20s", 20), ("2 Minutes", 120), ("1.5h", 5400), ("1h 30m", 5400), ("2d", 172_800), ("0:00:20", 20), ("0", 0)],
)
def test_a_duration_is_read_in_its_unit(tmp_path, typed, seconds):
    [rule] = rows(tmp_path, f'service_levels: {{within: "{typed}", short_abandon: "{typed}"}}')["service_levels"]
    assert rule == (1, None, None, date(1900, 1, 1), seconds, seconds, True, "calendar")


def test_dated_rules_and_hours_reach_dbt_as_rows(tmp_path):
    found = rows(
        tmp_path,
        """
service_levels:
  - {channel: Email, line_of_business: Sales, within: 8h, clock: Business, short_abandon: All, from: 2026-06-01}
business_hours:
  - {sun-mon: "9:00-12:00, 12:00-24:00", Saturday: closed, holidays: [2026-12-25]}
  - {from: 2026-07-01, tue: [10:00 - 14:30], holidays: []}
""",
    )
    always, july = date(1900, 1, 1), date(2026, 7, 1)
    assert found == {
        "service_levels": [(1, "Email", "Sales", date(2026, 6, 1), Decimal(28_800), 0, False, "business")],
        "business_hours": [
            *((always, weekday, *span) for weekday in (1, 7) for span in ((540, 720), (720, 1440))),
            (july, 2, 600, 870),
        ],
        "holidays": [(date(2026, 12, 25),)],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("service_levels: [{channel: Phone}]", "`service_levels[1].within` is missing"),
        ("service_levels: [{within: 20s}, {within: soon}]", "`service_levels[2].within` is not a duration"),
        ("service_levels: [{within: 24}]", "`service_levels[1].within` is not a duration"),
        ("service_levels: [{within: -5s}]", "`service_levels[1].within` is not a duration"),
        ("service_levels: [{within: 7:30}]", "`service_levels[1].within` is not a duration"),
        ("service_levels: [{within: 400d}]", "`service_levels[1].within` is longer than a year"),
        ("service_levels: [{within: 1m, short_abandon: 5 ms}]", "`service_levels[1].short_abandon` is not a duration"),
        ("service_levels: [{within: 1m, chanel: Phone}]", "`service_levels[1].chanel` is not known"),
        ("service_levels: [{within: 1m, from: June}]", "`service_levels[1].from` is not a date"),
        ("service_levels: [{within: 1m, clock: office}]", "`service_levels[1].clock` should be 'calendar' or"),
        ("service_levels: [{within: 1m, channel: chat}, {within: 2m, channel: Chat}]", "`service_levels[2]` covers"),
        ("service_levels: [{within: 1d, clock: BUSINESS}]" + HOURS, "`service_levels[1].within` cannot be in days"),
        ("service_levels: [{within: 8h, clock: business}]", "`service_levels[1].clock` needs `business_hours`"),
        (
            "service_levels: [{within: 8h, clock: business}]" + HOURS.replace("{", "{from: 2026-04-01, "),
            "`service_levels[1].clock` needs `business_hours` that are in force on 2026-03-02",
        ),
        ("business_hours: {mon-fri: 17:00-09:00}", "`business_hours.mon-fri` has hours that run backwards"),
        ("business_hours: {sat: 09:00-09:00}", "`business_hours.sat` has hours that run backwards"),
        ("business_hours: {sat: 9am-5pm}", "`business_hours.sat` needs hours on the 24-hour clock"),
        ("business_hours: {sat: 09:00-24:30}", "`business_hours.sat` needs hours on the 24-hour clock"),
        ("business_hours: {sat: [09:00-13:00, 12:00-17:00]}", "`business_hours.sat` has hours that overlap"),
        (
            "business_hours: {mon-fri: 09:00-17:00, fri: 10:00-11:00}",
            "`business_hours.fri` has hours that overlap those of `mon-fri` on Friday",
        ),
        ("business_hours: {mon-fri: 09:00-17:00, wed: closed}", "`business_hours.wed` is closed, but `mon-fri`"),
        ("business_hours: {weekdays: 09:00-17:00}", "`business_hours.weekdays` is not known"),
        ("business_hours: {holidays: [2026-12-25]}", "`business_hours` has no open hours"),
        ("business_hours: {mon: 09:00-17:00, holidays: [Christmas]}", "`business_hours.holidays[1]` is not a date"),
        ("business_hours: [{mon: 09:00-17:00}, {tue: 09:00-17:00}]", "`business_hours[2]` starts on the same day"),
        ("service_levels: []", "`service_levels` is an empty list. Put something in it, or remove the key."),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(tmp_path, text, message):
    with pytest.raises(ConfigError) as raised:
        load(tmp_path, acme=CLIENT + text).client("acme")
    assert f"acme.yaml: {message}" in str(raised.value)
