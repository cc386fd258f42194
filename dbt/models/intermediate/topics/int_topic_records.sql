{{ config(materialized='view', tags=['by_day']) }}

select
    records.kpi_date,
    records.eid,
    records.channel,
    coalesce(records.inbox_id, links.inbox_id, {{ unassigned() }}) as inbox_id,
    coalesce(links.topic_id, {{ untagged() }}) as topic_id,
    {% for measure in all_measures() %}
        {% for column, value in measure_parts(measure).items() %}
            {{ value }} as {{ column }},
        {% endfor %}
    {% endfor %}
    coalesce(links.topic_count, 1) as topic_count,
    coalesce(links.is_first_topic, true) as is_first_topic,
    coalesce(links.is_first_of_parent, true) as is_first_of_parent
from {{ ref('int_metric_records') }} as records
left join {{ ref('fct_topic_links') }} as links on records.conversation_id = links.conversation_id
where coalesce(records.{{ all_measures() | join(', records.') }}) is not null
