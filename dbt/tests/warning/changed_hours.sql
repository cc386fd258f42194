-- depends_on: {{ ref('rpt_restatements') }}
with cases as (
    select kpi_date as case_kpi_date, eid as case_eid, problem as case_problem from {{ ref('int_changed_hours') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_kpi_date desc nulls last, case_eid, case_problem') }}
