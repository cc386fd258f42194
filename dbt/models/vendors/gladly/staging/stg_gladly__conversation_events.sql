select
    'conversation_timestamps' as feed,
    conversation_id,
    timestamp as event_at,
    lower(split_part(event_type, '/', 2)) as event_kind,
    topic_id,
    initiator_id,
    coalesce(initiator_type = 'AGENT', false) as is_by_agent
from {{ ref('conversation_timestamps') }}
where
    event_type in (
        'CONVERSATION/CLOSED', 'CONVERSATION/REOPENED', 'CONVERSATION/TOPIC_ADDED', 'CONVERSATION/TOPIC_REMOVED'
    )
    and timestamp is not null
    and conversation_id is not null
