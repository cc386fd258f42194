-- depends_on: {{ ref('rpt_restatements') }}
-- By day, so that a record which only moved to another agent is not lost, and new days hide nothing.
with publications as (
    select
        metric,
        kpi_date,
        publication,
        sum(previous_count - record_count) as lost_count,
        max(case when record_count < previous_count then cause end) as cause
    from {{ ref('int_reported_figures') }}
    where
        is_restatement
        and subject_kind = 'agent'
        and metric in {{ metrics_with('is_watched_for_losses') }}
        and not contains(coalesce(cause, ''), ' withdrawn')
        and {{ is_recent('published_at') }}
    group by metric, kpi_date, publication
),

-- Against the day's highest count, so that rows which came late hide no loss, and rows put back undo it.
since as (
    select
        *,
        sum(lost_count) over (
            partition by metric, kpi_date order by publication rows between current row and unbounded following
        ) as lost_since
    from publications
),

cases as (
    select metric as case_metric, kpi_date as case_kpi_date, lost_since as case_lost_count, cause as case_cause
    from since
    where lost_since > 0
    qualify row_number() over (
        partition by metric, kpi_date order by lost_since desc nulls last, publication desc nulls last
    ) = 1
),

totals as (
    select coalesce(sum(case_lost_count), 0) as lost_count from cases
),

figures as (
    select
        totals.lost_count,
        settings.max_lost_records as threshold,
        case when totals.lost_count > settings.max_lost_records then totals.lost_count else 0 end as failure_count
    from totals
    cross join {{ source('control', 'settings') }} as settings
)

{{ check_result('case_lost_count desc nulls last, case_kpi_date, case_metric') }}
