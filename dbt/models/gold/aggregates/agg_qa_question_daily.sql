select
    answers.kpi_date,
    answers.eid,
    answers.question,
    {{ agent_description() }},
    {{ count_total_average('answers.score', 'answer_count', 'total_score', 'avg_score') }},
    {{ count_where('answers.score = 1') }} as passed_count,
    {{ ratio(count_where('answers.score = 1'), 'count(*)') }} as pass_rate
from {{ ref('fct_qa_answers') }} as answers
inner join {{ ref('int_agent_descriptions') }} as agents
    on answers.eid = agents.eid and answers.kpi_date between agents.from_date and agents.to_date
group by all
