{% set day_before = add_days('month_start_date', -1) %}
{% set next_month = add_days('month_start_date', 31) %}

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
        {{ add_days(next_month, '-extract(day from ' ~ next_month ~ ')') }} as period_end_date,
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

survey_days as (
    select kpi_date, score_scale from {{ ref('int_score_scales') }}
)

select
    periods.period,
    periods.period_start_date,
    periods.period_end_date,
    periods.previous_start_date,
    periods.complete_day_count,
    periods.is_complete,
    count(distinct case when survey_days.kpi_date >= periods.period_start_date then survey_days.score_scale end) > 1
        as has_two_csat_scales,
    count(distinct survey_days.score_scale) > 1 as has_new_csat_scale
from periods
left join survey_days on survey_days.kpi_date between periods.previous_start_date and periods.period_end_date
group by all
