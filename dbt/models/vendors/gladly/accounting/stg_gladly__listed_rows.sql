{{ config(materialized='table') }}

{% set is_unusable = 'events.timestamp is null or events.event_type is null or events.missing_id is not null' %}

with events as (
    select
        'conversation_timestamps' as feed,
        {{ origin() }},
        conversation_id as record_id,
        timestamp,
        event_type,
        unreadable_values,
        case
            when conversation_id is null and event_type like 'CONVERSATION/%' then 'conversation_id is blank'
            when topic_id is null and event_type like 'CONVERSATION/TOPIC%' then 'topic_id is blank'
            when event_type <> 'CUSTOMER/MERGED' then null
            when conversation_id is not null and merged_conversation_id is not null then null
            when customer_id is null then 'customer_id is blank'
            when merged_customer_id is null then 'merged_customer_id is blank'
        end as missing_id
    from {{ ref('conversation_timestamps') }}
    union all
    select
        'contact_timestamps' as feed,
        {{ origin() }},
        contact_id as record_id,
        timestamp,
        event_type,
        unreadable_values,
        case when contact_id is null and event_type like 'CONTACT/%' then 'contact_id is blank' end as missing_id
    from {{ ref('contact_timestamps') }}
)

select
    events.feed,
    events.source_file,
    events.source_row,
    events.row_key,
    events.arrived_at,
    {{ local_day('events.timestamp') }} as kpi_date,
    events.record_id,
    case when {{ is_unusable }} then 'unreadable' end as exclusion_reason,
    coalesce(
        events.unreadable_values,
        case when events.timestamp is null then 'timestamp is blank' end,
        case when events.event_type is null then 'event_type is blank' end,
        events.missing_id
    ) as unreadable_values
from events
cross join {{ source('control', 'settings') }} as settings
where {{ is_unusable }} or events.unreadable_values is not null
{{ and_rows_of_other_feeds(
    'gladly',
    judged=['work_sessions', 'conversations', 'conversation_timestamps', 'contact_timestamps', 'agent_durations'],
) }}
