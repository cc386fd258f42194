from collections import Counter
from decimal import Decimal

import pytest

from xo_data_dagster.review.findings import findings
from xo_data_dagster_tests.homes import query, tenant_of
from xo_data_dagster_tests.review.weeks import (
    FIRST_WEEK,
    OVERALL,
    QUIET_WEEK,
    SLOW_AGENT,
    SLOW_WEEK,
    SURGE_WEEK,
    SURGING_TOPIC,
    read_week,
    rows,
    view,
)

pytestmark = pytest.mark.xdist_group("review")


def flagged(root, week):
    marked = view(root, "rpt_fair_comparison", week, "subject_kind = 'agent' and verdict in ('better', 'worse')")
    return {(row.subject_id, row.metric, row.verdict) for row in marked}


def told(root, week):
    return [f"{finding.headline}. {finding.detail}" for finding in findings(read_week(tenant_of(root), week, False))]


def test_a_surge_in_a_slow_topic_is_put_down_to_mix_and_to_no_agent(planted):
    first, *_ = told(planted, SURGE_WEEK)
    assert first.startswith("AHT rose by")
    assert "Mostly topic mix" in first
    assert f"{SURGING_TOPIC} went from" in first
    assert flagged(planted, SURGE_WEEK) == set()


def test_one_slow_agent_is_the_only_one_flagged_and_shows_within_topics(planted):
    parts = view(planted, "rpt_change_by_topic", SLOW_WEEK, "metric = 'aht'")
    [slow] = view(planted, "rpt_fair_comparison", SLOW_WEEK, f"metric = 'aht' and subject_id = '{SLOW_AGENT}'")
    [everyone] = view(planted, "rpt_scorecard", SLOW_WEEK, f"metric = 'aht' and {OVERALL}")
    # The agent takes 1.6 times as long, so 0.6 / 1.6 of their time is the excess.
    excess = slow.metric_value * slow.record_count * Decimal("0.375") / everyone.record_count
    assert sum(part.within_effect for part in parts) == pytest.approx(excess, rel=Decimal("0.5"))
    assert flagged(planted, SLOW_WEEK) == {(SLOW_AGENT, "aht", "worse")}
    assert "1 agent did worse than others on the same work. Agent 005" in " ".join(told(planted, SLOW_WEEK))


def test_nobody_is_flagged_when_nothing_is_planted(planted):
    assert flagged(planted, FIRST_WEEK) == flagged(planted, QUIET_WEEK) == set()
    assert any(line.startswith("No agent or team stands out") for line in told(planted, QUIET_WEEK))


def test_the_parts_of_every_change_add_up_to_it_exactly(planted):
    parts = (
        "select period_start_date, metric, sum(mix_effect + within_effect) from gold.rpt_change_by_topic group by all"
    )
    changes = f"""
        select period_start_date, metric, value_change from gold.rpt_scorecard
        where {OVERALL} and metric <> 'contacts' and value_change is not null
            and metric in (select metric from gold.dim_metric where belongs_to = 'work')
    """
    assert len(query(planted, changes)) == 3 * 7
    assert set(query(planted, parts)) == set(query(planted, changes))


@pytest.mark.parametrize("period", ["week", "month"])
@pytest.mark.parametrize(
    ("name", "aggregate", "keys"),
    [
        (f"rpt_scorecard where {OVERALL}", "agg_agent_daily", ("channel", "'(All)'")),
        (
            "rpt_scorecard where channel <> '(All)' and line_of_business = '(All)'",
            "agg_agent_channel_daily",
            ("channel", "channel"),
        ),
        ("rpt_fair_comparison where subject_kind = 'agent'", "agg_agent_daily", ("subject_id", "eid")),
        ("rpt_fair_comparison where subject_kind = 'team'", "agg_agent_daily", ("subject_id", "team_lead")),
        (
            "rpt_topic_scorecard where topic_level = 'topic' and channel = '(All)' and inbox_id = '(All)' "
            "and topic_id <> '(Untagged)'",
            "rpt_metrics_topic_daily",
            ("topic_id", "topic_id"),
        ),
    ],
)
def test_the_scorecards_agree_with_the_daily_tables(planted, period, name, aggregate, keys):
    definitions = {
        "aht": ("total_handle_time + total_after_contact_time", "timed_contact_count"),
        "qa": ("total_qa_score", "qa_count"),
        "csat": ("total_csat", "csat_count"),
        "satisfied": ("satisfied_count", "csat_count"),
        "fcr": ("fcr_count", "fcr_eligible_count"),
    }
    daily = " union all ".join(
        f"select '{metric}', date_trunc('{period}', kpi_date)::date, {keys[1]}, sum({count}), sum({total}) "
        f"from gold.{aggregate} where {count} > 0 group by all"
        for metric, (total, count) in definitions.items()
    )
    figures = f"""
        select metric, period_start_date, {keys[0]}, record_count, metric_value from gold.{name}
        and period = '{period}' and metric in {tuple(definitions)} and record_count > 0
    """
    expected = {row[:4]: pytest.approx(row[4] / row[3], abs=Decimal("0.000001")) for row in query(planted, daily)}
    assert expected
    assert {row[:4]: row[4] for row in query(planted, figures)} == expected


def test_a_conversation_counts_once_under_a_parent_and_hours_add_up(planted):
    topics = view(planted, "rpt_topic_scorecard", QUIET_WEEK, "channel = '(All)' and inbox_id = '(All)'")
    in_week = f"kpi_date between '{QUIET_WEEK}' and date '{QUIET_WEEK}' + 6"
    returns = "select conversation_id from gold.fct_conversation_topics where is_active and topic_name like 'Return |%'"
    [(contacts,)] = query(
        planted, f"select count(*) from gold.fct_work_sessions where {in_week} and conversation_id in ({returns})"
    )
    counts, hours = Counter(), Counter()
    for row in topics:
        counts[row.topic_level] += row.record_count * ((row.parent_topic, row.metric) == ("Return", "contacts"))
        hours[row.topic_level] += row.work_hours or 0
    assert counts["parent"] == contacts < counts["topic"]
    [(seconds,)] = query(
        planted, f"select sum(handle_time + after_contact_time) from gold.fct_work_sessions where {in_week}"
    )
    assert hours["topic"] == pytest.approx(seconds / 3600, abs=Decimal("0.0001"))
    assert hours["parent"] == pytest.approx(seconds / 3600, abs=Decimal("0.0001"))


def test_a_sheets_scoped_targets_reach_the_scorecard_and_leave_the_clients_own_alone(planted):
    aht = {
        (row.channel, row.line_of_business): row.target
        for row in view(planted, "rpt_scorecard", QUIET_WEEK, "metric = 'aht'")
    }
    scopes = [("(All)", "(All)"), ("Chat", "(All)"), ("Phone", "Sales"), ("Chat", "Sales"), ("Phone", "Optical")]
    assert [aht[scope] for scope in scopes] == [470, 900, 100, 900, 470]
    met = {row.metric: row.meets_target for row in view(planted, "rpt_scorecard", QUIET_WEEK, OVERALL)}
    assert (met["satisfied"], met["qa_partner"], met["qa"]) == (True, False, None)
    days = rows(planted, "select * from gold.rpt_agent_dashboard where csat_count > 0")
    assert {(day.aht_target, day.satisfied_target) for day in days} == {(470, Decimal("0.5"))}
    assert all(day.meets_satisfied_target == (2 * day.satisfied_count >= day.csat_count) for day in days)
