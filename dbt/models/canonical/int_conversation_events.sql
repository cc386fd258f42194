with events as (
    select * from {{ ref('conversation_timestamps') }}
    where
        event_type in (
            'CONVERSATION/CLOSED', 'CONVERSATION/REOPENED', 'CONVERSATION/TOPIC_ADDED', 'CONVERSATION/TOPIC_REMOVED'
        )
        and timestamp is not null
        and conversation_id is not null
),

merged_ids as (
    select * from {{ ref('int_merges') }}
    where id_kind = 'conversation'
)

-- No name is selected, so an event downloaded before and after a renaming is one event.
select distinct
    coalesce(merged_ids.survivor_id, events.conversation_id) as conversation_id,
    events.conversation_id as reported_conversation_id,
    events.timestamp as event_at,
    events.event_type,
    events.topic_id,
    events.initiator_type,
    events.initiator_id
from events
left join merged_ids on events.conversation_id = merged_ids.absorbed_id
