-- depends_on: {{ ref('fct_excluded_records') }}
with cases as (
    select
        feed as case_feed,
        header as case_header,
        looks_like as case_looks_like,
        counts as case_counts,
        line_to_read as case_line_to_read,
        line_to_ignore as case_line_to_ignore
    from {{ ref('int_unread_flags') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_feed, case_header') }}
