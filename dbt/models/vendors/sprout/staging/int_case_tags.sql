{{ config(materialized='table') }}

with messages as (
    select * from {{ ref('int_messages') }}
    where case_id is not null
),

-- Each group shows only its own tags, so every version in a message's latest extraction counts.
message_versions as (
    select messages.case_id, versions.internal_tags as tags
    from messages
    inner join {{ ref('messages') }} as versions
        on messages.message_id = versions.guid and messages.batch_id = versions.batch_id
),

tagged as (
    select case_id, tags from message_versions
    union all
    select case_id, tags from {{ ref('int_cases') }}
),

tags as (
    {{ last_known(ref('tags'), 'tag_id') }}
),

topic_tags as (
    select distinct lower(item) as item from {{ source('control', 'lists') }}
    where list_name = 'topic_tags'
),

case_tags as (
    select distinct tagged.case_id, cast(tag_ids.value as varchar) as tag_id
    from tagged
    {{ join_each_match('tagged.tags', '["_]id":"?([0-9]+)', 'tag_ids') }}
)

select
    case_tags.case_id,
    case_tags.tag_id,
    coalesce(tags.text, case_tags.tag_id) as tag_name,
    coalesce(tags.type = 'LABEL', false) and (
        not exists (select 1 from topic_tags) or by_name.item is not null or by_id.item is not null
    ) as is_topic
from case_tags
left join tags on case_tags.tag_id = tags.tag_id
left join topic_tags as by_name on lower(tags.text) = by_name.item
left join topic_tags as by_id on tags.tag_id = by_id.item
