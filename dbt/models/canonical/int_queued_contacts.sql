with supplied as (
    {{ union_vendors('queued_contacts') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

waits as (
    select *, case when waited_until >= queued_at then waited_until end as wait_ended_at
    from supplied
    where queued_at is not null
),

departures as (
    select
        *,
        case
            when outcome = 'waiting' then null
            when ended_at < queued_at then coalesce(wait_ended_at, queued_at)
            else {{ lesser('wait_ended_at', 'ended_at') }}
        end as left_at
    from waits
),

placed as (
    select
        departures.*,
        {{ utc_to_local('departures.queued_at', 'settings.timezone') }} as queued_at_local,
        {{ local_day('departures.left_at') }} as left_date
    from departures
    cross join {{ source('control', 'settings') }} as settings
),

latest_arrivals as (
    select feed, max(queued_at) as queued_at from placed
    group by feed
),

mentions as (
    select distinct
        agent_id as agent, agent_named_by as named_by, coalesce(left_date, cast(queued_at_local as date)) as kpi_date
    from placed
),

agents as (
    {{ agents_found('mentions') }}
)

select
    placed.contact_id,
    cast(placed.queued_at_local as date) as kpi_date,
    cast(extract(hour from placed.queued_at_local) as bigint) as kpi_hour,
    extract(minute from placed.queued_at_local) >= 30 as is_past_half_hour,
    placed.queued_at,
    {{ standard_channel('placed.channel_as_typed') }} as channel,
    placed.inbox_id,
    coalesce(conversation_merges.survivor_id, placed.conversation_id) as conversation_id,
    coalesce(customer_merges.survivor_id, placed.customer_id) as customer_id,
    placed.outcome,
    -- Gold reads no clock, so a wait that goes on is measured to the feed's latest arrival.
    case when placed.outcome = 'waiting' then latest_arrivals.queued_at else placed.wait_ended_at end as wait_ended_at,
    placed.left_at,
    placed.left_date,
    case when placed.outcome = 'answered' and placed.agent_id is not null then agents.eid is not null end
        as is_answered_by_xo,
    placed.is_in_time_at_source,
    placed.feed,
    placed.source_file,
    placed.source_row,
    placed.row_key,
    placed.batch_id,
    placed.arrived_at
from placed
left join latest_arrivals on placed.feed = latest_arrivals.feed
{{ join_channel_spellings('placed.channel_as_typed') }}
left join agents
    on
        placed.agent_id = agents.agent
        and placed.agent_named_by = agents.named_by
        and coalesce(placed.left_date, cast(placed.queued_at_local as date)) = agents.kpi_date
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
