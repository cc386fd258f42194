{{ config(materialized='table') }}

{% set sound_batch = 'case when is_unreadable and not is_set_aside then 0 else batch_id end' %}
{% set meant_batch = 'case when not is_set_aside then batch_id end' %}
{% set record = 'feed, contact_id, agent_key, standalone_key' %}
{% set legs = 'partition by ' ~ record ~ ', known_outcome, batch_id' %}
{% set first_leg = legs ~ ' order by queued_at asc, source_row desc nulls last' %}
{% set elapsed = at_least_zero('whole_wait_time') ~ ' + ' ~ at_least_zero('whole_handle_time') %}

with judged as (
    {{ read_log_rows(ref('contact_logs')) }}
),

-- A row that cannot be read stands alone, so that it is listed, until its file is saved with that row mended. So does
-- one that is set aside, unless it landed after the rest of that contact and agent: it is another leg, or a draft.
keyed as (
    select
        *,
        case
            when contact_id is null or (agent_text is not null and known_outcome = 'answered') then record_hash
            when
                is_set_aside
                and batch_id <= max({{ meant_batch }}) over (partition by feed, contact_id, agent_key)
                then record_hash
            when
                is_unreadable and not is_set_aside
                and batch_id >= max({{ sound_batch }}) over (partition by feed, contact_id, agent_key, source_file)
                then record_hash
        end as standalone_key
    from judged
),

-- A transfer can come back to its first agent. Only one of their rows counts, but the first says how long it waited.
counted as (
    select
        *,
        count(*) over (partition by {{ record }}) as version_count,
        min(queued_at) over (partition by {{ record }}) < max(queued_at) over (partition by {{ record }})
            as has_several_starts,
        first_value(queued_at) over ({{ first_leg }}) as first_queued_at,
        case
            when queued_at = first_value(queued_at) over ({{ first_leg }}) then whole_wait_time
            else first_value(whole_wait_time) over ({{ first_leg }})
        end as first_wait_time
    from keyed
),

winners as (
    {{ winning_versions(
        'counted',
        record=['feed', 'contact_id', 'agent_key', 'standalone_key'],
        progress=[
            'not is_unreadable',
            "case known_outcome when 'waiting' then 0 when 'unanswered' then 1 else 2 end",
            'ended_at is not null',
            'coalesce(whole_handle_time, 0) + coalesce(after_contact_time, 0)',
        ],
    ) }}
)

select
    feed,
    {{ origin() }},
    version_count,
    has_several_starts,
    contact_id,
    conversation_id as ticket_id,
    -- Call 7, which has no ticket, is not ticket 7.
    coalesce(conversation_id, case when {{ has_column('conversation_id') }} then 'contact:' else '' end || contact_id)
        as conversation_id,
    customer_id,
    agent,
    queue,
    channel as channel_as_typed,
    coalesce(direction, 'INBOUND') as direction,
    outcome as outcome_as_typed,
    known_outcome as outcome,
    first_queued_at as queued_at,
    first_wait_time as wait_time,
    -- An end that shares the start's date is before it when the call crosses midnight.
    case
        when ended_at >= queued_at then ended_at
        when ended_at_text is null then {{ add_seconds('queued_at', elapsed) }}
    end as ended_at,
    whole_handle_time as handle_time,
    case when {{ has_column('hold_time') }} then {{ at_least_zero('hold_time') }} end as hold_time,
    after_contact_time,
    replace(topics, coalesce(topic_separator, ','), chr(31)) as topics,
    case
        when is_filtered then 'filtered'
        when known_outcome = 'ignored' then 'ignored'
        when is_unreadable then 'unreadable'
        when known_outcome = 'abandoned' and whole_wait_time = 0 then 'not_queued'
        when known_outcome <> 'answered' then known_outcome
        when agent is null then 'no_agent'
    end as exclusion_reason,
    case when not is_set_aside then faults end as unreadable_values
from winners
