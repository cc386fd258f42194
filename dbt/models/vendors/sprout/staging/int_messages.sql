{{ config(materialized='table') }}

-- A profile in two groups gives its messages twice in one extraction, and only one may show the case.
with versions as (
    select *, max(case_id) over (partition by coalesce(guid, record_hash), batch_id) as any_case_id
    from {{ ref('messages') }}
),

winners as (
    {{ winning_versions('versions', record=['coalesce(guid, record_hash)']) }}
),

users as (
    {{ last_known(ref('users'), 'id') }}
),

reply_types as (
    select distinct upper(item) as post_type from {{ source('control', 'lists') }}
    where list_name = 'reply_types'
),

placed as (
    select
        winners.*,
        coalesce(winners.from_guid = winners.profile_guid, false) as is_from_brand,
        coalesce(winners.internal_sent_by_email, users.email) as agent_email,
        -- Marketing posts also have a sender, so a reply must be a direct message, a comment or part of a case.
        case
            when winners.any_case_id is not null or reply_types.post_type is not null then true
            -- For all its name, this is a post that quotes another.
            when winners.post_type = 'RETWEET_COMMENT' then false
            else coalesce({{ regexp_is('winners.post_type', '.*(DIRECT_MESSAGE|_PM|COMMENT|REPLY)') }}, false)
        end as is_in_care
    from winners
    left join reply_types on winners.post_type = reply_types.post_type
    left join users on winners.internal_sent_by_id = users.id
)

select
    {{ origin() }},
    guid as message_id,
    created_time as sent_at,
    network,
    any_case_id as case_id,
    from_guid as author_id,
    is_from_brand,
    internal_sent_by_id as sender_id,
    agent_email,
    case
        when guid is null or created_time is null then 'unreadable'
        -- Nothing else says whether the brand wrote it.
        when from_guid_text is not null or profile_guid_text is not null then 'unreadable'
        when not is_from_brand then null
        when not is_in_care then 'not_a_reply'
        when internal_sent_by_id is null then 'no_agent'
    end as exclusion_reason,
    coalesce(
        unreadable_values,
        case when guid is null then 'guid is blank' end,
        case when created_time is null then 'created_time is blank' end
    ) as unreadable_values
from placed
