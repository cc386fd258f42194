{{ config(tags=['by_day']) }}

select
    kpi_date,
    eid,
    channel,
    inbox_id,
    {% for measure in all_measures() %}
        {% for column in measure_parts(measure) %}
            {% set digits = 38 if column.endswith('__squared') else 18 %}
            {% set total = 'sum(' ~ topic_share(column, 'decimal(' ~ digits ~ ', 6)') ~ ')' %}
            {{ as_wide_measure(total) if digits == 38 else as_measure(total) }} as {{ column }},
        {% endfor %}
    {% endfor %}
    topic_id
from {{ ref('int_topic_records') }}
group by kpi_date, eid, channel, inbox_id, topic_id
-- Stored by day, so that a view of one period reads only its part of the table.
order by kpi_date
