{{ config(materialized='table') }}

with events as (
    select distinct contact_id, timestamp as event_at, event_type, initiator_type, initiator_id
    from {{ ref('contact_timestamps') }}
    where
        event_type in ('CONTACT/HOLD_STARTED', 'CONTACT/HOLD_ENDED')
        and timestamp is not null
        and contact_id is not null
)

select
    holds.contact_id,
    holds.initiator_id as agent_id,
    holds.event_at as started_at,
    min(endings.event_at) as released_at
from events as holds
left join events as endings
    on
        holds.contact_id = endings.contact_id
        and holds.event_at <= endings.event_at
        and (endings.event_type = 'CONTACT/HOLD_ENDED' or holds.event_at < endings.event_at)
where holds.event_type = 'CONTACT/HOLD_STARTED' and holds.initiator_type = 'AGENT' and holds.initiator_id is not null
group by holds.contact_id, holds.initiator_id, holds.event_at
