{% set key = 'period, period_start_date, topic_level, topic_id, topic_name, parent_topic' %}
{% set work_time = metrics().items() | selectattr('1.role', 'eq', 'work_time') | map('first') | first %}

with topics as (
    select 'topic' as topic_level, topic_id as member_id, topic_id, topic_name, parent_topic
    from {{ ref('dim_topic_tree') }}

    union all

    select
        'parent' as topic_level, topic_id as member_id, parent_topic as topic_id, parent_topic as topic_name,
        parent_topic
    from {{ ref('dim_topic_tree') }}
),

-- The figures count a record in full; only the hours are shared, so that they add up.
finest as (
    select
        periods.period,
        periods.period_start_date,
        topics.topic_level,
        topics.topic_id,
        topics.topic_name,
        topics.parent_topic,
        topic_sums.channel,
        topic_sums.inbox_id,
        {% for measure in metric_measures() %}
            sum(case when topic_sums.counting <> 'shared' then topic_sums.{{ measure }} end) as {{ measure }},
        {% endfor %}
        sum(case when topic_sums.counting = 'shared' then topic_sums.{{ work_time }}__total end) as work_seconds
    from {{ ref('int_topic_sums') }} as topic_sums
    inner join {{ ref('dim_period') }} as periods
        on topic_sums.kpi_date between periods.period_start_date and periods.period_end_date
    inner join topics on topic_sums.topic_id = topics.member_id
    where topic_sums.counting in (topics.topic_level, 'shared')
    group by all
),

sums as (
    select
        {{ key }},
        {{ or_all('finest', 'channel') }} as channel,
        {{ or_all('finest', 'inbox_id') }} as inbox_id,
        sum(finest.work_seconds) as work_seconds,
        {{ sum_metric_measures('finest') }}
    from finest
    cross join {{ each_and_all('channel') }}
    cross join {{ each_and_all('inbox_id') }}
    group by all
),

parts as (
    select
        sums.{{ key.replace(', ', ', sums.') }},
        sums.channel,
        sums.inbox_id,
        sums.work_seconds,
        metrics.* exclude (lowest_value, highest_value),
        {{ scale_in_period() }},
        {{ unpivot_metric() }}
    from sums
    inner join {{ ref('dim_metric') }} as metrics on metrics.metric in {{ work_metric_list() }}
    inner join {{ ref('dim_period') }} as periods
        on sums.period = periods.period and sums.period_start_date = periods.period_start_date
),

estimates as (
    select *, {{ estimate() }}
    from parts
    where record_count > 0
)

select
    estimates.period,
    estimates.period_start_date,
    estimates.topic_level,
    estimates.topic_id,
    estimates.topic_name,
    estimates.parent_topic,
    estimates.channel,
    estimates.inbox_id,
    coalesce(inboxes.inbox_name, estimates.inbox_id) as inbox_name,
    estimates.metric,
    cast(estimates.record_count as bigint) as record_count,
    {{ as_measure('estimates.total') }} as total,
    estimates.metric_value,
    {{ within_scale() }},
    case when estimates.page_role = 'work_time' then {{ ratio('estimates.work_seconds', 3600) }} end as work_hours,
    periods.is_complete
from estimates
inner join {{ ref('dim_period') }} as periods
    on estimates.period = periods.period and estimates.period_start_date = periods.period_start_date
left join {{ ref('dim_inbox') }} as inboxes on estimates.inbox_id = inboxes.inbox_id
where
    not {{ mixes_scales('estimates.metric', 'periods.has_two_csat_scales') }}
    and not {{ mixes_channels(
        'estimates.metric', 'estimates.channel = ' ~ everything() ~ ' and periods.has_live_and_written'
    ) }}
