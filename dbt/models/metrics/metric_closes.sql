-- A close belongs to the last closer, the day of that close and the last channel.
select
    feed, source_file, source_row, row_key, batch_id, last_closed_date as kpi_date, last_closer_eid as eid,
    initiator_agent_id_last_closed as agent_as_given, last_channel as channel, cast(null as varchar) as inbox_id,
    customer_id, conversation_id, cast(null as varchar) as item_id, exclusion_reason, unreadable_values,
    has_blank_close,
    case when is_fcr_eligible and is_fcr_success then 1 when is_fcr_eligible then 0 end as fcr,
    nullif(payment_count, 0) as payments,
    case when payment_count > 0 then payment_amount end as payment_amount
from {{ ref('int_conversations') }}
where feed in (
    select known.feed from {{ ref('int_capabilities') }} as known
    where known.capability = 'closes'
)
