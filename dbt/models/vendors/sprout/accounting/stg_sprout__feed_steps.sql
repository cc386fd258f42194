with our_cases as (
    select distinct case_id from {{ ref('fct_replies') }}
    where case_id is not null
),

steps as (
    {{ older_versions('messages', 'coalesce(guid, record_hash)') }}
    union all
    {{ older_versions('cases', 'coalesce(case_id, record_hash)') }}
    union all
    select 'messages' as feed, 'inbound' as step, count(*) as row_count
    from {{ ref('int_messages') }}
    where not is_from_brand and exclusion_reason is null
    union all
    select
        'cases' as feed,
        case when cases.case_id is null then 'named_elsewhere' else 'not_ours' end as step,
        1 as row_count
    from {{ ref('int_cases') }} as cases
    full outer join our_cases on cases.case_id = our_cases.case_id
    where cases.case_id is null or our_cases.case_id is null
),

in_gold as (
    {{ in_gold('messages', 'fct_replies') }}
    union all
    {{ in_gold('cases', 'fct_cases') }}
)

select feed, step, row_count, null as gold_table from steps
union all
select feed, step, row_count, gold_table from in_gold
