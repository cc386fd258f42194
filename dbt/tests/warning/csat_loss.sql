with totals as (
    select
        coalesce(sum(response_count), 0) as responses,
        coalesce(sum(matched_count), 0) as matched,
        coalesce(sum(weekly_join_missed_count), 0) as missed
    from {{ ref('rpt_csat_match_daily') }}
    where {{ is_judged('kpi_date') }} and {{ can_know('customer_links') }}
),

figures as (
    select
        totals.responses as response_count,
        totals.matched as matched_count,
        totals.missed as weekly_join_missed_count,
        coalesce({{ ratio('totals.matched', 'totals.responses') }}, 1) as match_rate,
        settings.min_csat_match as threshold,
        case
            when totals.matched < settings.min_csat_match * totals.responses then totals.responses - totals.matched
            else 0
        end as failure_count
    from totals
    cross join {{ source('control', 'settings') }} as settings
),

cases as (
    select
        source_file as case_source_file,
        source_row as case_source_row,
        kpi_date as case_kpi_date,
        eid as case_eid,
        channel as case_channel,
        conversation_id is not null as case_is_matched,
        case
            when conversation_id is not null then 'only the weekly join misses it'
            when gladly_customer_id is null then 'the link names no customer'
            else 'no conversation of ours fits'
        end as case_cause
    from {{ ref('fct_csat') }}
    where (conversation_id is null or weekly_join_match_count = 0) and {{ is_judged('kpi_date') }}
)

{{ check_result('case_is_matched, case_kpi_date desc nulls last, case_source_file, case_source_row') }}
