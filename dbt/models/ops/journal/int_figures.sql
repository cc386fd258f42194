{% set subjects = {'agent': 'records.eid', 'topic': 'topics.topic_id'} %}

with
{% for kind, id in subjects.items() %}
    {{ kind }}_sums as (
        select
            {% for measure in journalled_measures() %}
                count(records.{{ measure }}) as {{ measure }}__count,
                sum(records.{{ measure }}) as {{ measure }}__total,
            {% endfor %}
            records.kpi_date,
            '{{ kind }}' as subject_kind,
            {{ id }} as subject_id
        from {{ ref('int_metric_records') }} as records
        {% if kind == 'topic' %}
            inner join {{ ref('int_active_topics') }} as topics on records.conversation_id = topics.conversation_id
        {% endif %}
        group by all
    ),
{% endfor %}

sums as (
    select * from agent_sums
    union all
    select * from topic_sums
)

{% for measure in journalled_measures() %}
    select
        kpi_date,
        subject_kind,
        subject_id,
        '{{ measure }}' as metric,
        {{ measure }}__count as record_count,
        {{ as_measure(measure ~ '__total') }} as total,
        {{ as_measure('null') }} as divisor
    from sums
    where {{ measure }}__count > 0

    union all
{% endfor %}

-- Channels have every metric as the client counts it. What has no channel belongs to agents alone.
select
    kpi_date,
    case when channel is null then 'agent' else 'channel' end as subject_kind,
    coalesce(channel, eid) as subject_id,
    metric,
    cast(sum(record_count) as bigint) as record_count,
    {{ as_measure('sum(total)') }} as total,
    {{ as_measure('sum(divisor)') }} as divisor
from {{ ref('int_daily_sums') }}
group by kpi_date, channel, eid, metric
