{% set day_before = add_days('month_start_date', -1) %}

with days as (
    select
        'week' as period,
        week_start_date as period_start_date,
        {{ add_days('week_start_date', 6) }} as period_end_date,
        {{ add_days('week_start_date', -7) }} as previous_start_date,
        is_complete
    from {{ ref('dim_date') }}

    union all

    select
        'month' as period,
        month_start_date as period_start_date,
        month_end_date as period_end_date,
        {{ add_days(day_before, '1 - extract(day from ' ~ day_before ~ ')') }} as previous_start_date,
        is_complete
    from {{ ref('dim_date') }}
),

periods as (
    select
        period,
        period_start_date,
        period_end_date,
        previous_start_date,
        {{ count_where('is_complete') }} as complete_day_count,
        {{ add_days('period_start_date', count_where('is_complete')) }} > period_end_date as is_complete
    from days
    group by period, period_start_date, period_end_date, previous_start_date
),

-- What must be alike for a period to have one mean. A channel of unknown pace is like no other.
likenesses as (
    select kpi_date, score_scale, min_score, max_score, cast(null as varchar) as pace
    from {{ ref('int_score_scales') }}
    union
    select
        sums.kpi_date,
        null as score_scale,
        null as min_score,
        null as max_score,
        case when channels.is_live then 'live' when not channels.is_live then 'written' else sums.channel end as pace
    from {{ ref('int_daily_sums') }} as sums
    left join {{ ref('dim_channel') }} as channels on sums.channel = channels.channel
    where sums.metric in {{ metrics_with('is_by_channel') }}
)

select
    periods.period,
    periods.period_start_date,
    periods.period_end_date,
    periods.previous_start_date,
    periods.complete_day_count,
    periods.is_complete,
    count(distinct case when likenesses.kpi_date >= periods.period_start_date then likenesses.score_scale end) > 1
        as has_two_csat_scales,
    count(distinct likenesses.score_scale) > 1 as has_new_csat_scale,
    count(distinct case when likenesses.kpi_date >= periods.period_start_date then likenesses.pace end) > 1
        as has_live_and_written,
    count(distinct likenesses.pace) > 1 as has_live_and_written_with_previous,
    {% set in_period = 'case when likenesses.kpi_date >= periods.period_start_date then likenesses.' %}
    {{ as_measure('min(' ~ in_period ~ 'min_score end)') }} as lowest_csat,
    {{ as_measure('max(' ~ in_period ~ 'max_score end)') }} as highest_csat
from periods
left join likenesses on likenesses.kpi_date between periods.previous_start_date and periods.period_end_date
group by all
