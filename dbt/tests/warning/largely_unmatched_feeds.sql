-- depends_on: {{ ref('dim_agent') }}
with cases as (
    select feed as case_feed, agent as case_agent, count(*) as case_row_count
    from {{ ref('int_unmatched_rows') }}
    where is_one_of_many and {{ is_judged('kpi_date') }}
    group by feed, agent
),

figures as (
    select
        (select coalesce(sum(cases.case_row_count), 0) from cases) as failure_count,
        settings.max_unmatched as threshold
    from {{ source('control', 'settings') }} as settings
)

{{ check_result('case_row_count desc nulls last, case_feed, case_agent') }}
