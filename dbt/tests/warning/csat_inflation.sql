with totals as (
    select
        coalesce(sum(weekly_join_matched_count), 0) as matched,
        coalesce(sum(weekly_join_extra_count), 0) as extra
    from {{ ref('rpt_csat_match_daily') }}
    where {{ is_judged('kpi_date') }}
),

figures as (
    select
        totals.matched as weekly_join_matched_count,
        totals.extra as weekly_join_extra_count,
        coalesce({{ ratio('totals.extra', 'totals.matched') }}, 0) as inflation_rate,
        settings.max_csat_inflation as threshold,
        case when totals.extra > settings.max_csat_inflation * totals.matched then totals.extra else 0 end
            as failure_count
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
        weekly_join_match_count as case_times_counted
    from {{ ref('fct_csat') }}
    where weekly_join_match_count > 1 and {{ is_judged('kpi_date') }}
)

{{ check_result('case_times_counted desc nulls last, case_source_file, case_source_row') }}
