-- A fact with no export row has no FCR flag.
with counts as (
    select
        (select count(distinct coalesce(conversation_id, record_hash)) from {{ ref('conversations') }}) as rows_in,
        (select count(is_fcr_eligible) from {{ ref('fct_conversations') }}) as rows_counted,
        (
            select count(*) from {{ ref('fct_excluded_records') }}
            where feed = 'conversations' and not is_counted
        ) as rows_excluded
)

select * from counts
where rows_in <> rows_counted + rows_excluded
