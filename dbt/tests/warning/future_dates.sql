-- depends_on: {{ ref('fct_excluded_records') }}
-- An auditor's today may be the client's tomorrow.
with cases as (
    select
        scored.feed as case_feed,
        scored.source_file as case_source_file,
        scored.source_row as case_source_row,
        scored.kpi_date as case_kpi_date
    from {{ ref('int_scored_rows') }} as scored
    inner join {{ source('control', 'run') }} as run on scored.kpi_date > {{ add_days('run.today', 1) }}
    where coalesce(scored.exclusion_reason, '') <> 'filtered'
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_kpi_date desc nulls last, case_feed, case_source_file, case_source_row') }}
