with silver as (
    select 1 as one from {{ ref('work_sessions') }}
    group by {{ work_session_key() | join(', ') }}
),

counts as (
    select
        (select count(*) from silver) as rows_in,
        (
            select count(*) from {{ ref('fct_work_sessions') }}
            where feed = 'work_sessions'
        ) as rows_counted,
        (
            select count(*) from {{ ref('fct_excluded_records') }}
            where feed = 'work_sessions' and not is_counted
        ) as rows_excluded
)

select * from counts
where rows_in <> rows_counted + rows_excluded
