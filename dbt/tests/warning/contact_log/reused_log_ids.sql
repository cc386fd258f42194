-- depends_on: {{ ref('fct_work_sessions') }}
with cases as (
    select
        log_rows.feed as case_feed,
        log_rows.contact_id as case_contact_id,
        log_rows.source_file as case_source_file,
        log_rows.source_row as case_source_row,
        log_rows.version_count as case_row_count
    from {{ ref('int_contact_log_rows') }} as log_rows
    cross join {{ source('control', 'settings') }} as settings
    where
        log_rows.has_several_starts
        and ({{ is_recent('log_rows.arrived_at') }} or {{ is_judged(local_day('log_rows.queued_at')) }})
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_row_count - 1), 0) as dropped_count
    from cases
)

{{ check_result('case_row_count desc nulls last, case_feed, case_contact_id') }}
