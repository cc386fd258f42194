with events as (
    select * from {{ ref('int_conversation_events') }}
    where topic_id is not null
),

conversations as (
    select conversation_id from {{ ref('fct_conversations') }}
),

topics as (
    select * from {{ ref('dim_topic') }}
),

additions as (
    select distinct conversation_id, topic_id, event_at as added_at
    from events
    where event_kind = 'topic_added'
),

latest as (
    select
        conversation_id,
        topic_id,
        max(case when event_kind = 'topic_added' then event_at end) as added_at,
        max(case when event_kind = 'topic_removed' then event_at end) as removed_at
    from events
    group by conversation_id, topic_id
)

select
    additions.conversation_id,
    additions.topic_id,
    topics.topic_name,
    additions.added_at,
    additions.added_at = latest.added_at
    and (latest.removed_at is null or latest.removed_at < latest.added_at) as is_active
from additions
inner join conversations on additions.conversation_id = conversations.conversation_id
inner join latest on additions.conversation_id = latest.conversation_id and additions.topic_id = latest.topic_id
left join topics on additions.topic_id = topics.topic_id
