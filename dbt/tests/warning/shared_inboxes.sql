-- depends_on: {{ ref('fct_queued_contacts') }}
with judged_months as (
    select distinct {{ month_start('kpi_date') }} as month_start_date from {{ ref('int_judged_days') }}
),

cases as (
    select
        inboxes.inbox_id as case_inbox_id,
        inboxes.month_start_date as case_month,
        inboxes.answered_count as case_answered_count,
        inboxes.others_answered_count as case_others_count,
        case when inboxes.is_xo_inbox then 'counted' else 'left out' end as case_verdict
    from {{ ref('int_inbox_months') }} as inboxes
    inner join judged_months on inboxes.month_start_date = judged_months.month_start_date
    cross join {{ source('control', 'settings') }} as settings
    where
        inboxes.staffed_by is null
        and {{ lesser('inboxes.xo_answered_count', 'inboxes.others_answered_count') }}
        > settings.max_shared_inbox * inboxes.answered_count
),

figures as (
    select count(distinct coalesce(case_inbox_id, '')) as failure_count from cases
)

{{ check_result('case_month desc nulls last, case_answered_count desc nulls last, case_inbox_id') }}
