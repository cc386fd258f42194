-- depends_on: {{ ref('agg_agent_daily') }}
{% set fewest_rows = 20 %}

with rates as (
    select join_name as case_join, row_count as case_row_count, matched_count as case_matched_count
    from ({{ union_vendors('join_rates') }}) as joins
),

cases as (
    select *, {{ ratio('case_matched_count', 'case_row_count') }} as case_match_rate
    from rates
    where case_row_count >= {{ fewest_rows }}
),

figures as (
    select
        count(cases.case_join) as join_count,
        coalesce(min(cases.case_match_rate), 1) as lowest_match_rate,
        max(settings.min_join_match) as threshold,
        {{ count_where('cases.case_match_rate < settings.min_join_match') }} as failure_count
    from {{ source('control', 'settings') }} as settings
    left join cases on true
)

{{ check_result('case_match_rate, case_join') }}
