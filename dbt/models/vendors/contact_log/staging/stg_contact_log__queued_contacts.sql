{% set contact = 'partition by feed, contact_id' %}

with legs as (
    select
        *,
        case outcome when 'answered' then 1 when 'abandoned' then 2 when 'unanswered' then 3 else 4 end as outcome_rank,
        case when wait_time >= 0 then {{ add_seconds('queued_at', 'wait_time') }} end as waited_until
    from {{ ref('int_contact_log_rows') }}
    where direction = 'INBOUND' and {{ is_sound_log_row() }} and exclusion_reason is distinct from 'not_queued'
),

-- A contact with several rows is queued once, when and where its earliest row was.
contacts as (
    select
        *,
        {% for column in ['queued_at', 'queue', 'channel_as_typed'] %}
            first_value({{ column }}) over ({{ contact }} order by queued_at, outcome_rank, source_row, row_key)
                as first_{{ column }},
        {% endfor %}
        max(case when outcome <> 'waiting' then ended_at end) over ({{ contact }}) as last_ended_at,
        min(case when outcome = 'answered' and waited_until is not null then queued_at end) over ({{ contact }})
            as first_timed_at
    from legs
),

-- The first answer ends the wait. With none, it lasts until the last row ends.
deciding_rows as (
    select * from contacts
    qualify row_number() over (
        {{ contact }}
        order by
            outcome_rank asc,
            case
                -- An answer with no wait came first only if it was queued before those that have one.
                when outcome = 'answered' and waited_until is null and queued_at < first_timed_at then queued_at
                when outcome = 'answered' then waited_until
            end asc nulls last,
            waited_until desc nulls last,
            queued_at asc,
            agent desc nulls last,
            row_key asc
    ) = 1
)

select
    feed, source_file, source_row, row_key, batch_id, arrived_at,
    {{ log_id('contact_id') }} as contact_id,
    {{ log_id('conversation_id') }} as conversation_id,
    {{ log_id('customer_id') }} as customer_id,
    first_queue as inbox_id,
    first_channel_as_typed as channel_as_typed,
    first_queued_at as queued_at,
    outcome,
    waited_until,
    last_ended_at as ended_at,
    agent as agent_id,
    'any' as agent_named_by
from deciding_rows
