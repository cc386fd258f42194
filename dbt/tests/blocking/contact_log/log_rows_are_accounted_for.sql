with logs as (
    select feed from {{ source('control', 'feeds') }}
    where vendor = 'contact_log'
),

counts as (
    select
        (select count(*) from {{ ref('contact_logs') }}) as rows_in,
        (select coalesce(sum(version_count - 1), 0) from {{ ref('int_contact_log_rows') }}) as older_versions,
        (
            select count(*) from {{ ref('fct_work_sessions') }} as sessions
            inner join logs on sessions.feed = logs.feed
        ) as rows_counted,
        (
            select count(*) from {{ ref('fct_excluded_records') }} as excluded
            inner join logs on excluded.feed = logs.feed
            where not excluded.is_counted
        ) as rows_excluded
)

select * from counts
where rows_in <> older_versions + rows_counted + rows_excluded
