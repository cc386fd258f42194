with supplied as (
    {{ union_vendors('conversations') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
    where not is_on_cycle
),

roster as (
    select * from {{ ref('int_roster_matches') }}
    where match_on = 'agent_id'
),

settings as (
    select * from {{ source('control', 'settings') }}
),

placed as (
    select
        supplied.*,
        {{ local_day('supplied.last_closed_at') }} as last_closed_date,
        coalesce(supplied.exclusion_reason = 'merged', false) or merged_ids.absorbed_id is not null as is_merged
    from supplied
    cross join settings
    left join merged_ids on merged_ids.id_kind = 'conversation' and supplied.conversation_id = merged_ids.absorbed_id
)

select
    placed.conversation_id,
    coalesce(merged_ids.survivor_id, placed.customer_id) as customer_id,
    placed.created_at,
    placed.status,
    placed.last_closed_at,
    placed.last_closed_date,
    placed.last_closer_id as initiator_agent_id_last_closed,
    roster.eid as last_closer_eid,
    {{ standard_channel('placed.last_channel_as_typed') }} as last_channel,
    placed.is_fcr_eligible,
    placed.is_fcr_success,
    placed.payment_count,
    placed.payment_amount,
    placed.has_blank_close,
    placed.is_merged,
    placed.feed,
    placed.source_file,
    placed.source_row,
    placed.row_key,
    placed.batch_id,
    placed.arrived_at,
    case
        when placed.is_merged then 'merged'
        when placed.exclusion_reason is not null then placed.exclusion_reason
        when placed.last_closed_at is null then 'still_open'
        when placed.last_closer_id is null then 'no_agent'
        when roster.eid is null then 'not_on_roster'
    end as exclusion_reason,
    placed.unreadable_values
from placed
{{ join_channel_spellings('placed.last_channel_as_typed') }}
left join merged_ids on merged_ids.id_kind = 'customer' and placed.customer_id = merged_ids.absorbed_id
left join roster
    on
        placed.last_closer_id = roster.match_value
        and placed.last_closed_date between roster.from_date and roster.to_date
