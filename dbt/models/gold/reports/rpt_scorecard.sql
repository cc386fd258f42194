{% set key = 'period, period_start_date, channel, line_of_business, metric' %}
{% set estimated = ['metric_value', 'low_value', 'high_value'] %}
{% set pooled = 'scores.channel = ' ~ everything() ~ ' and ' %}

-- Each period takes its own days and those of the period before, so that a filter on it reaches the table.
with spans as (
    select
        *,
        true as is_current,
        period_start_date as first_day,
        period_end_date as last_day,
        has_two_csat_scales as has_mixed_scales,
        has_live_and_written as has_mixed_channels
    from {{ ref('dim_period') }}

    union all

    select
        *,
        false as is_current,
        previous_start_date as first_day,
        {{ add_days('period_start_date', -1) }} as last_day,
        has_new_csat_scale as has_mixed_scales,
        has_live_and_written_with_previous as has_mixed_channels
    from {{ ref('dim_period') }}
),

days as (
    select spans.period, spans.period_start_date, spans.is_complete, spans.is_current, scores.*
    from {{ ref('int_daily_scores') }} as scores
    inner join spans on scores.kpi_date between spans.first_day and spans.last_day
    where
        not {{ mixes_scales('scores.metric', 'spans.has_mixed_scales') }}
        and not {{ mixes_channels('scores.metric', pooled ~ 'spans.has_mixed_channels') }}
    qualify
        scores.metric not in {{ metrics_with('kind', 'level') }}
        or scores.kpi_date = max(scores.kpi_date) over (
            partition by spans.period, spans.period_start_date, spans.is_current, scores.metric
        )
),

sums as (
    select
        days.period,
        days.period_start_date,
        days.is_complete,
        days.is_current,
        days.channel,
        days.line_of_business,
        days.metric,
        sum(days.record_count) as record_count,
        sum(days.total) as total,
        sum(days.total_squared) as total_squared,
        sum(days.divisor) as divisor,
        {{ weighted_target('coalesce(days.target, for_period.target)', 'days') }} as target
    from days
    left join {{ ref('dim_target') }} as for_period
        on
            days.metric = for_period.metric
            and days.period = for_period.period
            and days.kpi_date between for_period.from_date and for_period.to_date
    group by
        days.period, days.period_start_date, days.is_complete, days.is_current, days.channel, days.line_of_business,
        days.metric
),

parts as (
    select sums.*, metrics.metric_kind, metrics.unit_size, metrics.is_lower_better, {{ scale_in_period() }}
    from sums
    inner join {{ ref('dim_metric') }} as metrics on sums.metric = metrics.metric
    inner join {{ ref('dim_period') }} as periods
        on sums.period = periods.period and sums.period_start_date = periods.period_start_date
),

estimates as (
    select *, {{ estimate('divisor') }}, {{ denominator() }} as denominator from parts
),

figures as (
    select *, {{ within_scale() }} from estimates
),

paired as (
    select
        {{ key }},
        {% for column in ['record_count', 'total', 'denominator', 'target'] + estimated %}
            max(case when is_current then {{ column }} end) as {{ column }},
        {% endfor %}
        {% for column in estimated %}
            max(case when not is_current then {{ column }} end) as previous_{{ column }},
        {% endfor %}
        metric_kind,
        is_lower_better,
        is_complete
    from figures
    group by {{ key }}, metric_kind, is_lower_better, is_complete
)

select
    {{ key }},
    cast(coalesce(record_count, 0) as bigint) as record_count,
    {{ as_measure('total') }} as total,
    metric_value,
    low_value,
    high_value,
    previous_metric_value as previous_value,
    {{ as_measure('metric_value - previous_metric_value') }} as value_change,
    -- Newcombe's test: the two intervals' facing halves, added in quadrature.
    power(metric_value - previous_metric_value, 2) > case
        when metric_value > previous_metric_value
            then power(metric_value - low_value, 2) + power(previous_high_value - previous_metric_value, 2)
        else power(high_value - metric_value, 2) + power(previous_metric_value - previous_low_value, 2)
    end as is_clear_change,
    {{ as_measure('target') }} as target,
    -- A total that is still growing has not yet fallen short.
    case
        when metric_kind = 'sum' and not is_complete and metric_value < target then null else {{ meets_target() }}
    end as meets_target,
    is_complete,
    denominator
from paired
