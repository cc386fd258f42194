select
    figures.publication,
    figures.published_at,
    figures.kpi_date,
    figures.subject_kind,
    figures.subject_id,
    {{ subject_name('figures') }} as subject_name,
    figures.metric,
    {{ figure_value('figures.metric', 'figures.previous_count', 'figures.previous_total', 'figures.previous_divisor') }}
        as old_value,
    {{ figure_value('figures.metric', 'figures.record_count', 'figures.total', 'figures.divisor') }} as new_value,
    figures.previous_count as old_count,
    figures.record_count as new_count,
    figures.previous_total as old_total,
    figures.total as new_total,
    figures.cause
from {{ ref('int_reported_figures') }} as figures
{{ join_subjects('figures') }}
where figures.is_restatement
