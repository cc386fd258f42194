-- "Care" and "care" are one line of business, as they are for a target.
with inboxes as (
    select inbox_id, min(line_of_business) over (partition by upper(line_of_business)) as line_of_business
    from {{ ref('dim_inbox') }}
),

-- Each period takes its own days and those of the period before, so that a filter on it reaches the table.
days as (
    select
        periods.period,
        periods.period_start_date,
        topic_sums.kpi_date >= periods.period_start_date as is_current,
        coalesce(inboxes.line_of_business, {{ unassigned() }}) as line_of_business,
        topic_sums.*
    from {{ ref('int_topic_sums') }} as topic_sums
    inner join {{ ref('dim_period') }} as periods
        on topic_sums.kpi_date between periods.previous_start_date and periods.period_end_date
    left join inboxes on topic_sums.inbox_id = inboxes.inbox_id
    where topic_sums.counting = 'shared'
),

finest as (
    select
        days.period, days.period_start_date, days.is_current, days.channel, days.line_of_business,
        {{ sum_metric_measures('days') }}
    from days
    group by all
),

sums as (
    select
        finest.period,
        finest.period_start_date,
        finest.is_current,
        {{ or_all('finest', 'channel') }} as channel,
        {{ or_all('finest', 'line_of_business') }} as line_of_business,
        {{ sum_metric_measures('finest') }}
    from finest
    cross join {{ each_and_all('channel') }}
    cross join {{ each_and_all('line_of_business') }}
    group by all
),

parts as (
    select
        sums.period,
        sums.period_start_date,
        sums.is_current,
        sums.channel,
        sums.line_of_business,
        metrics.*,
        {{ unpivot_metric() }}
    from sums
    cross join {{ ref('dim_metric') }} as metrics
    inner join {{ ref('dim_period') }} as periods
        on sums.period = periods.period and sums.period_start_date = periods.period_start_date
    where not {{ mixes_scales(
        'metrics.metric', 'periods.has_two_csat_scales or (periods.has_new_csat_scale and not sums.is_current)'
    ) }}
),

estimates as (
    select *, {{ estimate() }}
    from parts
    where record_count > 0
),

figures as (
    select *, {{ within_scale() }} from estimates
),

paired as (
    select
        period,
        period_start_date,
        channel,
        line_of_business,
        metric,
        {% for column in ['record_count', 'total', 'metric_value', 'low_value', 'high_value'] %}
            max(case when is_current then {{ column }} end) as {{ column }},
            max(case when not is_current then {{ column }} end) as previous_{{ column }},
        {% endfor %}
        is_lower_better
    from figures
    group by period, period_start_date, channel, line_of_business, metric, is_lower_better
)

select
    paired.period,
    paired.period_start_date,
    paired.channel,
    paired.line_of_business,
    paired.metric,
    cast(coalesce(paired.record_count, 0) as bigint) as record_count,
    {{ as_measure('paired.total') }} as total,
    paired.metric_value,
    paired.low_value,
    paired.high_value,
    paired.previous_metric_value as previous_value,
    {{ as_measure('paired.metric_value - paired.previous_metric_value') }} as value_change,
    -- Newcombe's test: the two intervals' facing halves, added in quadrature.
    power(paired.metric_value - paired.previous_metric_value, 2) > case
        when paired.metric_value > paired.previous_metric_value
            then
                power(paired.metric_value - paired.low_value, 2)
                + power(paired.previous_high_value - paired.previous_metric_value, 2)
        else
            power(paired.high_value - paired.metric_value, 2)
            + power(paired.previous_metric_value - paired.previous_low_value, 2)
    end as is_clear_change,
    targets.target,
    case
        when paired.is_lower_better then paired.metric_value <= targets.target
        else paired.metric_value >= targets.target
    end as meets_target,
    periods.is_complete
from paired
inner join {{ ref('dim_period') }} as periods
    on paired.period = periods.period and paired.period_start_date = periods.period_start_date
left join {{ ref('int_target_rows') }} as targets
    on
        paired.metric = targets.metric
        and targets.exclusion_reason is null
        and periods.period_end_date >= targets.from_date
        and paired.channel = coalesce(targets.channel, paired.channel)
        and upper(paired.line_of_business) = coalesce(targets.line_of_business, upper(paired.line_of_business))
-- The most specific target wins, and then the latest to start.
qualify rank() over (
    partition by paired.period, paired.period_start_date, paired.channel, paired.line_of_business, paired.metric
    order by targets.channel is null asc, targets.line_of_business is null asc, targets.from_date desc nulls last
) = 1
