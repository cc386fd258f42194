with silver as (
    select distinct coalesce(contact_session_id, record_hash) as contact_id, agent_id from {{ ref('work_sessions') }}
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
