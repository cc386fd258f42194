-- depends_on: {{ ref('fct_excluded_records') }}
with records as (
    {% for model in ['int_scored_rows', 'int_work_sessions'] %}
        select feed, source_file, source_row, kpi_date, arrived_at, exclusion_reason from {{ ref(model) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- A sheet may rightly hold some history, so only what has just arrived is judged.
cases as (
    select
        records.feed as case_feed,
        records.source_file as case_source_file,
        records.source_row as case_source_row,
        records.kpi_date as case_kpi_date
    from records
    inner join {{ source('control', 'settings') }} as settings
        on records.kpi_date < {{ add_days('settings.start_date', -365) }}
    where
        coalesce(records.exclusion_reason, 'not_on_roster') = 'not_on_roster'
        and {{ is_recent('records.arrived_at') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_kpi_date, case_feed, case_source_file, case_source_row') }}
