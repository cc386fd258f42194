with versions as (
    select * from {{ ref('conversations') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
    where not is_on_cycle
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

winners as (
    select * from versions
    qualify {{ is_winning_version(
        record=['coalesce(conversation_id, record_hash)'],
        progress=['coalesce(times_closed, 0) + coalesce(times_reopened, 0)'],
    ) }}
),

placed as (
    select winners.*, {{ local_day('winners.last_closed_at') }} as last_closed_date
    from winners
    cross join settings
)

select
    placed.record_hash,
    placed.conversation_id,
    coalesce(customer_merges.survivor_id, placed.customer_id) as customer_id,
    placed.created_at,
    placed.status,
    placed.last_closed_at,
    placed.last_closed_date,
    placed.initiator_agent_id_last_closed,
    roster.eid as last_closer_eid,
    channels.channel as last_channel,
    coalesce(placed.is_fcr_eligible, false) as is_fcr_eligible,
    coalesce(placed.is_fcr_success, false) as is_fcr_success,
    coalesce(placed.times_closed, 0) as times_closed,
    coalesce(placed.times_reopened, 0) as times_reopened,
    coalesce(placed.payment_requests_completed, 0) as payment_count,
    case when placed.payment_requests_completed > 0 then coalesce(placed.payment_amount_completed_usd, 0) else 0 end
        as payment_amount,
    coalesce(placed.status = 'MERGED', false) or conversation_merges.absorbed_id is not null as is_merged,
    placed.source_file,
    placed.source_row,
    case
        when placed.conversation_id is null then 'conversation_id is blank'
        when placed.payment_amount_completed_usd <> 0 and coalesce(placed.payment_requests_completed, 0) = 0
            then
                coalesce(placed.unreadable_values || '; ', '')
                || 'payment_amount_completed_usd has no completed payment'
        else placed.unreadable_values
    end as unreadable_values
from placed
left join channels on coalesce(placed.last_channel, '') = channels.channel_as_typed
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
left join roster
    on
        placed.initiator_agent_id_last_closed = roster.match_value
        and placed.last_closed_date between roster.from_date and roster.to_date
