-- depends_on: {{ ref('agg_agent_time_daily') }}
with cases as (
    select coalesce(min(status), '(blank)') as case_status, {{ ratio('sum(seconds)', 3600) }} as case_hours
    from {{ ref('fct_time_spans') }}
    where status_class = 'unclassified' and {{ is_judged('kpi_date') }}
    group by {{ plain_name('status') }}
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_hours), 0) as total_hours from cases
)

{{ check_result('case_hours desc nulls last, case_status') }}
