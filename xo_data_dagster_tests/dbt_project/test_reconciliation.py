from collections import defaultdict

from xo_data_dagster_tests.homes import query, read_csv, tenant_of


def steps_of(root, code="wbp"):
    steps = defaultdict(dict)
    for feed, step, rows in query(root, "select feed, step, row_count from gold.rpt_reconciliation", code):
        steps[feed][step] = rows
    assert {feed: rows["remainder"] for feed, rows in steps.items()} == {
        feed.name: 0 for feed in tenant_of(root, code).sources
    }
    return steps


def test_steps_start_at_the_rows_in_the_files_and_end_at_what_really_happened(built):
    for code, simulation in built.simulations.items():
        steps, sources = steps_of(built.root, code), built.root / "sources" / code
        for feed, rows in steps.items():
            files = [*sources.glob(f"gladly/{feed}/*.csv"), *sources.glob(f"{feed}.csv")]
            assert rows["landed"] == sum(len(read_csv(path)) for path in files), feed
        days = simulation.truth.agent_days.values()
        assert steps["work_sessions"]["in_gold"] == sum(day.contact_count for day in days)
        assert steps["csat"]["in_gold"] == sum(day.csat_count for day in days)


def test_sprouts_feeds_and_lists_leave_no_remainder(built_sprout):
    steps = steps_of(built_sprout.root, "cnd")
    assert all(steps[feed]["landed"] > 0 for feed in ("messages", "cases", "tags", "users"))


def test_each_csat_total_is_the_one_before_plus_the_steps_between(built):
    sql = "select week_start_date, step, is_total, row_count from gold.rpt_csat_reconciliation order by step_number"
    running, responses = {}, 0
    for week, step, is_total, rows in query(built.root, sql):
        if step == "remainder":
            assert rows == 0
        elif is_total:
            assert running.setdefault(week, rows) == rows, (week, step)
        else:
            running[week] += rows
        responses += rows if step == "all_responses" else 0
    assert responses == len(built.simulations["wbp"].truth.survey_conversations)
