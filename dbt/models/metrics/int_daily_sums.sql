{{ config(materialized='table') }}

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
    {{ less_transfers() }}
),

work_sums as (
    select
        metric, kpi_date, channel, inbox_id, sum(record_count) as record_count, sum(total) as total,
        sum(total_squared) as total_squared
    from work_parts
    group by metric, kpi_date, channel, inbox_id
)

{% call in_columns(daily_sum_columns()) %}
    union all by name
    select * from work_sums
    where record_count > 0
    union all by name
    select * from {{ ref('int_sums_without_topics') }}
{% endcall %}
