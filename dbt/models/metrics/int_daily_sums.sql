{{ config(materialized='table') }}

{% set columns = dict(
    metric='varchar', kpi_date='date', eid='varchar', channel='varchar', inbox_id='varchar', feed='varchar',
    batch_id='bigint', record_count='bigint', total='decimal(24, 6)', total_squared='decimal(38, 6)',
    divisor='decimal(24, 6)',
) %}

with sums as (
    select topic_sums.kpi_date, topic_sums.channel, topic_sums.inbox_id, {{ sum_metric_measures('topic_sums') }}
    from {{ ref('int_topic_sums') }} as topic_sums
    where topic_sums.counting = 'shared'
    group by all
),

work_parts as (
    select metrics.metric, sums.kpi_date, sums.channel, sums.inbox_id, {{ unpivot_metric() }}
    from sums
    cross join {{ ref('dim_metric') }} as metrics
    {% for metric, declared in work_metrics().items() if declared.transfers %}
        union all
        select '{{ metric }}' as metric, kpi_date, channel, inbox_id, -1 as record_count, -1 as total, -1 as total_squared
        from {{ ref(declared.transfers) }}
    {% endfor %}
),

work_sums as (
    select
        metric, kpi_date, channel, inbox_id, sum(record_count) as record_count, sum(total) as total,
        sum(total_squared) as total_squared
    from work_parts
    group by metric, kpi_date, channel, inbox_id
    having sum(work_parts.record_count) > 0
)

{% call in_columns(columns) %}
    union all by name
    select * from work_sums
    {% for metric, declared in metrics().items() if declared.get('belongs_to', 'work') != 'work' %}
        union all by name
        {% if declared.summed_in %}
            select '{{ metric }}' as metric, * from {{ ref(declared.summed_in) }}
        {% else %}
            select
                '{{ metric }}' as metric,
                kpi_date,
                eid,
                channel,
                inbox_id,
                feed,
                max(batch_id) as batch_id,
                count(*) as record_count,
                {% if declared.kind == 'ratio' %}
                    sum({{ metric }}__divisor) as divisor,
                {% else %}
                    sum({{ as_wide_measure('power(' ~ metric ~ ', 2)') }}) as total_squared,
                {% endif %}
                sum({{ metric }}) as total
            from {{ ref(declared.model) }}
            where exclusion_reason is null and {{ metric }} is not null
            group by kpi_date, eid, channel, inbox_id, feed
        {% endif %}
    {% endfor %}
{% endcall %}
