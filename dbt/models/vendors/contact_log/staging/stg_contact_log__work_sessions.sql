with log_rows as (
    select *, coalesce(exclusion_reason, 'no_agent') = 'no_agent' as is_answer from {{ ref('int_contact_log_rows') }}
),

answers as (
    select
        *,
        {{ add_seconds('queued_at', 'wait_time') }} as answered_at,
        min(case when {{ is_sound_log_row() }} then queued_at end) over (partition by feed, contact_id)
            as first_queued_at,
        min(case when is_answer and wait_time >= 0 then {{ add_seconds('queued_at', 'wait_time') }} end)
            over (partition by feed, contact_id) as first_answered_at,
        min(case when exclusion_reason is null and wait_time is not null then queued_at end)
            over (partition by feed, contact_id) as first_timed_at
    from log_rows
)

select
    feed, source_file, source_row, row_key, batch_id, arrived_at,
    {{ log_id('contact_id') }} as contact_id,
    agent as agent_id,
    'any' as agent_named_by,
    {{ email_in('agent') }} as agent_email,
    {{ log_id('conversation_id') }} as conversation_id,
    {{ log_id('customer_id') }} as customer_id,
    queue as inbox_id,
    channel_as_typed,
    direction,
    upper(outcome) as status,
    queued_at as started_at,
    ended_at,
    handle_time,
    after_contact_time,
    hold_time,
    -- A contact with several rows is queued once, and its first answer ends the wait.
    case
        when
            direction = 'INBOUND'
            and wait_time >= 0
            and row_number() over (
                partition by feed, contact_id
                order by
                    exclusion_reason is not null asc,
                    -- An answer with no wait came first only if it was queued before those that have one.
                    coalesce(answered_at, case when queued_at < first_timed_at then queued_at end) asc nulls last,
                    agent desc nulls last
            ) = 1
            then {{ seconds_between('first_queued_at', 'first_answered_at') }}
    end as first_response_time,
    exclusion_reason,
    unreadable_values
from answers
