{% set sums = 'marked_count, marked_total, marked_divisor, current_count, current_total, current_divisor' %}

with by_subject as (
    {{ then_and_now(source('control', 'closes')) }}
),

of_client as (
    {{ client_then_and_now('by_subject') }}
),

figures as (
    select first_day, marked_at, subject_kind, subject_id, metric, {{ sums }}, false as pools_channels
    from by_subject

    union all

    select
        first_day, marked_at, 'client' as subject_kind, {{ everything() }} as subject_id, metric, {{ sums }},
        summed_from = 'channel' as pools_channels
    from of_client
),

valued as (
    select *, {{ value_as('marked') }} as closed_value, {{ value_as('current') }} as current_value
    from figures
    where marked_total is not null or current_total is not null
)

select
    valued.first_day as month_start_date,
    valued.marked_at as closed_at,
    valued.subject_kind,
    valued.subject_id,
    {{ subject_name('valued') }} as subject_name,
    valued.metric,
    valued.closed_value,
    valued.current_value,
    {{ as_measure('valued.current_value - valued.closed_value') }} as value_difference,
    valued.marked_count as closed_count,
    valued.current_count,
    valued.current_count - valued.marked_count as count_difference,
    valued.marked_total as closed_total,
    valued.current_total,
    {{ as_measure('coalesce(valued.current_total, 0) - coalesce(valued.marked_total, 0)') }} as total_difference
from valued
{{ join_subjects('valued') }}
left join {{ ref('dim_period') }} as periods
    on periods.period = 'month' and valued.first_day = periods.period_start_date
where
    not {{ mixes_scales('valued.metric', 'periods.has_two_csat_scales') }}
    and not {{ mixes_channels('valued.metric', 'valued.pools_channels and periods.has_live_and_written') }}
