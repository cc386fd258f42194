with events as (
    {{ union_vendors('conversation_events') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
    where id_kind = 'conversation'
)

select distinct
    coalesce(merged_ids.survivor_id, events.conversation_id) as conversation_id,
    events.event_at,
    events.event_kind,
    events.topic_id,
    events.initiator_id,
    events.is_by_agent,
    events.feed
from events
left join merged_ids on events.conversation_id = merged_ids.absorbed_id
