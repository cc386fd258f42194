{{ config(materialized='table') }}

{% set is_own = 'conversation_id in (select own.conversation_id from own_conversations as own)' %}

with unreadable as (
    select feed, row_key from {{ ref('stg_gladly__listed_rows') }}
    where exclusion_reason = 'unreadable'
),

{% for feed in ['conversation_timestamps', 'contact_timestamps'] %}
    sound_{{ feed }} as {{ read_afresh() }} (
        select events.*
        from {{ ref(feed) }} as events
        left join unreadable on unreadable.feed = '{{ feed }}' and events.record_hash = unreadable.row_key
        where unreadable.row_key is null
    ),
{% endfor %}

sessions as (
    select contact_id, conversation_id from {{ ref('fct_work_sessions') }}
    where feed = 'work_sessions'
),

exported as (
    select conversation_id from {{ ref('int_conversations') }}
    where feed = 'conversations' and not is_merged
),

topic_additions as (
    select
        coalesce(merged_ids.survivor_id, events.conversation_id) as conversation_id,
        events.topic_id,
        events.timestamp as event_at,
        count(*) as copy_count
    from sound_conversation_timestamps as events
    left join {{ ref('int_merges') }} as merged_ids
        on merged_ids.id_kind = 'conversation' and events.conversation_id = merged_ids.absorbed_id
    where events.event_type = 'CONVERSATION/TOPIC_ADDED'
    group by all
),

ivr_selections as (
    select contact_id, count(*) as copy_count
    from sound_contact_timestamps
    where event_type = 'CONTACT/STARTED' and final_ivr_selection is not null
    group by contact_id
),

our_contacts as (
    select distinct contact_id from sessions
),

-- The events that Gold could have a row for, each with how often Silver holds it.
wanted_events as (
    select 'conversation_timestamps' as feed, additions.copy_count, ours.conversation_id is not null as is_ours
    from topic_additions as additions
    left join {{ ref('fct_conversations') }} as ours on additions.conversation_id = ours.conversation_id
    union all
    select 'contact_timestamps' as feed, selections.copy_count, our_contacts.contact_id is not null as is_ours
    from ivr_selections as selections
    left join our_contacts on selections.contact_id = our_contacts.contact_id
),

own_conversations as (
    select conversation_id from sessions
    union
    select conversation_id from exported
),

steps as (
    {{ older_versions('work_sessions', work_session_key() | join(', ')) }}
    union all
    {{ older_versions('conversations', 'coalesce(conversation_id, record_hash)') }}
    union all
    select 'conversation_timestamps' as feed, 'other_event' as step, count(*) as row_count
    from sound_conversation_timestamps
    where event_type <> 'CONVERSATION/TOPIC_ADDED'
    union all
    select 'contact_timestamps' as feed, 'other_event' as step, count(*) as row_count
    from sound_contact_timestamps
    where event_type <> 'CONTACT/STARTED' or final_ivr_selection is null
    union all
    select feed, 'same_event' as step, sum(copy_count - 1) as row_count from wanted_events
    group by feed
    union all
    select feed, 'not_ours' as step, {{ count_where('not is_ours') }} as row_count from wanted_events
    group by feed
    union all
    select 'conversations' as feed, 'named_elsewhere' as step, count(distinct sessions.conversation_id) as row_count
    from sessions
    left join exported on sessions.conversation_id = exported.conversation_id
    where exported.conversation_id is null
),

in_gold as (
    {{ in_gold('work_sessions', 'fct_work_sessions', "feed = 'work_sessions'") }}
    union all
    {{ in_gold('conversations', 'fct_conversations', is_own) }}
    union all
    {{ in_gold('conversation_timestamps', 'fct_conversation_topics', is_own) }}
    union all
    {{ in_gold(
        'contact_timestamps', 'fct_work_sessions', "feed = 'work_sessions' and ivr_selection is not null",
        'distinct contact_id'
    ) }}
)

select feed, step, sum(row_count) as row_count, null as gold_table from steps
group by feed, step
union all
select feed, step, row_count, gold_table from in_gold
