{# Each dated feed's key for one record. Events have no versions. #}
{% set record_keys = {
    'work_sessions': 'coalesce(contact_session_id, record_hash), agent_id',
    'conversations': 'coalesce(conversation_id, record_hash)',
    'conversation_timestamps': none,
    'contact_timestamps': none,
    'messages': 'coalesce(guid, record_hash)',
    'cases': 'coalesce(case_id, record_hash)',
} %}
{% set gold_tables = {
    'work_sessions': 'fct_work_sessions',
    'conversations': 'fct_conversations',
    'conversation_timestamps': 'fct_conversation_topics',
    'messages': 'fct_replies',
    'cases': 'fct_cases',
    'qa': 'fct_qa_internal',
    'qa_partner': 'fct_qa_partner',
    'csat': 'fct_csat',
    'targets': 'dim_target',
    'inbox_glossary': 'dim_inbox',
} %}

with feeds as (
    select feed, is_dated from {{ source('control', 'feeds') }}
),

batches as (
    select feed, row_count, batch_id = max(batch_id) over (partition by feed) as is_latest
    from {{ source('control', 'batches') }}
),

-- A merge on a cycle is listed once for each of its ids, so it is counted among the other events.
excluded as (
    select feed, reason, row_key from {{ ref('fct_excluded_records') }}
    where not is_counted and reason <> 'merge_cycle'
),

landed as (
    select feeds.feed, coalesce(sum(batches.row_count), 0) as row_count
    from feeds
    left join batches on feeds.feed = batches.feed and (feeds.is_dated or batches.is_latest)
    group by feeds.feed
),

in_silver as (
    {% for feed in record_keys %}
        select '{{ feed }}' as feed, count(*) as row_count from {{ ref(feed) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

superseded as (
    {% for feed, record_key in record_keys.items() if record_key %}
        select '{{ feed }}' as feed, count(*) - 1 as row_count
        from {{ ref(feed) }}
        group by {{ record_key }}
        having count(*) > 1
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

topic_additions as (
    select
        coalesce(merged_ids.survivor_id, events.conversation_id) as conversation_id,
        events.topic_id,
        events.timestamp as event_at,
        count(*) as copy_count
    from {{ ref('conversation_timestamps') }} as events
    left join excluded on excluded.feed = 'conversation_timestamps' and events.record_hash = excluded.row_key
    left join {{ ref('int_merges') }} as merged_ids
        on merged_ids.id_kind = 'conversation' and events.conversation_id = merged_ids.absorbed_id
    where events.event_type = 'CONVERSATION/TOPIC_ADDED' and excluded.row_key is null
    group by all
),

ivr_selections as (
    select events.contact_id, count(*) as copy_count
    from {{ ref('contact_timestamps') }} as events
    left join excluded on excluded.feed = 'contact_timestamps' and events.record_hash = excluded.row_key
    where events.event_type = 'CONTACT/STARTED' and events.final_ivr_selection is not null and excluded.row_key is null
    group by events.contact_id
),

our_contacts as (
    select distinct contact_id from {{ ref('fct_work_sessions') }}
),

our_cases as (
    select distinct case_id from {{ ref('fct_replies') }}
    where case_id is not null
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

event_counts as (
    select feed, sum(copy_count - 1) as repeated_count, {{ count_where('not is_ours') }} as foreign_count
    from wanted_events
    group by feed
),

-- The records that are sound and still do not reach Gold, and the step at which they leave.
set_aside as (
    select events.feed, 'other_event' as step, count(*) as row_count
    from (
        select 'conversation_timestamps' as feed, record_hash from {{ ref('conversation_timestamps') }}
        where event_type <> 'CONVERSATION/TOPIC_ADDED'
        union all
        select 'contact_timestamps' as feed, record_hash from {{ ref('contact_timestamps') }}
        where event_type <> 'CONTACT/STARTED' or final_ivr_selection is null
    ) as events
    left join excluded on events.feed = excluded.feed and events.record_hash = excluded.row_key
    where excluded.row_key is null
    group by events.feed

    union all

    select feed, 'same_event' as step, repeated_count as row_count from event_counts

    union all

    select feed, 'not_ours' as step, foreign_count as row_count from event_counts

    union all

    select 'messages' as feed, 'inbound' as step, 1 as row_count
    from {{ ref('int_messages') }}
    where not is_from_brand and exclusion_reason is null

    union all

    select 'cases' as feed, 'not_ours' as step, 1 as row_count
    from {{ ref('int_cases') }} as cases
    left join our_cases on cases.case_id = our_cases.case_id
    where our_cases.case_id is null

    union all

    select 'targets' as feed, 'scoped' as step, 1 as row_count
    from {{ ref('int_target_rows') }}
    where exclusion_reason is null and (channel is not null or line_of_business is not null)

    {% for list in ['agents', 'topics', 'inboxes', 'tags', 'users'] %}
        union all

        select '{{ list }}' as feed, 'lookup_only' as step, 1 as row_count
        from {{ ref(list) }}
        where valid_to_batch_id is null
    {% endfor %}
),

-- Gold has a row for each of these ids, although its own feed has none that counts.
named_elsewhere as (
    select 'conversations' as feed, count(distinct sessions.conversation_id) as row_count
    from {{ ref('fct_work_sessions') }} as sessions
    left join {{ ref('int_conversations') }} as exported
        on sessions.conversation_id = exported.conversation_id and not exported.is_merged
    where exported.conversation_id is null

    union all

    select 'cases' as feed, count(*) as row_count
    from our_cases
    left join {{ ref('int_cases') }} as cases on our_cases.case_id = cases.case_id
    where cases.case_id is null

    union all

    select 'inbox_glossary' as feed, count(distinct sessions.inbox_id) as row_count
    from {{ ref('int_work_sessions') }} as sessions
    left join {{ ref('int_inbox_rows') }} as glossary on sessions.inbox_id = glossary.inbox_id
    where glossary.inbox_id is null
),

changes as (
    select feed, 1 as stage, 'landed' as step, row_count from landed

    union all

    select feed, 2 as stage, 'carried' as step, 1 as row_count
    from {{ ref('int_scored_rows') }}
    where is_carried

    union all

    -- Silver keeps one copy of identical rows and no tally of the rest, so this step alone is a difference.
    select landed.feed, 3 as stage, 'repeated' as step, in_silver.row_count - landed.row_count as row_count
    from landed
    inner join in_silver on landed.feed = in_silver.feed

    union all

    select feed, 4 as stage, 'older_version' as step, -row_count as row_count from superseded

    union all

    select feed, 5 as stage, reason as step, -1 as row_count from excluded

    union all

    select 'cases' as feed, 5 as stage, 'unreadable' as step, -1 as row_count
    from {{ ref('cases') }}
    where case_id is null

    union all

    select feed, 6 as stage, step, -row_count as row_count from set_aside

    union all

    select feed, 7 as stage, 'named_elsewhere' as step, row_count from named_elsewhere
),

in_gold as (
    {% for feed, table in gold_tables.items() %}
        select '{{ feed }}' as feed, '{{ table }}' as gold_table, count(*) as row_count from {{ ref(table) }}
        union all
    {% endfor %}
    select 'contact_timestamps' as feed, 'fct_work_sessions' as gold_table, count(distinct contact_id) as row_count
    from {{ ref('fct_work_sessions') }}
    where ivr_selection is not null
),

totals as (
    select changes.feed, sum(changes.row_count) as expected_count, coalesce(max(in_gold.row_count), 0) as gold_count
    from changes
    left join in_gold on changes.feed = in_gold.feed
    group by changes.feed
),

steps as (
    select changes.feed, changes.stage, changes.step, sum(changes.row_count) as row_count
    from changes
    group by changes.feed, changes.stage, changes.step
    having changes.step = 'landed' or sum(changes.row_count) <> 0

    union all

    select feed, 8 as stage, 'in_gold' as step, gold_count as row_count from totals

    union all

    select feed, 9 as stage, 'remainder' as step, expected_count - gold_count as row_count from totals
)

select
    steps.feed,
    row_number() over (partition by steps.feed order by steps.stage, steps.step) as step_number,
    steps.step,
    cast(steps.row_count as bigint) as row_count,
    in_gold.gold_table
from steps
inner join feeds on steps.feed = feeds.feed
left join in_gold on steps.feed = in_gold.feed
