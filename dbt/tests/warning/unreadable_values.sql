with cases as (
    select
        feed as case_feed,
        source_file as case_source_file,
        source_row as case_source_row,
        unreadable_values as case_fault,
        is_counted as case_is_counted,
        row_number() over (partition by feed order by source_file desc nulls last, source_row desc nulls last)
            as case_number_in_feed
    from {{ ref('fct_excluded_records') }}
    where unreadable_values is not null
),

figures as (
    select
        count(*) as failure_count,
        {{ count_where('not case_is_counted') }} as left_out_count
    from cases
)

-- The feeds take turns, so that one noisy feed does not hide another.
{{ check_result('case_number_in_feed, case_feed') }}
