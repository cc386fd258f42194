-- depends_on: {{ ref('rpt_closed_months') }}
with by_subject as (
    {{ then_and_now(source('control', 'closes')) }}
),

-- Work that moves between agents leaves the client's total alone, and still changes what each is paid on.
cases as (
    select
        first_day as case_month,
        metric as case_metric,
        coalesce(sum(current_total), 0) - coalesce(sum(marked_total), 0) as case_total_difference,
        sum(current_count - marked_count) as case_count_difference,
        {{ count_where('marked_count <> current_count or marked_total <> current_total') }} as case_agent_count
    from by_subject
    where subject_kind = 'agent'
    group by first_day, metric
    having case_agent_count > 0 and {{ is_recent('max(changed_at)') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_month desc nulls last, case_metric') }}
