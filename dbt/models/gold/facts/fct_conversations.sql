with exported as {{ read_afresh() }} (
    select * from {{ ref('int_conversations') }}
    where conversation_id is not null and not is_merged
),

sessions as {{ read_afresh() }} (
    select * from {{ ref('fct_work_sessions') }}
    where conversation_id is not null
),

closes as (
    select * from {{ ref('int_conversation_events') }}
    where event_kind = 'closed'
),

roster as (
    select * from {{ ref('int_roster_matches') }}
    where match_on = 'agent_id'
),

settings as (
    select * from {{ source('control', 'settings') }}
),

ours as (
    select conversation_id from sessions
    union
    select conversation_id from exported
    where last_closer_eid is not null
),

latest_sessions as (
    select conversation_id, customer_id
    from sessions
    where
        not exists (
            select 1 from exported
            where exported.conversation_id = sessions.conversation_id
        )
    qualify row_number() over (
        partition by conversation_id
        order by ended_at desc nulls last, contact_id desc nulls last, agent_id desc nulls last
    ) = 1
),

first_closes as (
    select
        closes.conversation_id,
        closes.event_at as first_closed_at,
        {{ local_day('closes.event_at') }} as first_closed_date,
        case when closes.is_by_agent then closes.initiator_id end as agent_id
    from closes
    cross join settings
    qualify row_number() over (
        partition by closes.conversation_id
        order by closes.event_at asc, closes.initiator_id desc nulls last, closes.is_by_agent desc nulls last
    ) = 1
)

select
    ours.conversation_id,
    case
        when exported.conversation_id is null then latest_sessions.customer_id else exported.customer_id
    end as customer_id,
    exported.created_at,
    exported.status,
    first_closes.first_closed_at,
    roster.eid,
    exported.last_closed_at,
    exported.last_closed_date,
    exported.initiator_agent_id_last_closed,
    exported.last_closer_eid,
    exported.last_channel,
    exported.is_fcr_eligible,
    exported.is_fcr_success,
    exported.payment_count,
    {{ as_measure('exported.payment_amount') }} as payment_amount
from ours
left join exported on ours.conversation_id = exported.conversation_id
left join latest_sessions on ours.conversation_id = latest_sessions.conversation_id
left join first_closes on ours.conversation_id = first_closes.conversation_id
left join roster
    on
        first_closes.agent_id = roster.match_value
        and first_closes.first_closed_date between roster.from_date and roster.to_date
