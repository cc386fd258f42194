-- depends_on: {{ ref('dim_agent') }}
-- A person who is back in the sheet needs no more attention.
with cases as (
    select eid as case_eid, max(noticed_on) as case_noticed_on, max(to_date) as case_kept_until
    from {{ ref('int_roster_rows') }}
    group by eid
    having
        {{ count_where('not is_kept') }} = 0
        and {{ count_where('exclusion_reason is null') }} > 0
        and {{ is_recent('max(noticed_on)') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_noticed_on desc nulls last, case_eid') }}
