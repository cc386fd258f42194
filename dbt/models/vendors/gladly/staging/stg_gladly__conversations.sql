with winners as (
    {{ winning_versions(
        ref('conversations'),
        record=['coalesce(conversation_id, record_hash)'],
        progress=['coalesce(times_closed, 0) + coalesce(times_reopened, 0)'],
    ) }}
)

select
    'conversations' as feed,
    {{ origin() }},
    conversation_id,
    customer_id,
    created_at,
    status,
    last_closed_at,
    initiator_agent_id_last_closed as last_closer_id,
    last_channel as last_channel_as_typed,
    coalesce(is_fcr_eligible, false) as is_fcr_eligible,
    coalesce(is_fcr_success, false) as is_fcr_success,
    coalesce(payment_requests_completed, 0) as payment_count,
    case when payment_requests_completed > 0 then coalesce(payment_amount_completed_usd, 0) else 0 end
        as payment_amount,
    case
        when status = 'MERGED' then 'merged'
        when conversation_id is null then 'unreadable'
        when last_closed_at is null and unreadable_values is not null then 'unreadable'
    end as exclusion_reason,
    case
        when conversation_id is null then {{ faults_needing('conversation_id') }}
        when payment_amount_completed_usd <> 0 and coalesce(payment_requests_completed, 0) = 0
            then coalesce(unreadable_values || '; ', '') || 'payment_amount_completed_usd has no completed payment'
        else unreadable_values
    end as unreadable_values
from winners
