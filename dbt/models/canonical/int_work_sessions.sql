with versions as (
    select * from {{ ref('work_sessions') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

channels as (
    select * from {{ ref('int_channels') }}
),

roster as (
    select * from {{ ref('int_roster_matches') }}
    where match_on = 'agent_id'
),

settings as (
    select * from {{ source('control', 'settings') }}
),

-- Rows with no contact id match nothing, so each stands alone.
winners as (
    select * from versions
    qualify {{ is_winning_version(
        record=['coalesce(contact_session_id, record_hash)', 'agent_id'],
        progress=[
            'contact_session_ended_at is not null',
            'coalesce(work_session_handle_time_sec, 0) + coalesce(work_session_after_contact_time_sec, 0)',
        ],
    ) }}
),

placed as (
    select
        winners.*,
        {{ utc_to_local('winners.contact_session_ended_at', 'settings.timezone') }} as ended_at_local,
        max(winners.contact_session_ended_at) over (partition by winners.contact_session_id) as contact_ended_at,
        row_number() over (
            partition by winners.contact_session_id
            order by
                winners.contact_session_ended_at is null or winners.agent_id is null asc,
                winners.agent_accepted_at asc nulls last,
                winners.agent_id desc nulls last
        ) = 1 as is_first_agent
    from winners
    cross join settings
)

select
    placed.record_hash,
    placed.contact_session_id as contact_id,
    placed.agent_id,
    roster.eid,
    cast(placed.ended_at_local as date) as kpi_date,
    cast(extract(hour from placed.ended_at_local) as bigint) as kpi_hour,
    coalesce(conversation_merges.survivor_id, placed.conversation_id) as conversation_id,
    coalesce(customer_merges.survivor_id, placed.customer_id) as customer_id,
    channels.channel,
    placed.inbox_id,
    placed.direction,
    placed.status,
    placed.contact_session_created_at as started_at,
    placed.sla_fulfilled_at,
    placed.contact_session_ended_at as ended_at,
    placed.work_session_handle_time_sec as reported_handle_time,
    placed.work_session_after_contact_time_sec as reported_after_contact_time,
    placed.is_first_agent,
    placed.source_file,
    placed.source_row,
    case
        when placed.contact_session_id is null or placed.contact_session_ended_at_text is not null then 'unreadable'
        -- Gladly leaves the agent blank while a contact is open; that row is not open once the contact has ended.
        when placed.agent_id is null and placed.contact_ended_at is not null then 'no_agent'
        when placed.contact_session_ended_at is null then 'still_open'
        when roster.eid is null then 'not_on_roster'
    end as exclusion_reason,
    coalesce(
        case when placed.contact_session_id is null then 'contact_session_id is blank' end,
        placed.unreadable_values,
        case
            when placed.work_session_handle_time_sec < 0 then 'work_session_handle_time_sec is negative'
            when placed.work_session_after_contact_time_sec < 0 then 'work_session_after_contact_time_sec is negative'
        end
    ) as unreadable_values
from placed
left join channels on coalesce(placed.channel, '') = channels.channel_as_typed
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
left join roster
    on
        placed.agent_id = roster.match_value
        and cast(placed.ended_at_local as date) between roster.from_date and roster.to_date
