"""The example of a user's model, on the emulator's client, with hours that can be priced by hand."""

from datetime import date
from decimal import Decimal

from xo_data_dagster.config.example import write_example
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster_tests.homes import edit_text
from xo_data_dagster_tests.vendors.small_home import write

# 8 hours at 24 and 2.5 at 30 are 267, and the one band takes in any QA score: 3% of 267 is 8.01.
BY_HAND = [
    (date(2026, 3, 1), item, description, *map(Decimal, figures))
    for item, description, *figures in (
        ("hours from 2026-01-01", "Billable hours", "8", "24", "192"),
        ("hours from 2026-03-08", "Billable hours", "2.5", "30", "75"),
        ("qa", "Any", "0.03", "267", "8.01"),
    )
]


def add_hours_and_example(root, eid):
    client = root / "clients/cnd.yaml"
    update_settings(client, time_log={"folder": "time", "duration_unit": "hours"}, statuses={"productive": ["On"]})
    write(root, "time/march.csv", "agent,status,date,duration", f"{eid},On,2026-03-07,8", f"{eid},On,2026-03-08,2.5")
    write_example(root, client)
    write(root, "sources/cnd/rate_card.csv", "Valid From,Hourly Rate,Start", "2026-01-01,24,a", "2026-03-08,30,b")
    write(root, "sources/cnd/bonus_bands.csv", "Metric,Band,At Least,Below,Bonus", "qa,Any,,,3%")


def break_one_and_add_a_view(root):
    edit_text(root / "models/cnd/invoice_lines.sql", "/ 3600", "/ 60")
    write(root, "models/cnd/tests/is_free.sql", "select * from {{ ref('invoice_lines') }} where amount > 0")
    write(root, "models/cnd/rates.sql", """select hourly_rate, "START" from {{ source('tables', 'rate_card') }}""")
    view = "{{ config(materialized='view') }} select max(hourly_rate) as rate from {{ ref('rates') }}"
    write(root, "models/cnd/top_rate.sql", view)
