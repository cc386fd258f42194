-- depends_on: {{ ref('agg_agent_daily') }}
with seen as (
    {{ union_vendors('undocumented_values') }}
),

cases as (
    select
        seen.feed as case_feed,
        seen.column_name as case_column,
        left(seen.found_value, 80) as case_value,
        sum(seen.row_count) as case_row_count
    from seen
    cross join {{ source('control', 'settings') }} as settings
    where {{ is_judged(local_day('seen.seen_at')) }}
    group by all
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_row_count), 0) as row_count from cases
)

{{ check_result('case_row_count desc nulls last, case_feed, case_column, case_value') }}
