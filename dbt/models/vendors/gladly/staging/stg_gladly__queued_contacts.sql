with versions as {{ read_afresh() }} (
    select *, contact_session_ended_at is not null or contact_session_ended_at_text is not null as is_ended
    from ({{ with_columns_lacked('work_sessions', {'lacks_outcome': ['status', 'sla_fulfilled_at']}) }}) as flagged
    where contact_session_id is not null
),

siblings as (
    select * from versions
    where {{ has_sibling_sessions() }}
),

winners as (
    {{ winning_work_sessions('siblings') }}
),

-- The first agent's ended work session, else an ended one with no agent, else the open one that has got furthest.
contacts as (
    select *, contact_session_created_at as first_created_at
    from versions
    where not {{ has_sibling_sessions() }}
    union all
    select *, min(contact_session_created_at) over (partition by contact_session_id) as first_created_at
    from winners
    qualify row_number() over (
        partition by contact_session_id
        order by
            not is_ended asc,
            contact_session_ended_at is null asc,
            not is_ended and sla_fulfilled_at is null asc,
            coalesce(agent_id, agent_id_text) is null asc,
            agent_accepted_at asc nulls last,
            agent_id desc nulls last,
            record_hash asc
    ) = 1
)

select
    'work_sessions' as feed,
    {{ origin() }},
    contact_session_id as contact_id,
    conversation_id,
    customer_id,
    inbox_id,
    channel as channel_as_typed,
    coalesce(contact_session_created_at, first_created_at) as queued_at,
    case
        when is_ended and status in ('ABANDONED', 'UNANSWERED') then lower(status)
        when is_ended or sla_fulfilled_at is not null then 'answered'
        else 'waiting'
    end as outcome,
    case when is_ended and status in ('ABANDONED', 'UNANSWERED') then contact_session_ended_at else sla_fulfilled_at end
        as waited_until,
    -- An end that cannot be read must not leave the contact in the backlog for ever.
    case when is_ended then coalesce(contact_session_ended_at, sla_fulfilled_at, first_created_at) end as ended_at,
    agent_id,
    'account' as agent_named_by,
    case when within_sla in ('TRUE', 'YES', '1') then true when within_sla in ('FALSE', 'NO', '0') then false end
        as is_in_time_at_source
from contacts
-- Without either column, every contact would look answered, or none in time.
where direction = 'INBOUND' and not lacks_outcome
