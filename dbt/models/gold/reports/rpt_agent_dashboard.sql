{% set figures = {
    'aht': 'agent_days.avg_aht',
    'qa': 'agent_days.avg_qa_score',
    'csat': 'agent_days.avg_csat',
    'fcr': 'agent_days.fcr_rate',
    'satisfied': ratio('agent_days.satisfied_count', 'agent_days.csat_count'),
    'first_response': 'agent_days.avg_first_response_time',
} %}

with agent_days as (
    select * from {{ ref('agg_agent_daily') }}
),

targets as (
    select * from {{ ref('dim_target') }}
)

select
    {% for metric in ['aht', 'qa', 'csat', 'fcr'] %}
        {{ against_target(metric, figures[metric]) }},
    {% endfor %}
    dates.is_complete,
    agent_days.*,
    {{ figures.satisfied }} as satisfied_rate,
    {{ against_target('satisfied', figures.satisfied) }},
    {{ against_target('first_response', figures.first_response) }}
from agent_days
left join {{ ref('dim_date') }} as dates on agent_days.kpi_date = dates.kpi_date
{% for metric in figures %}
    left join targets as {{ metric }}_targets
        on
            {{ metric }}_targets.metric = '{{ metric }}'
            and agent_days.kpi_date between {{ metric }}_targets.from_date and {{ metric }}_targets.to_date
{% endfor %}
