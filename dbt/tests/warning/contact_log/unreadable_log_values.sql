-- depends_on: {{ ref('fct_work_sessions') }}
with faulty as (
    select log_rows.feed, log_rows.unreadable_values, log_rows.source_file
    from {{ ref('int_contact_log_rows') }} as log_rows
    cross join {{ source('control', 'settings') }} as settings
    left join {{ ref('int_judged_days') }} as judged on {{ local_day('log_rows.queued_at') }} = judged.kpi_date
    where
        log_rows.exclusion_reason = 'unreadable'
        and (judged.kpi_date is not null or (log_rows.queued_at is null and {{ is_recent('log_rows.arrived_at') }}))
),

cases as (
    select
        feed as case_feed,
        unreadable_values as case_fault,
        count(*) as case_row_count,
        min(source_file) as case_first_file
    from faulty
    group by feed, unreadable_values
),

figures as (
    select count(*) as failure_count from faulty
)

{{ check_result('case_row_count desc nulls last, case_feed, case_fault') }}
