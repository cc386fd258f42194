from datetime import date
from decimal import Decimal

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings import findings
from xo_data_dagster.review.gold import ALL, Row
from xo_data_dagster.review.period import Period

MONDAY = date(2026, 3, 2)


def test_a_gap_from_others_whose_records_never_vary_is_told_first():
    kind = {"unit": "seconds", "places": 0, "record_noun": "contacts", "shown_beside": None, "belongs_to": "work"}
    kind |= {"metric_kind": "time"}
    metrics = {
        "contacts": Row(metric_name="Contacts", page_role="volume", **kind),
        "aht": Row(metric_name="AHT", page_role="work_time", **kind),
    }
    scope = {"period_start_date": MONDAY, "channel": ALL, "line_of_business": ALL, "target": None}
    total = Row(metric="aht", record_count=60, metric_value=Decimal(150), is_clear_change=None, **scope)
    worse = {"metric": "aht", "verdict": "worse", "subject_kind": "agent"}
    gaps = [
        Row(subject_id=name, subject_name=name, gap=Decimal(gap), gap_to_flag=Decimal(needed), **worse)
        for name, gap, needed in [("Agent 1", 400, 100), ("Agent 2", 300, 0)]
    ]
    week = Figures("Simulated", Period("week", MONDAY), False, metrics, {}, [total], comparisons=gaps)
    assert [found.detail for found in findings(week)] == ["Agent 2: AHT +300 s. Agent 1: AHT +400 s."]
