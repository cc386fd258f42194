with versions as {{ read_afresh() }} (
    {{ with_columns_lacked('work_sessions', {
        'lacks_after_contact_time': ['work_session_after_contact_time_sec'],
        'lacks_first_response': ['status', 'agent_accepted_at'],
        'lacks_start': ['contact_session_created_at'],
    }) }}
),

siblings as (
    select * from versions
    where {{ has_sibling_sessions() }}
),

winners as (
    {{ winning_work_sessions('siblings') }}
),

accounts as (
    select id, email_address from ({{ last_known(ref('agents'), 'id') }}) as listed
),

sessions as (
    select *, contact_session_ended_at as contact_ended_at, true as is_first_agent
    from versions
    where not {{ has_sibling_sessions() }}
    union all
    select
        *,
        max(contact_session_ended_at) over (partition by contact_session_id) as contact_ended_at,
        row_number() over (
            partition by contact_session_id
            order by
                contact_session_ended_at is null or coalesce(agent_id, agent_id_text) is null asc,
                agent_accepted_at asc nulls last,
                agent_id desc nulls last
        ) = 1 as is_first_agent
    from winners
),

-- A hold stops when the contact does; one that starts later counts for nothing.
hold_times as (
    select
        versions.record_hash,
        sum({{ seconds_between('holds.started_at', lesser('holds.released_at', 'versions.contact_session_ended_at')) }})
            as hold_time
    from versions
    inner join {{ ref('int_holds') }} as holds
        on versions.contact_session_id = holds.contact_id and versions.agent_id = holds.agent_id
    where holds.started_at <= versions.contact_session_ended_at
    group by versions.record_hash
),

-- Once the events are left out, holds are known only of the contacts that they had covered from start to end.
covered_contacts as (
    select contact_id
    from {{ ref('contact_timestamps') }}
    where event_type in ('CONTACT/STARTED', 'CONTACT/ENDED') and {{ is_left_out('contact_timestamps') }}
    group by contact_id
    having min(event_type) <> max(event_type)
),

reports as (
    select {{ is_left_out('contact_timestamps') }} as are_events_left_out
),

ivr_selections as (
    select contact_id, final_ivr_selection as ivr_selection
    from {{ ref('contact_timestamps') }}
    where event_type = 'CONTACT/STARTED' and timestamp is not null and final_ivr_selection is not null
    qualify row_number() over (partition by contact_id order by timestamp asc, final_ivr_selection desc nulls last) = 1
)

select
    'work_sessions' as feed,
    sessions.source_file,
    sessions.source_row,
    sessions.record_hash as row_key,
    sessions.batch_id,
    sessions.date_to_warehouse as arrived_at,
    sessions.contact_session_id as contact_id,
    sessions.agent_id,
    'account' as agent_named_by,
    accounts.email_address as agent_email,
    sessions.conversation_id,
    sessions.customer_id,
    sessions.inbox_id,
    sessions.channel as channel_as_typed,
    sessions.direction,
    sessions.status,
    sessions.contact_session_created_at as started_at,
    sessions.contact_session_ended_at as ended_at,
    sessions.work_session_handle_time_sec as handle_time,
    sessions.work_session_after_contact_time_sec as after_contact_time,
    sessions.lacks_after_contact_time,
    case
        when not reports.are_events_left_out or covered_contacts.contact_id is not null
            then coalesce(hold_times.hold_time, 0)
    end as hold_time,
    case
        when
            sessions.is_first_agent
            and not sessions.lacks_first_response
            and sessions.direction = 'INBOUND'
            and coalesce(sessions.status, '') not in ('UNANSWERED', 'ABANDONED')
            then {{ seconds_between('sessions.contact_session_created_at', 'sessions.sla_fulfilled_at') }}
    end as first_response_time,
    ivr_selections.ivr_selection,
    case
        when sessions.contact_session_id is null or sessions.agent_id_text is not null then 'unreadable'
        when sessions.contact_session_ended_at_text is not null then 'unreadable'
        -- Gladly leaves the agent blank while a contact is open; that row is not open once the contact has ended.
        when sessions.agent_id is null and sessions.contact_ended_at is not null then 'no_agent'
        when sessions.contact_session_ended_at is null then 'still_open'
    end as exclusion_reason,
    coalesce(
        {{ faults_needing('contact_session_id') }},
        case
            when sessions.work_session_handle_time_sec < 0 then 'work_session_handle_time_sec is negative'
            when sessions.work_session_after_contact_time_sec < 0 then 'work_session_after_contact_time_sec is negative'
            -- With no start, it is in no queue's figures.
            when
                sessions.direction = 'INBOUND' and sessions.contact_session_created_at is null
                and not sessions.lacks_start
                then 'contact_session_created_at is blank'
        end
    ) as unreadable_values
from sessions
cross join reports
left join covered_contacts on sessions.contact_session_id = covered_contacts.contact_id
left join accounts on sessions.agent_id = accounts.id
left join hold_times on sessions.record_hash = hold_times.record_hash
left join ivr_selections on sessions.contact_session_id = ivr_selections.contact_id
