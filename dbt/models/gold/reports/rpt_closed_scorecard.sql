{% set keys = ['month_start_date', 'subject_kind', 'subject_id', 'channel', 'line_of_business', 'metric'] %}
{% set measures = {'total': 'total', 'denominator': 'denominator', 'value': 'metric_value', 'target': 'target'} %}

with as_closed as (
    select * from {{ source('control', 'closed_figures') }}
),

today as (
    select * from {{ ref('rpt_month_scorecard') }}
    where month_start_date in (select as_closed.month_start_date from as_closed)
),

paired as (
    select
        {% for column in keys %}
            coalesce(as_closed.{{ column }}, today.{{ column }}) as {{ column }},
        {% endfor %}
        {% for state, side in {'closed': 'as_closed', 'current': 'today'}.items() %}
            {{ side }}.team_lead as {{ state }}_team_lead,
            {{ side }}.record_count as {{ state }}_count,
            {% for name, column in measures.items() %}
                {{ as_measure(side ~ '.' ~ column) }} as {{ state }}_{{ name }},
            {% endfor %}
            {{ side }}.meets_target as {{ state }}_meets_target,
        {% endfor %}
        coalesce(as_closed.subject_name, today.subject_name) as subject_name
    from as_closed
    full outer join today
        on
            {% for column in keys %}
                {{ 'and' if not loop.first }} as_closed.{{ column }} = today.{{ column }}
            {% endfor %}
)

select
    paired.*,
    {{ as_measure('paired.current_value - paired.closed_value') }} as value_difference,
    (
        {% for name in ['team_lead', 'count', 'meets_target'] + measures | list %}
            {{ 'or' if not loop.first }} paired.closed_{{ name }} is distinct from paired.current_{{ name }}
        {% endfor %}
    ) as has_changed,
    closes.marked_at as closed_at
from paired
inner join {{ source('control', 'closes') }} as closes on paired.month_start_date = closes.first_day
