with events as (
    select
        conversation_id,
        count(distinct case when event_type = 'CONVERSATION/CLOSED' then event_at end) as closes,
        count(distinct case when event_type = 'CONVERSATION/REOPENED' then event_at end) as reopenings,
        max(case when event_type = 'CONVERSATION/CLOSED' then event_at end) as last_closed_at,
        max(event_at) as last_changed_at
    from {{ ref('int_conversation_events') }}
    where conversation_id = reported_conversation_id and event_type in ('CONVERSATION/CLOSED', 'CONVERSATION/REOPENED')
    group by conversation_id
),

creations as (
    select conversation_id, min(timestamp) as created_at
    from {{ ref('conversation_timestamps') }}
    where event_type = 'CONVERSATION/CREATED'
    group by conversation_id
),

exported as (
    select * from {{ ref('int_conversations') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
)

select
    events.conversation_id,
    {{ local_day('coalesce(exported.created_at, creations.created_at)') }} as created_date,
    events.last_changed_at,
    {{ local_day('events.last_changed_at') }} as kpi_date
from events
cross join settings
left join exported on events.conversation_id = exported.conversation_id
left join creations on events.conversation_id = creations.conversation_id
where
    not coalesce(exported.is_merged, false)
    and (
        events.closes > coalesce(exported.times_closed, 0)
        or events.reopenings > coalesce(exported.times_reopened, 0)
        -- A minute's leeway, since the two reports need not round alike.
        or {{ seconds_between('exported.last_closed_at', 'events.last_closed_at') }} > 60
    )
