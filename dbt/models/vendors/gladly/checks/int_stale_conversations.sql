{{ config(materialized='table') }}

with events as (
    select
        conversation_id,
        count(distinct case when event_kind = 'closed' then event_at end) as closes,
        count(distinct case when event_kind = 'reopened' then event_at end) as reopenings,
        max(case when event_kind = 'closed' then event_at end) as last_closed_at,
        max(event_at) as last_changed_at
    from {{ ref('stg_gladly__conversation_events') }}
    where
        event_kind in ('closed', 'reopened')
        and conversation_id not in (
            select merged_ids.absorbed_id from {{ ref('int_merges') }} as merged_ids
            where merged_ids.id_kind = 'conversation' and not merged_ids.is_on_cycle
        )
    group by conversation_id
),

creations as (
    select conversation_id, min(timestamp) as created_at
    from {{ ref('conversation_timestamps') }}
    where event_type = 'CONVERSATION/CREATED'
    group by conversation_id
),

versions as (
    {{ with_columns_lacked('conversations', {
        'lacks_closes': ['times_closed'],
        'lacks_reopenings': ['times_reopened'],
    }) }}
),

exported as (
    select winners.*, versions.times_closed, versions.times_reopened, versions.lacks_closes, versions.lacks_reopenings
    from {{ ref('int_conversations') }} as winners
    inner join versions on winners.row_key = versions.record_hash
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
    and not {{ is_left_out('conversations') }}
    and (
        case
            when exported.lacks_closes then events.closes > 0 and exported.last_closed_at is null
            else events.closes > coalesce(exported.times_closed, 0)
        end
        or (events.reopenings > coalesce(exported.times_reopened, 0) and not coalesce(exported.lacks_reopenings, false))
        -- A minute's leeway, since the two reports need not round alike.
        or {{ seconds_between('exported.last_closed_at', 'events.last_closed_at') }} > 60
    )
