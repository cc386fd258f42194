"""How often each question of the QA form is passed."""

from typing import Literal

from xo_data_dagster.review.gold import ALL, UNASSIGNED, Row, grouped, mean, read
from xo_data_dagster.review.selection import Selection
from xo_data_dagster.tenants.tenant import Tenant

SUBJECTS = {"everyone": f"'{ALL}'", "team": "team_lead", "agent": "eid"}
SUMS = f"""
    with days as (
        select kpi_date, eid, coalesce(team_lead, '{UNASSIGNED}') as team_lead, question, answer_count, passed_count,
            total_score
        from gold.agg_qa_question_daily
    )
    select
        {{subject}} as subject, question,
        sum(answer_count) as answer_count, sum(passed_count) as passed_count, sum(total_score) as total_score
    from days
    where answer_count > 0 and {{condition}}
    group by 1, 2
    order by 1, 2
"""


def read_questions(
    tenant: Tenant, selection: Selection, by: Literal["everyone", "team", "agent"]
) -> dict[str, list[Row]]:
    """The weakest first, under (All), each lead's name or each EID."""
    rows = read(tenant, SUMS.format(subject=SUBJECTS[by], condition=selection.condition))
    for row in rows:
        row.pass_rate, row.avg_score = mean(row.passed_count, row.answer_count), mean(row.total_score, row.answer_count)
    subjects = grouped(rows, lambda row: row.subject)
    return {name: sorted(found, key=lambda row: (row.pass_rate, row.avg_score)) for name, found in subjects.items()}
