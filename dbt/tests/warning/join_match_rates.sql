-- depends_on: {{ ref('agg_agent_daily') }}
{% set fewest_rows = 20 %}

with rates as (
    select join_name, row_count, matched_count, {{ ratio('matched_count', 'row_count') }} as match_rate
    from ({{ union_vendors('join_rates') }}) as joins
    where row_count >= {{ fewest_rows }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

cases as (
    select
        rates.join_name as case_join,
        rates.row_count as case_row_count,
        rates.matched_count as case_matched_count,
        rates.match_rate as case_match_rate
    from rates
    inner join settings on rates.match_rate < settings.min_join_match
),

figures as (
    select
        count(rates.join_name) as join_count,
        coalesce(min(rates.match_rate), 1) as lowest_match_rate,
        max(settings.min_join_match) as threshold,
        {{ count_where('rates.match_rate < settings.min_join_match') }} as failure_count
    from settings
    left join rates on true
)

{{ check_result('case_match_rate, case_join') }}
