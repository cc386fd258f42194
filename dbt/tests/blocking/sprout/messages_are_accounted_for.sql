with counts as (
    select
        (select count(distinct coalesce(guid, record_hash)) from {{ ref('messages') }}) as rows_in,
        (select count(*) from {{ ref('fct_replies') }}) as replies,
        (
            select count(*) from {{ ref('int_messages') }}
            where not is_from_brand and exclusion_reason is null
        ) as inbound,
        (
            select count(*) from {{ ref('fct_excluded_records') }}
            where feed = 'messages' and not is_counted
        ) as rows_excluded
)

select * from counts
where rows_in <> replies + inbound + rows_excluded
