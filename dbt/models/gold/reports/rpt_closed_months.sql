with by_subject as (
    {{ then_and_now(source('control', 'closes')) }}
),

figures as (
    select
        first_day, marked_at, subject_kind, subject_id, metric, marked_count, marked_total, current_count, current_total
    from by_subject

    union all

    select
        first_day,
        marked_at,
        'client' as subject_kind,
        {{ everything() }} as subject_id,
        metric,
        cast(sum(marked_count) as bigint) as marked_count,
        {{ as_measure('sum(marked_total)') }} as marked_total,
        cast(sum(current_count) as bigint) as current_count,
        {{ as_measure('sum(current_total)') }} as current_total
    from by_subject
    where subject_kind = 'agent'
    group by first_day, marked_at, metric
),

valued as (
    select
        *,
        {{ figure_value('metric', 'marked_count', 'marked_total') }} as closed_value,
        {{ figure_value('metric', 'current_count', 'current_total') }} as current_value
    from figures
    where marked_count > 0 or current_count > 0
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
where not {{ mixes_scales('valued.metric', 'periods.has_two_csat_scales') }}
