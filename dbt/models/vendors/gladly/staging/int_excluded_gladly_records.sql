with sessions as (
    select * from {{ ref('int_work_sessions') }}
),

exported as (
    select * from {{ ref('int_conversations') }}
),

our_conversations as (
    select conversation_id from {{ ref('fct_conversations') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

conversations as (
    select
        exported.*,
        case
            when exported.is_merged then 'merged'
            when our_conversations.conversation_id is not null then null
            when exported.conversation_id is null then 'unreadable'
            when exported.last_closed_at is null and exported.unreadable_values is not null then 'unreadable'
            when exported.last_closed_at is null then 'still_open'
            when exported.initiator_agent_id_last_closed is null then 'no_agent'
            else 'not_on_roster'
        end as exclusion_reason
    from exported
    left join our_conversations on exported.conversation_id = our_conversations.conversation_id
),

events as (
    select
        'conversation_timestamps' as feed,
        source_file,
        source_row,
        record_hash,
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
        source_file,
        source_row,
        record_hash,
        contact_id as record_id,
        timestamp,
        event_type,
        unreadable_values,
        case when contact_id is null and event_type like 'CONTACT/%' then 'contact_id is blank' end as missing_id
    from {{ ref('contact_timestamps') }}
),

faulty_events as (
    select
        *,
        coalesce(
            unreadable_values,
            case when timestamp is null then 'timestamp is blank' end,
            case when event_type is null then 'event_type is blank' end,
            missing_id
        ) as fault
    from events
    where timestamp is null or event_type is null or missing_id is not null
)

select
    'work_sessions' as feed,
    source_file,
    source_row,
    coalesce(exclusion_reason, 'unreadable') as reason,
    exclusion_reason is null as is_counted,
    kpi_date,
    contact_id as record_id,
    unreadable_values,
    record_hash as row_key
from sessions
where exclusion_reason is not null or unreadable_values is not null

union all

select
    'conversations' as feed,
    source_file,
    source_row,
    coalesce(exclusion_reason, 'unreadable') as reason,
    exclusion_reason is null as is_counted,
    last_closed_date as kpi_date,
    conversation_id as record_id,
    unreadable_values,
    record_hash as row_key
from conversations
where exclusion_reason is not null or unreadable_values is not null

union all

select
    faulty_events.feed,
    faulty_events.source_file,
    faulty_events.source_row,
    'unreadable' as reason,
    false as is_counted,
    {{ local_day('faulty_events.timestamp') }} as kpi_date,
    faulty_events.record_id,
    faulty_events.fault as unreadable_values,
    faulty_events.record_hash as row_key
from faulty_events
cross join settings

union all

select
    'conversation_timestamps' as feed,
    merged_ids.source_file,
    merged_ids.source_row,
    'merge_cycle' as reason,
    false as is_counted,
    {{ local_day('merged_ids.merged_at') }} as kpi_date,
    merged_ids.absorbed_id as record_id,
    null as unreadable_values,
    merged_ids.id_kind || ' ' || merged_ids.absorbed_id as row_key
from merged_ids
cross join settings
where merged_ids.is_on_cycle
