with judged_rows as (
    select *, within_sla <> is_answered_in_time as is_faulty
    from {{ ref('fct_queued_contacts') }}
    where within_sla is not null and is_in_service_level_base and {{ is_judged('kpi_date') }}
),

figures as (
    {{ share_figures('max_sla_difference') }}
),

cases as (
    select
        contact_id as case_contact_id,
        queued_at as case_queued_at,
        channel as case_channel,
        outcome as case_outcome,
        clock_wait_time as case_wait_time,
        within_seconds as case_within_seconds,
        case when within_sla then 'in time' else 'late' end as case_verdict
    from judged_rows
    where is_faulty
)

{{ check_result('case_queued_at desc nulls last, case_contact_id') }}
