-- depends_on: {{ ref('dim_agent') }}
with cases as (
    select client as case_client, count(*) as case_row_count, min(source_row) as case_first_row
    from {{ source('control', 'roster_near_misses') }}
    group by client
),

figures as (
    select coalesce(sum(case_row_count), 0) as failure_count from cases
)

{{ check_result('case_row_count desc nulls last, case_client') }}
