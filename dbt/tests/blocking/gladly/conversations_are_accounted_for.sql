with counts as (
    select
        (select count(distinct coalesce(conversation_id, record_hash)) from {{ ref('conversations') }}) as rows_in,
        (
            select count(*) from {{ ref('fct_conversations') }} as ours
            inner join {{ ref('int_conversations') }} as exported on ours.conversation_id = exported.conversation_id
            where exported.feed = 'conversations' and not exported.is_merged
        ) as rows_counted,
        (
            select count(*) from {{ ref('fct_excluded_records') }}
            where feed = 'conversations' and not is_counted
        ) as rows_excluded
)

select * from counts
where rows_in <> rows_counted + rows_excluded
