-- depends_on: {{ ref('rpt_restatements') }}
with cases as (
    select
        records as case_records,
        month_start_date as case_month,
        reason as case_reason,
        coalesce(source_file, feed, 'its sources') as case_source,
        min(row_to_see) as case_first_row,
        sum(lost_count) as case_lost_count
    from {{ ref('int_lost_records') }}
    group by all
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

{{ check_result('case_lost_count desc nulls last, case_month, case_records, case_source, case_reason') }}
