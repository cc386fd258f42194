with sessions as (
    select * from {{ ref('int_work_sessions') }}
    where feed = 'work_sessions' and agent_id is not null and {{ is_judged('kpi_date') }}
),

queued as (
    select sessions.inbox_id from sessions
    inner join {{ source('control', 'batches') }} as batches
        on sessions.feed = batches.feed and sessions.batch_id = batches.batch_id
    where {{ has_column('inbox_id') }}
),

closes as (
    select initiator_agent_id_last_closed as agent_id from {{ ref('int_conversations') }}
    where feed = 'conversations' and initiator_agent_id_last_closed is not null and {{ is_judged('last_closed_date') }}
),

taggings as (
    select topic_id from {{ ref('fct_conversation_topics') }}
    where
        {{ is_judged('cast(added_at as date)') }}
        and topic_id in (
            select events.topic_id from {{ ref('int_conversation_events') }} as events
            where events.feed = 'conversation_timestamps'
        )
)

{{ join_rates([
    ('work session to its contact events', 'sessions', 'contact_id', 'contact_timestamps', 'contact_id'),
    ('work session to its conversation events', 'sessions', 'conversation_id', 'conversation_timestamps', 'conversation_id'),
    ('work session to the conversation export', 'sessions', 'conversation_id', 'conversations', 'conversation_id'),
    ('work session to the list of agents', 'sessions', 'agent_id', 'agents', 'id'),
    ('work session to the list of inboxes', 'queued', 'inbox_id', 'inboxes', 'id'),
    ('last closer to the list of agents', 'closes', 'agent_id', 'agents', 'id'),
    ('topic event to the list of topics', 'taggings', 'topic_id', 'topics', 'id'),
]) }}
